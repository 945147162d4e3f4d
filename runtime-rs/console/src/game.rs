//! The guest, the core and the screen, a tick at a time.

use crate::{
    Firmware, Screen, Shown, autopilot,
    fault::Fault,
    guest::{GuestEngine, Host, Limits},
    package,
    pad::Input,
    self_test::Measures,
    speaker,
    stopwatch::Stopwatch,
    storage::Files,
    stream::Stream,
    video::Clips,
};
use alloc::boxed::Box;
use voxelmon_core::{
    Core, Overlay, Requests,
    schema::{
        AutopilotWarp, FIGURES_DRAWN, FIGURES_FADING, FIGURES_HURRIED, TickFigures, VideoState,
    },
};

/// The guest is collected behind a fade, if its heap has grown by this much since the last time.
const COLLECT_AFTER_BYTES: usize = 256 << 10;

/// What becomes of a tick's picture.
#[derive(Clone, Copy, PartialEq)]
pub enum FrameMode {
    Unseen,
    /// It is not built, but its time is waited out.
    Skipped,
    /// It is built and encoded, but the GPU is not started.
    Timed,
    Shown,
    /// It is shown two vertical blanks after the one before.
    Halved,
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
    /// The latest finished frame's `Shown::blank`.
    blank: Option<u32>,
    heap_when_collected: usize,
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
        // The first picture needs the joined world, which is read while the guest boots.
        F::yield_to_io(true);
        core.source().read_largest();
        let host = &mut Services(&core, &mut files);
        let limits = Limits { stack_bytes: F::GUEST_STACK_BYTES, micros: F::micros };
        // SAFETY: the bytecode is as the packager's compiler wrote it.
        let guest = unsafe { G::boot(&packaged.bytecode, options, limits, host) }?;
        F::yield_to_io(false);
        drop(packaged);
        let (tick, marked, blank, audio_micros) = Default::default();
        let heap_when_collected = guest.heap_bytes();
        Ok(Self {
            guest,
            core,
            files,
            screen,
            tick,
            marked,
            blank,
            heap_when_collected,
            audio_micros,
        })
    }

    pub fn overlay(&mut self) -> &mut Overlay {
        self.core.overlay()
    }

    pub fn requests(&self) -> Requests {
        self.core.requests
    }

    pub fn warp(&mut self, to: AutopilotWarp) -> Result<(), Fault> {
        Ok(self.guest.warp(to, &mut Services(&self.core, &mut self.files))?)
    }

    /// The player is leaving.
    pub fn suspend(&mut self) -> Result<(), Fault> {
        Ok(self.guest.suspend(&mut Services(&self.core, &mut self.files))?)
    }

    /// Plays a tick while the GPU draws the previous one. One that is seen waits for the screen.
    pub fn tick(
        &mut self,
        input: Input,
        measures: Measures,
        mode: FrameMode,
    ) -> Result<TickFigures, Fault> {
        let mut figures = TickFigures { buttons: input.buttons.into(), ..Default::default() };
        let mut watch = Stopwatch::<F>::start();
        let host = &mut Services(&self.core, &mut self.files);
        let (ops, held_micros) = self.screen.beside(|| self.guest.frame(input, measures, host));
        figures.guest_micros = watch.lap().saturating_sub(held_micros);
        let ops = ops?;
        self.core.apply(ops)?;
        let is_hurried = self.core.requests.hurry;
        if is_hurried {
            figures.flags |= FIGURES_HURRIED as u16;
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

        let grown = self.guest.heap_bytes().saturating_sub(self.heap_when_collected);
        if self.core.veil() == 256 && grown > COLLECT_AFTER_BYTES {
            let ((), held_micros) = self.screen.beside(|| self.guest.collect());
            self.heap_when_collected = self.guest.heap_bytes();
            figures.collect_micros = watch.lap().saturating_sub(held_micros);
        }
        match mode {
            FrameMode::Unseen => {}
            _ if is_hurried && mode != FrameMode::Marked => {}
            FrameMode::Skipped => {
                self.await_frame(&mut figures);
                self.screen.present(false, 1);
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

    fn draw(&mut self, mode: FrameMode, figures: &mut TickFigures) -> Result<(), Fault> {
        let mut watch = Stopwatch::<F>::start();
        let can_overlap = !self.core.changes_maps();
        if can_overlap {
            self.core.build(Default::default())?;
            figures.draw_list_micros = watch.lap();
        }
        self.await_frame(figures);
        self.capture()?;
        watch.lap();
        if !can_overlap {
            self.core.build(Default::default())?;
            figures.draw_list_micros = watch.lap();
        }
        let list = self.core.list()?;
        self.screen.encode(&list, mode == FrameMode::Marked);
        figures.submit_micros = watch.lap();
        figures.triangles = list.triangle_count() as u32;
        figures.draws = list.draw_count() as u32;
        figures.flags |= FIGURES_DRAWN as u16;

        self.screen.present(mode != FrameMode::Timed, 1 + u32::from(mode == FrameMode::Halved));
        self.marked = (mode == FrameMode::Marked).then_some(self.tick);
        Ok(())
    }

    /// What loads before the first picture is no part of the game's time, so that is never late.
    fn await_frame(&mut self, figures: &mut TickFigures) {
        let Some(Shown { blank, gpu_micros }) = self.screen.finish() else { return };
        let since = self.blank.replace(blank).map_or(1, |before| blank.wrapping_sub(before));
        figures.gpu_micros = gpu_micros;
        figures.missed_blanks = since.saturating_sub(1).try_into().unwrap_or(u16::MAX);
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
            flags: figures.flags | if self.core.veil() > 0 { FIGURES_FADING as u16 } else { 0 },
            ..figures
        }
    }
}
