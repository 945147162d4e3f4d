//! The guest, the core and the hardware, a tick at a time.

use crate::{
    eboot,
    fault::Fault,
    ge::Renderer,
    pak_file,
    speaker::Speaker,
    stopwatch::Stopwatch,
    storage::MemoryStick,
    system::{heap, thread},
};
use voxelmon_core::schema::{OP_BUFFER_WORDS, TickFigures};
use voxelmon_quickjs::Guest;

/// The rest of the thread's stack is for the frames above the guest's, and for host calls.
const GUEST_STACK_BYTES: usize = thread::GAME.stack_bytes * 3 / 4;

pub struct Game {
    guest: Guest,
    pub renderer: Renderer,
    /// It starts after the first frame, whose loading would outlast its lead.
    speaker: Option<Speaker>,
    since_launch: Stopwatch,
}

impl Game {
    /// `options` are the guest's `BootOptions`, as JSON.
    pub fn boot(options: &str, since_launch: Stopwatch) -> Result<Game, Fault> {
        let packaged = eboot::read_guest()?;
        let renderer = Renderer::new(pak_file::open_core(packaged.pak_directory_crc)?);
        let words = OP_BUFFER_WORDS as usize;
        // SAFETY: the bytecode is as the packager's QuickJS wrote it.
        let guest = unsafe {
            Guest::boot::<MemoryStick>(
                &packaged.bytecode,
                options,
                words,
                GUEST_STACK_BYTES,
                &renderer,
            )
        }?;
        Ok(Game { guest, renderer, speaker: None, since_launch })
    }

    /// Plays a tick while the GE draws the previous one. A tick that is `seen` waits for the screen.
    pub fn tick(&mut self, buttons: u16, seen: bool) -> Result<TickFigures, Fault> {
        let start_micros = self.since_launch.micros();
        let mut figures =
            TickFigures { start_micros, buttons: buttons.into(), ..Default::default() };

        let mut watch = Stopwatch::start();
        let ops = self.guest.frame(buttons, &self.renderer)?;
        figures.guest_micros = watch.lap();
        self.renderer.apply(ops)?;
        figures.ops_micros = watch.lap();
        figures.ops_crc = crc32fast::hash(bytemuck::cast_slice(ops));
        if seen {
            self.renderer.draw(&mut figures)?;
            watch.lap();
            let synth = self.renderer.synth();
            let speaker = self.speaker.get_or_insert_with(|| Speaker::start(synth));
            speaker.pump(synth);
            figures.audio_micros = watch.lap();
            figures.audio_underruns = speaker.underruns();
        }

        figures.io_micros = pak_file::take_waited_micros();
        figures.peak_bytes = heap::peak_bytes() as u32;
        Ok(figures)
    }
}
