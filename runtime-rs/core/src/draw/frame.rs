use super::arena::{Arena, fighters};
use super::land::Land;
use super::plane::{self, Plane};
use super::quads::Quads;
use super::{Pass, cards, font, overlay, screen, sprites, terrain};
use crate::pak::{Page, Store};
use crate::palette::{Palette, Palettes, WHITE_PALETTE};
use crate::scene::Scene;
use crate::schema::{
    BEDROCK_DEPTH, FAR_DEPTH, FIRST_FRONT_SLOT, SCREEN_HEIGHT, SKY_GROUP, UI_PALETTE,
};
use crate::video::Video;
use crate::{Camera, Error, Overlay};
use alloc::vec::Vec;

/// No terrain is lower than this.
pub(super) const BEDROCK: f32 = -(BEDROCK_DEPTH as f32);

/// The order in which things are drawn.
#[derive(Clone, Copy)]
pub(super) enum DrawGroup {
    Sky,
    Terrain,
    Cutouts,
    Water,
    Shadows,
    Silhouette,
    Cards,
    Grass,
    Flowers,
    Fighters,
    Ui,
    Fade,
    Video,
    Overlay,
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
    /// Kept from frame to frame, since the search is long.
    arena: Option<Arena>,
    groups: [Vec<Entry>; DrawGroup::Overlay as usize + 1],
    /// Made when the first label is shown.
    font: Option<Page>,
    plane: Plane,
}

impl Frame {
    pub fn build(&mut self, scene: &Scene, store: &Store, palettes: &mut Palettes) {
        self.groups.iter_mut().for_each(Vec::clear);
        self.quads.clear();
        self.tick = scene.tick;

        let place = scene.battle.map(|battle| battle.place);
        let mut arena = self.arena.take().filter(|arena| Some(arena.place) == place);

        if let Some(mut land) = Land::new(scene, store) {
            arena = arena.or_else(|| Some(Arena::search(&land, place?)));
            let staged = arena.as_ref().zip(scene.battle.as_ref());
            land.clearing = arena.as_ref().map(|arena| &arena.clearing);
            self.camera =
                staged.map_or_else(|| land.camera(scene), |(at, battle)| at.camera(battle));
            self.ground_row = self.camera.row_of_ground(BEDROCK, FAR_DEPTH as f32);
            palettes.resolve(land.palette(), scene.tint);
            let sky = palettes.get(land.palette()).0.as_chunks::<4>().0[SKY_GROUP as usize];
            self.fog = sky[3];
            screen::sky(self, sky, scene.tint);
            terrain::list(self, &land, scene.rung);
            match staged {
                Some((arena, battle)) => fighters::list(self, arena, battle, store, scene.tint),
                None => cards::list(self, &land, scene),
            }
        } else {
            self.ground_row = SCREEN_HEIGHT as f32;
            screen::cover(self, DrawGroup::Sky, Pass::Sky, [0, 0, 0, 255]);
        }
        self.arena = arena;

        let (behind, in_front) = scene.sprites.0.split_at(FIRST_FRONT_SLOT as usize);
        let inks = palettes.get(UI_PALETTE as u16);
        sprites::list(self, DrawGroup::Ui, behind, store, inks);
        screen::ui(self, &scene.ui);
        sprites::list(self, DrawGroup::Ui, in_front, store, inks);
        screen::fade(self, scene.fade);

        for entry in self.entries() {
            palettes.resolve(entry.palette, scene.tint);
        }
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
