use super::land::Land;
use super::quads::Quads;
use super::{Pass, cards, screen, terrain};
use crate::Camera;
use crate::pak::Store;
use crate::palette::Palettes;
use crate::scene::Scene;
use crate::schema::{FAR_DEPTH, SCREEN_HEIGHT, SKY_GROUP};
use alloc::vec::Vec;

/// No terrain is lower than this.
pub(super) const BEDROCK: f32 = -16.0;

/// The order in which things are drawn.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Sky,
    Terrain,
    Cutouts,
    Water,
    Shadows,
    Silhouette,
    Cards,
    Grass,
    Flowers,
    Ui,
    Fade,
}

/// A draw, by numbers rather than references, so that its storage can last from frame to frame.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub pass: Pass,
    /// A place in the store's banks; without one, the geometry is in the frame's quads.
    pub bank: Option<u16>,
    pub first_vertex: u32,
    pub first_index: u32,
    pub vertex_count: u16,
    pub index_count: u16,
    pub origin: [i32; 3],
    pub page: Option<u16>,
    pub palette: u16,
    pub subject: bool,
}

/// The working storage of the draw list. Once warm, building a frame allocates nothing.
#[derive(Default)]
pub(crate) struct Frame {
    pub(super) camera: Camera,
    pub(super) fog: u32,
    pub(super) tick: u32,
    pub(super) ground_row: f32,
    pub(super) quads: Quads,
    stages: [Vec<Entry>; Stage::Fade as usize + 1],
}

impl Frame {
    pub fn build(&mut self, scene: &Scene, store: &Store, palettes: &mut Palettes) {
        self.stages.iter_mut().for_each(Vec::clear);
        self.quads.clear();
        self.tick = scene.tick;

        if let Some(land) = Land::new(scene, store) {
            self.camera = land.camera(scene);
            self.ground_row = self.camera.row_of_ground(BEDROCK, FAR_DEPTH as f32);
            palettes.resolve(land.palette(), scene.tint);
            let sky = palettes.get(land.palette()).0.as_chunks::<4>().0[SKY_GROUP as usize];
            self.fog = sky[3];
            screen::sky(self, sky);
            terrain::list(self, &land, scene.rung);
            cards::list(self, &land, scene);
        } else {
            self.ground_row = SCREEN_HEIGHT as f32;
            screen::cover(self, Stage::Sky, Pass::Sky, [0, 0, 0, 255]);
        }
        screen::ui(self, &scene.ui);
        screen::fade(self, scene.fade);

        for entry in self.entries() {
            palettes.resolve(entry.palette, scene.tint);
        }
    }

    pub(super) fn push(&mut self, stage: Stage, entry: Entry) {
        if entry.index_count > 0 {
            self.stages[stage as usize].push(entry);
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.stages.iter().flatten()
    }
}
