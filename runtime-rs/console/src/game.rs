//! The guest, the core and the screen, a tick at a time.

use crate::{
    Firmware, Screen, autopilot,
    fault::Fault,
    guest::{GuestEngine, Host},
    package,
    pad::Input,
    speaker,
    stopwatch::Stopwatch,
    storage::Files,
    stream::Stream,
    video::Clips,
};
use alloc::boxed::Box;
use voxelmon_core::{
    Core, Overlay,
    schema::{
        AutopilotWarp, FIGURES_DRAWN, FIGURES_FADING, FIGURES_HURRIED, TickFigures, VideoState,
    },
};

/// The guest is collected behind a fade, if the heap has grown by this much since the last time.
const COLLECT_AFTER_BYTES: u32 = 256 << 10;
/// With no fade in sight, the engine collects by itself once it holds this much.
const MOST_GUEST_BYTES: usize = 5 << 20;

/// What becomes of a tick's picture.
#[derive(Clone, Copy, PartialEq)]
pub enum FrameMode {
    Unseen,
    /// It is not built, but its time is waited out.
    Skipped,
    /// It is built and encoded, but the GPU is not started.
    Timed,
    Shown,
    /// It is shown, and written to a file.
    Marked,
}

/// The GPU reads the core's memory. The core is called to free or rewrite any of that only from
/// `draw`, after the GPU has finished.
pub struct Game<F: Firmware, S, G> {
    guest: G,
    core: Core<Stream<F>>,
    files: Files<F>,
    screen: S,
    tick: u32,
    /// The tick of the frame being drawn, if it is marked.
    marked: Option<u32>,
    heap_when_collected: u32,
    audio_micros: u32,
}

struct Services<'a, F: Firmware>(&'a Core<Stream<F>>, &'a mut Files<F>);

impl<F: Firmware> Host for Services<'_, F> {
    fn record(&self, table: u16, id: u16) -> Option<&[u8]> {
        self.0.record(table, id)
    }

    fn load(&mut self, file: u32) -> Result<&[u8], u32> {
        self.1.load(file)
    }

    fn store(&mut self, file: u32, bytes: &[u8]) -> u32 {
        self.1.answer(file, Some(bytes))
    }

    fn begin(&mut self, file: u32, bytes: Option<&[u8]>) {
        self.1.begin(file, bytes);
    }
}

impl<F: Firmware, S: Screen, G: GuestEngine> Game<F, S, G> {
    /// `options` are the guest's `BootOptions`, as JSON.
    pub fn boot(screen: S, options: &str) -> Result<Self, Fault> {
        let packaged = package::read_guest::<F>()?;
        let mut core = Core::open(Stream::open(packaged.pak_directory_crc)?)?;
        core.video().connect(F::transport());
        core.video().set_clip_source(Box::new(Clips::<F>::new()));
        let mut files = Files::new();
        let host = &mut Services(&core, &mut files);
        // SAFETY: the bytecode is as the packager's compiler wrote it.
        let guest = unsafe { G::boot(&packaged.bytecode, options, F::GUEST_STACK_BYTES, host) }?;
        drop(packaged);
        let (tick, marked, heap_when_collected, audio_micros) = (0, None, 0, 0);
        let mut game =
            Self { guest, core, files, screen, tick, marked, heap_when_collected, audio_micros };
        game.collect();
        Ok(game)
    }

    pub fn overlay(&mut self) -> &mut Overlay {
        self.core.overlay()
    }

    pub fn shows_figures(&self) -> bool {
        self.core.requests.figures
    }

    pub fn warp(&mut self, to: AutopilotWarp) -> Result<(), Fault> {
        Ok(self.guest.warp(to, &mut Services(&self.core, &mut self.files))?)
    }

    /// The player is leaving.
    pub fn suspend(&mut self) -> Result<(), Fault> {
        Ok(self.guest.suspend(&mut Services(&self.core, &mut self.files))?)
    }

