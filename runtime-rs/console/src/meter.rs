//! The figures on the screen, for a player to read or to photograph.

use crate::Firmware;
use crate::log::Log;
use core::fmt::{self, Display};
use voxelmon_core::{
    Overlay,
    schema::{FIGURES_DRAWN, TickFigures},
};

/// The screen shows the worst of so many ticks.
const WINDOW_TICKS: u32 = 30;
const PANEL: u32 = 0xc000_0000;
const INK: u32 = 0xffff_ffff;
const PANEL_SIZE: [i32; 2] = [176, 68];
const LINE_PIXELS: i32 = 9;

#[derive(Default)]
pub struct Meter {
    pub is_on: bool,
    ticks: u32,
    frames: u32,
    since_micros: u32,
    worst: TickFigures,
}

impl Meter {
    /// Going off writes out what the log has so far.
    pub fn switch<F: Firmware>(&mut self, is_on: bool, overlay: &mut Overlay, log: &mut Log<F>) {
        if is_on != self.is_on {
            *self = Self { is_on, ..Self::default() };
            overlay.clear();
            log.flush();
        }
    }

    pub fn add(&mut self, tick: &TickFigures, overlay: &mut Overlay) {
        if self.ticks == WINDOW_TICKS {
            self.show(tick, overlay);
            (self.ticks, self.frames, self.worst) = Default::default();
        }
        if self.ticks == 0 {
            self.since_micros = tick.start_micros;
        }
        self.ticks += 1;
        self.frames += u32::from(u32::from(tick.flags) & FIGURES_DRAWN != 0);
        let worst: &mut [u32] = bytemuck::cast_slice_mut(core::slice::from_mut(&mut self.worst));
        for (worst, &now) in
            worst.iter_mut().zip(bytemuck::cast_slice::<_, u32>(core::slice::from_ref(tick)))
        {
            *worst = now.max(*worst);
        }
    }

    fn show(&self, now: &TickFigures, overlay: &mut Overlay) {
        let worst = &self.worst;
        let micros = now.start_micros.wrapping_sub(self.since_micros).max(1);
        let fps = (self.frames * 1_000_000 + micros / 2) / micros;
        let lines = [
            format_args!("{fps:>2} FPS   UNDERRUNS {}", now.audio_underruns),
            format_args!("GUEST {}  OPS    {}", ms(worst.guest_micros), ms(worst.ops_micros)),
            format_args!(
                "LIST  {}  SUBMIT {}",
                ms(worst.draw_list_micros),
                ms(worst.submit_micros)
            ),
            format_args!("AUDIO {}  I/O    {}", ms(worst.audio_micros), ms(worst.io_micros)),
            format_args!("GPU   {}  GC     {}", ms(worst.gpu_micros), now.collections),
            format_args!("TRIS {:>6}  DRAWS  {}", worst.triangles, worst.draws),
            format_args!("HEAP {:>5}K  PEAK {:>6}K", now.heap_bytes >> 10, now.peak_bytes >> 10),
        ];
        overlay.rectangle(0, [0, 0], PANEL_SIZE, PANEL);
        for (line, row) in lines.into_iter().zip(0u8..) {
            overlay.label(row + 1, [4, 4 + i32::from(row) * LINE_PIXELS], 1, INK, line);
        }
    }
}

fn ms(micros: u32) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{:>3}.{}", micros / 1000, micros / 100 % 10))
}
