//! The part of Voxelmon that every platform shares. It reads the pak, keeps the scene that the
//! guest's ops describe, and turns it into one draw list. It knows no rule of the game.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

mod camera;
mod colour;
pub mod description;
pub mod draw;
mod error;
mod geometry;
mod overlay;
pub mod pak;
mod palette;
mod polygon;
mod scene;
#[rustfmt::skip]
pub mod schema;
mod sound;
mod trigonometry;
pub mod video;
mod volume;

pub use camera::{Aim, Camera, Lens, Matrix, Viewport};
pub use colour::Rgb;
pub use error::Error;
pub use geometry::{Plane, Point, dot};
pub use overlay::Overlay;
pub use scene::view::PictureSize;
pub use voxelmon_sound::{Frame as SoundFrame, Synth, Write as SoundWrite};

use alloc::boxed::Box;
use core::mem::take;
use description::{Description, Options};
use draw::{DrawList, Frame};
use pak::{Pak, Source, Store};
use palette::Palettes;
use scene::Scene;
use schema::{Op, Rung, SectionKind};
use sound::Sound;
use video::Video;
use voxelmon_sound::Driver;

/// What the guest asks of the host.
#[derive(Clone, Copy, Default)]
pub struct Requests {
    /// The latest tick took no time and made no sound, so the next is due at once.
    pub hurry: bool,
    pub figures: bool,
    pub self_test: bool,
}

pub struct Core<S> {
    pak: Pak<S>,
    store: Store,
    palettes: Palettes,
    scene: Scene,
    /// The player's, during a self-test.
    aside: Option<Box<(Scene, Driver)>>,
    description: Description,
    frame: Frame,
    sound: Sound,
    video: Video,
    host_overlay: Overlay,
    pub requests: Requests,
}

impl<S: Source> Core<S> {
    /// Checks the pak's directory and loads the sections that always stay resident.
    pub fn open(source: S) -> Result<Self, Error> {
        let mut pak = Pak::open(source)?;
        let palettes = Palettes::new(pak.load(SectionKind::Palettes, 0)?)?;
        let store = Store::new(&mut pak, palettes.count())?;
        let sound = Sound::new(pak.load(SectionKind::Sound, 0)?);
        let (scene, description, frame, video, host_overlay, requests) = Default::default();
        Ok(Self {
            sound,
            pak,
            store,
            palettes,
            scene,
            aside: None,
            description,
            frame,
            video,
            host_overlay,
            requests,
        })
    }

    /// Plays one tick's ops, then moves the scene's clock on. It leaves alone all that a draw list
    /// points at, so it may run while the previous one is still being drawn.
    pub fn apply(&mut self, mut words: &[i32]) -> Result<(), Error> {
        self.requests.hurry = false;
        while let [header, rest @ ..] = words {
            let code = *header as u16;
            let bad = |problem| Error::Op { code, problem };
            let (arguments, rest) = rest
                .split_at_checked((*header as u32 >> 16) as usize)
                .ok_or(bad("its arguments run past the end of the tick"))?;
            let op = Op::decode(code, arguments).ok_or(bad("no op has that code and length"))?;
            self.scene.apply(op).map_err(bad)?;
            self.sound.apply(op).map_err(bad)?;
            self.video.apply(op).map_err(bad)?;
            match op {
                Op::Hurry => self.requests.hurry = true,
                Op::Figures { shown } => self.requests.figures = shown != 0,
                Op::SelfTest { running } => self.set_aside(running != 0),
                _ => {}
            }
            words = rest;
        }
        self.scene.tick();
        if !self.requests.hurry {
            self.sound.tick();
            self.video.tick();
        }
        Ok(())
    }

    fn set_aside(&mut self, is_testing: bool) {
        let Self { scene, sound: Sound { driver, .. }, aside, .. } = self;
        self.requests.self_test = is_testing;
        if is_testing {
            aside.get_or_insert_with(|| Box::new((take(scene), take(driver))));
        } else if let Some(players) = aside.take() {
            (*scene, *driver) = *players;
        }
    }

    /// Lists what to draw. The GPU must have finished with the previous list.
    pub fn draw(&mut self, options: Options) -> Result<DrawList<'_>, Error> {
        self.build(options)?;
        self.list()
    }

    /// Whether the next `build` will drop sections that the previous list may point at.
    pub fn changes_maps(&self) -> bool {
        !self.store.holds(self.scene.shown_maps())
    }

    /// The long half of `draw`: brings in what the scene needs, and makes its triangles. Unless it
    /// `changes_maps`, the GPU may still be drawing the previous list.
    pub fn build(&mut self, options: Options) -> Result<(), Error> {
        let Self { pak, store, scene, .. } = self;
        store.keep_only(pak, scene.shown_maps())?;
        store.show_alternates(scene.shows_alternates);
        store.pictures.keep(pak, scene.shown_prints(), scene.tick)?;
        store.figures.keep(pak, scene.shown_casts(), scene.tick)?;
        if options.all_emitters {
            store.lighting.load_the_pages(pak)?;
        }
        self.description.describe(scene, store, &self.palettes, options);
        self.frame.build(&self.description, scene, store);
        Ok(())
    }

    /// The short half, which changes what the previous list points at.
    pub fn list(&mut self) -> Result<DrawList<'_>, Error> {
        self.store.pictures.drop_idle(self.scene.tick);
        self.store.figures.drop_idle(self.scene.tick);
        self.palettes.resolve(self.frame.palettes(), &self.description.light, &self.store.lighting);
        self.frame.add_video(&mut self.video)?;
        self.frame.cover_with([&self.video.caption, &self.host_overlay])?;
        Ok(DrawList::new(&self.description, &self.frame, &self.store, &self.palettes))
    }

    /// The host's own overlay, for its figures. No op changes it.
    pub fn overlay(&mut self) -> &mut Overlay {
        &mut self.host_overlay
    }

    /// The video plane, for the host to give it sources and to play its sound.
    pub fn video(&mut self) -> &mut Video {
        &mut self.video
    }

    /// One game-data record, for the guest's `record` call.
    pub fn record(&self, table: u16, id: u16) -> Option<&[u8]> {
        self.store.records.get(table, id)
    }

    /// Holds a tick's worth of samples for each `apply`, for a host with a speaker to render.
    pub fn synth(&mut self) -> &mut Synth {
        &mut self.sound.synth
    }

    /// What the latest tick wrote to the sound registers, for comparing with the cartridge.
    pub fn sound_writes(&self) -> &[SoundWrite] {
        if self.requests.hurry { &[] } else { self.sound.latest_writes() }
    }

    /// How much of the picture a fade hides, of 256.
    pub fn veil(&self) -> u16 {
        self.scene.fade.unsigned_abs()
    }

    /// The map that the guest has said it will soon show. Each is given once.
    pub fn take_expected_map(&mut self) -> Option<u16> {
        self.scene.expected_map.take()
    }

    pub fn source(&mut self) -> &mut S {
        &mut self.pak.source
    }

    /// The one that the latest frame was drawn by.
    pub fn camera(&self) -> Camera {
        self.description.camera
    }

    pub fn picture_size(&self) -> PictureSize {
        self.scene.picture_size()
    }

    pub fn rung(&self) -> Rung {
        self.scene.rung
    }

    /// How much of the pak is in memory.
    pub fn resident_bytes(&self) -> usize {
        self.store.resident_bytes() + self.palettes.resident_bytes() + self.sound.resident_bytes()
    }
}
