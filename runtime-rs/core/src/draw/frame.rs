use super::carver::Carver;
use super::plane::{self, Plane};
use super::quads::Quads;
use super::triangles::Triangles;
use super::{
    Pass, Role, cards, compass, effects, figures, font, horizon, interface, overlay, particles,
    screen, sky, sprites, terrain,
};
use crate::description::Description;
use crate::description::land::BEDROCK;
use crate::pak::{Page, Store};
use crate::palette::{Palette, WHITE_PALETTE};
use crate::scene::Scene;
use crate::video::Video;
use crate::{Camera, Error, Overlay};
use alloc::vec::Vec;
use core::mem::swap;

/// The order in which things are drawn.
#[derive(Clone, Copy)]
pub(super) enum DrawGroup {
    Sky,
    Heavens,
    Horizon,
    Terrain,
    Cutouts,
    Water,
    Foam,
    Shadows,
    Cards,
    Grass,
    Flowers,
    Pools,
    Mist,
    Thinned,
    Vignette,
    Fighters,
    Shafts,
    Weather,
    Ui,
    Fade,
    Video,
    Overlay,
}

/// Where a draw's vertices and indices lie.
#[derive(Clone, Copy)]
pub(super) enum Geometry {
    /// By its place in the store.
    Bank(u16),
    Quads,
    Triangles,
}

/// A draw, by numbers rather than references, so that its storage can last from frame to frame.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub pass: Pass,
    pub geometry: Geometry,
    pub first_vertex: u32,
    pub first_index: u32,
    pub vertex_count: u16,
    pub index_count: u16,
    pub origin: [i32; 3],
    pub page: Option<u16>,
    pub palette: u16,
    pub role: Role,
}

/// The working storage of the draw list. Once warm, building a frame allocates nothing.
#[derive(Default)]
pub(crate) struct Frame {
    pub(super) camera: Camera,
    pub(super) fog: u32,
    pub(super) tick: u32,
    pub(super) ground_row: f32,
    pub(super) quads: Quads,
    pub(super) triangles: Triangles,
    /// Those of the frame before, which a GPU may still be reading.
    previous: (Quads, Triangles),
    pub(super) standees: Vec<super::Standee>,
    pub(super) carver: Carver,
    groups: [Vec<Entry>; DrawGroup::Overlay as usize + 1],
    /// Made when the first label is shown.
    font: Option<Page>,
    plane: Plane,
}

impl Frame {
    pub fn build(&mut self, description: &Description, scene: &Scene, store: &Store) {
        swap(&mut self.quads, &mut self.previous.0);
        swap(&mut self.triangles, &mut self.previous.1);
        self.groups.iter_mut().for_each(Vec::clear);
        self.quads.clear();
        self.triangles.clear();
        self.standees.clear();
        self.tick = scene.tick;
        self.camera = description.camera;

        let light = &description.light;
        if description.sky_palette.is_some() {
            self.ground_row = self.camera.row_of_ground(BEDROCK, self.camera.lens.far);
            sky::list(self, light);
            if description.has_horizon {
                horizon::list(self, light);
            }
            description.cutaway.iter().for_each(|cutaway| sky::back(self, cutaway, light));
            match description.surroundings {
                Some(_) => super::standee::list(&mut self.standees, description, store),
                None => terrain::list(self, description, store),
            }
            cards::list(self, description, store);
            figures::list(self, description, store);
            particles::list(self, description);
            effects::list(self, description);
        } else {
            self.ground_row = self.camera.viewport.height;
            screen::cover(self, DrawGroup::Sky, Pass::Sky, [0, 0, 0, 255]);
        }

        if description.shows_interface {
            self.add_interface(scene, store);
        }
        screen::fade(self, scene.fade);
    }

    pub fn palettes(&self) -> impl Iterator<Item = u16> {
        self.entries().map(|entry| entry.palette)
    }

    fn add_interface(&mut self, scene: &Scene, store: &Store) {
        if let (Some(corner), None) = (scene.view.compass, scene.battle) {
            compass::list(self, corner);
        }
        sprites::list(self, &scene.sprites, store);
        interface::list(self, scene.layers.stacked(), store);
    }

    /// Adds the video plane to the frame that was just built, if it has a picture.
    pub fn add_video(&mut self, video: &mut Video) -> Result<(), Error> {
        self.plane.list(&mut self.quads, video)?;
        let batch = self.quads.batch(Pass::Screen);
        self.push(DrawGroup::Video, Entry { page: Some(plane::PAGE), ..batch });
        Ok(())
    }

    /// Adds overlays to the frame that was just built, all in one draw.
    pub fn cover_with<const N: usize>(&mut self, overlays: [&Overlay; N]) -> Result<(), Error> {
        overlays.into_iter().for_each(|shown| overlay::list(&mut self.quads, shown));
        let batch = self.quads.batch(Pass::Screen);
        if batch.index_count > 0 && self.font.is_none() {
            self.font = Some(font::page()?);
        }
        self.push(
            DrawGroup::Overlay,
            Entry { page: Some(font::PAGE), palette: WHITE_PALETTE, ..batch },
        );
        Ok(())
    }

    /// A page that is not from the pak.
    pub(super) fn own_page(&self, id: u16) -> Option<&Page> {
        match id {
            font::PAGE => self.font.as_ref(),
            plane::PAGE => self.plane.page.as_ref(),
            _ => None,
        }
    }

    /// The palette of a page that has one to itself.
    pub(super) fn own_palette(&self, page: Option<u16>) -> Option<&Palette> {
        self.plane.palette.as_deref().filter(|_| page == Some(plane::PAGE))
    }

    pub(super) fn push(&mut self, group: DrawGroup, entry: Entry) {
        if entry.index_count > 0 {
            self.groups[group as usize].push(entry);
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.groups.iter().flatten()
    }
}
