//! The host's part of the self-test: it tells the guest how each frame went, and logs them.

use crate::{Firmware, log::Log};
use voxelmon_core::schema::{FIGURES_DRAWN, TickFigures};

/// The words of the guest's input that have these names.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub frame_micros: u32,
    pub missed_blanks: u32,
    pub is_logged: bool,
}

pub struct SelfTest<F: Firmware> {
    pub measures: Measures,
    is_running: bool,
    /// The work of the ticks since the last picture: what the GPU overlaps, and what it does not.
    alongside_micros: u32,
    after_micros: u32,
    log: Log<F>,
}

impl<F: Firmware> SelfTest<F> {
    pub fn new() -> Self {
        let (measures, is_running, alongside_micros, after_micros) = Default::default();
        Self {
            measures,
            is_running,
            alongside_micros,
            after_micros,
            log: Log::new("self-test.bin"),
        }
    }

    /// Going off waits for the log.
    pub fn switch(&mut self, is_running: bool) {
        if core::mem::replace(&mut self.is_running, is_running) && !is_running {
            self.measures = Measures { is_logged: self.log.close().is_ok(), ..Measures::default() };
        }
    }

    pub fn add(&mut self, tick: &TickFigures) {
        if !self.is_running {
            return;
        }
        F::stay_awake();
        self.log.add(*tick);
        self.alongside_micros +=
            tick.guest_micros + tick.ops_micros + tick.collect_micros + tick.draw_list_micros;
        self.after_micros += tick.submit_micros + tick.audio_micros;
        self.measures =
            Measures { missed_blanks: tick.missed_blanks.into(), ..Measures::default() };
        if u32::from(tick.flags) & FIGURES_DRAWN != 0 {
            let micros = self.alongside_micros.max(tick.gpu_micros) + self.after_micros;
            self.measures.frame_micros = micros.max(1);
            (self.alongside_micros, self.after_micros) = (0, 0);
        }
    }
}