    /// Plays a tick while the GPU draws the previous one. One that is seen waits for the screen.
    pub fn tick(&mut self, input: Input, mode: FrameMode) -> Result<TickFigures, Fault> {
        let mut figures = TickFigures { buttons: input.buttons.into(), ..Default::default() };
        let mut watch = Stopwatch::<F>::start();
        let ops = self.guest.frame(input, &mut Services(&self.core, &mut self.files))?;
        figures.guest_micros = watch.lap();
        self.core.apply(ops)?;
        let is_hurried = self.core.requests.hurry;
        if is_hurried {
            figures.flags |= FIGURES_HURRIED;
        } else {
            let volume = self.core.synth().volume() as u8;
            speaker::send(self.core.sound_writes(), volume);
            speaker::SOUNDTRACK.push(self.core.video().sound());
        }
        if matches!(self.core.video().state(), VideoState::Live | VideoState::Playing) {
            F::stay_awake();
        }
        figures.ops_crc = crc32fast::hash(bytemuck::cast_slice(ops));
        figures.ops_micros = watch.lap();

        let grown = F::memory().heap_bytes.saturating_sub(self.heap_when_collected);
        if self.core.veil() == 256 && grown > COLLECT_AFTER_BYTES {
            self.collect();
            figures.collect_micros = watch.lap();
        }
        match mode {
            FrameMode::Unseen => {}
            _ if is_hurried && mode != FrameMode::Marked => {}
            FrameMode::Skipped => {
                self.screen.finish();
                self.screen.wait_for_blank();
            }
            _ => self.draw(mode, &mut figures)?,
        }
        if let Some(map) = self.core.take_expected_map() {
            self.core.source().expect(map);
        }
        self.files.proceed();
        self.core.source().read_ahead();
        self.tick += 1;
        Ok(self.with_totals(figures))
    }

    fn collect(&mut self) {
        self.guest.collect(MOST_GUEST_BYTES);
        self.heap_when_collected = F::memory().heap_bytes;
    }

    fn draw(&mut self, mode: FrameMode, figures: &mut TickFigures) -> Result<(), Fault> {
        let mut watch = Stopwatch::<F>::start();
        let can_overlap = !self.core.changes_maps();
        if can_overlap {
            self.core.build(Default::default())?;
            figures.draw_list_micros = watch.lap();
        }
        self.screen.finish();
        figures.gpu_wait_micros = watch.lap();
        self.capture()?;
        watch.lap();
        let list = if can_overlap { self.core.list() } else { self.core.draw(Default::default()) }?;
        self.screen.encode(&list, mode == FrameMode::Marked);
        figures.submit_micros = watch.lap();
        figures.triangles = list.triangle_count() as u32;
        figures.draws = list.draw_count() as u32;
        figures.flags |= FIGURES_DRAWN;

        self.screen.wait_for_blank();
        if mode != FrameMode::Timed {
            self.screen.start();
        }
        self.marked = (mode == FrameMode::Marked).then_some(self.tick);
        Ok(())
    }

    /// Waits for the latest frame and shows it, and for what is being written.
    pub fn finish(&mut self) -> Result<(), Fault> {
        self.files.settle();
        self.screen.finish();
        self.capture()
    }

    fn capture(&mut self) -> Result<(), Fault> {
        self.marked.take().map_or(Ok(()), |tick| autopilot::capture::<F>(&mut self.screen, tick))
    }

    fn with_totals(&mut self, figures: TickFigures) -> TickFigures {
        let (memory, audio_micros) = (F::memory(), speaker::busy_micros());
        let audio_before = core::mem::replace(&mut self.audio_micros, audio_micros);
        let video = self.core.video().figures();
        TickFigures {
            audio_micros: audio_micros.wrapping_sub(audio_before),
            io_micros: self.core.source().take_waited_micros(),
            peak_bytes: memory.peak_bytes,
            heap_bytes: memory.heap_bytes,
            collections: self.guest.collections(),
            audio_underruns: speaker::underruns(),
            audio_held_millis: speaker::held_millis(),
            video_state: video.state,
            video_sequence: video.sequence,
            video_pictures: video.pictures,
            clip_sound_frames: speaker::SOUNDTRACK.queued(),
            clip_sound_breaks: speaker::SOUNDTRACK.breaks(),
            flags: figures.flags | if self.core.veil() > 0 { FIGURES_FADING } else { 0 },
            ..figures
        }
    }
}
