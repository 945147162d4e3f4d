//! The one draw list. A backend draws each entry in order, as its `Pass` says, and decides nothing.
//!
//! A pixel's colour is its texel's palette entry, sampled at the nearest texel, times the
//! interpolated light of the vertices. World passes then fade linearly into `fog` between
//! the lens's depths `fog` and `far`. A texel whose alpha is 0 draws nothing, except in `Pass::Solid`,
//! which has none.

mod cards;
mod carver;
mod compass;
mod cutter;
mod effects;
mod figures;
mod font;
mod frame;
mod horizon;
mod interface;
mod overlay;
mod particles;
mod plane;
mod quads;
mod rock;
mod screen;
mod sky;
mod sprites;
mod standee;
mod terrain;
mod triangles;

pub use crate::palette::Palette;
pub use crate::schema::Pass;
pub use cutter::{Cutter, Mesh};
pub(crate) use frame::Frame;
pub use standee::Standee;

use crate::Camera;
use crate::description::land::BEDROCK;
use crate::description::{Description, Instance, Surface};
use crate::pak::{Bank, Page, Store};
use crate::palette::Palettes;
use crate::schema::{Piece, Vertex};
use frame::Geometry;

impl Pass {
    /// World vertices are in `POSITION_STEPS` from the draw's origin. The others are screen pixels.
    pub fn in_world(self) -> bool {
        !matches!(self, Self::Sky | Self::Screen)
    }

    /// Whether it hides what is behind it in the world.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Solid | Self::Cutout)
    }
}

/// What a draw shows, for tools that check the picture and backends that have their own way with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Scenery,
    /// Scenery that is closed, so that the back of a face should never show.
    Solid,
    /// The card or the figure of someone who must stay in sight.
    Subject,
    /// What is meant to show where the cutaway has opened a solid.
    Hollow,
    /// What is left of the faces that it has opened. It is too near for fog.
    Thinned,
    /// Distant land and sea, which lie in front of the sky and behind the world.
    Horizon,
    /// A few cards that stand in for an effect, which a backend that has the real one leaves out.
    Effect(Effect),
}

impl Role {
    /// Whether it hangs in front of the fog, after all that may lie in it.
    pub fn is_before_fog(self) -> bool {
        matches!(self, Self::Thinned | Self::Effect(Effect::Shafts))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The sun, the moon, stars and clouds.
    Heavens,
    Foam,
    /// The light that lamps and windows throw on the ground.
    Pools,
    /// Sunlight in the air. It fades out before the fog begins.
    Shafts,
    /// Rain, mist and motes.
    Weather,
    /// The dark beyond the light of Flash, and in a mood's corners.
    Vignette,
}

/// One call: indexed triangles that share a texture and a palette.
pub struct Draw<'a> {
    pub pass: Pass,
    pub vertices: &'a [Vertex],
    pub indices: &'a [u16],
    /// The bank that those lie in, with the first vertex and index, unless they last one frame.
    pub bank: Option<(&'a Bank, u32, u32)>,
    /// In world pixels.
    pub origin: [i32; 3],
    /// Without a page the texel is white.
    pub page: Option<&'a Page>,
    pub palette: &'a Palette,
    pub palette_id: u16,
    pub role: Role,
}

pub struct DrawList<'a> {
    pub camera: Camera,
    /// What the list was lowered from.
    pub description: &'a Description,
    /// RGBA, red in the lowest byte.
    pub fog: u32,
    /// Picks the frame of each page.
    pub tick: u32,
    /// Below this screen row, any pixel of sky is a hole in the world.
    pub ground_row: f32,
    frame: &'a Frame,
    store: &'a Store,
    palettes: &'a Palettes,
}

impl<'a> DrawList<'a> {
    pub(crate) fn new(
        description: &'a Description,
        frame: &'a Frame,
        store: &'a Store,
        palettes: &'a Palettes,
    ) -> Self {
        let Frame { camera, fog, tick, ground_row, .. } = *frame;
        Self { camera, description, fog, tick, ground_row, frame, store, palettes }
    }

    pub fn draws(&self) -> impl Iterator<Item = Draw<'a>> + use<'a> {
        let Self { frame, store, palettes, .. } = *self;
        frame.entries().map(move |entry| {
            let (bank, vertices, indices) = match entry.geometry {
                Geometry::Bank(index) => {
                    let bank = &store.banks[usize::from(index)];
                    (Some(bank), bank.vertices(), bank.indices())
                }
                Geometry::Quads => (None, frame.quads.vertices(), frame.quads.indices()),
                Geometry::Triangles => {
                    (None, frame.triangles.vertices(), frame.triangles.indices())
                }
            };
            Draw {
                pass: entry.pass,
                vertices: &vertices[entry.first_vertex as usize..][..entry.vertex_count.into()],
                indices: &indices[entry.first_index as usize..][..entry.index_count.into()],
                bank: bank.map(|bank| (bank, entry.first_vertex, entry.first_index)),
                origin: entry.origin,
                page: entry.page.and_then(|id| frame.own_page(id).or_else(|| store.page(id))),
                palette: frame.own_palette(entry.page).unwrap_or(palettes.get(entry.palette)),
                palette_id: entry.palette,
                role: entry.role,
            }
        })
    }

    /// The piece that one of the description's instances shows, and its bank.
    pub fn piece(&self, instance: &Instance) -> (&'a Bank, &'a Piece) {
        (&self.store.banks[usize::from(instance.bank)], instance.piece(self.store))
    }

    pub fn page(&self, id: u16) -> Option<&'a Page> {
        self.store.page(id)
    }

    /// People are among them only if the description has its surroundings.
    pub fn standees(&self) -> &'a [Standee] {
        &self.frame.standees
    }

    /// A palette before any light falls on it.
    pub fn cooked_palette(&self, id: u16) -> &'a [u32; 256] {
        self.palettes.cooked(id)
    }

    /// Those of a palette's colours that glow or sway. They never change.
    pub fn surfaces(&self, palette: u16) -> impl Iterator<Item = Surface> + use<'a> {
        self.store.lighting.surfaces(palette).iter().map(Surface::from)
    }

    /// Nothing in the world that is `depth` or more away shows below this screen row.
    pub fn lowest_row_at(&self, depth: f32) -> f32 {
        self.camera.row_of_ground(BEDROCK, depth)
    }

    pub fn draw_count(&self) -> usize {
        self.frame.entries().count()
    }

    /// Every triangle that is submitted, whether or not it ends up visible.
    pub fn triangle_count(&self) -> usize {
        self.frame.entries().map(|entry| usize::from(entry.index_count) / 3).sum()
    }
}
