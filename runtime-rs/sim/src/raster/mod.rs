//! Draws a draw list into memory.
//!
//! It uses only the floating-point operations that IEEE 754 defines exactly, in a fixed order, so
//! that native and WebAssembly builds give the same bytes.

mod corner;
mod span;
mod triangle;

use corner::{Corner, Projection};
use span::{Brush, LANES};
use triangle::Sides;
use voxelmon_core::draw::{Draw, DrawList, Pass, Role};

#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    Full,
    /// The same, but light is blended across the screen without perspective, as a PSP's GE does it.
    Psp,
    /// Leaves solid faces uncoloured. Enough for counting pixels, and faster. Their backs are drawn too.
    Flat,
}

/// Counts of pixels, by what was drawn there last.
#[derive(Default)]
pub struct PixelCounts {
    /// Sky where there should be ground.
    pub holes: u32,
    /// All of the subject that is on the screen, hidden or not.
    pub subject: u32,
    pub visible: u32,
    /// The back of a closed solid's face.
    pub inside: u32,
}

/// While a frame is drawn, a pixel's alpha says what was drawn there last.
#[derive(Clone, Copy)]
enum Owner {
    Sky,
    Scenery,
    Subject,
    Inside,
}

#[derive(Default)]
pub struct Canvas {
    width: usize,
    height: usize,
    /// These two have `LANES` spare entries, so that a span may run past the last pixel.
    colours: Vec<u32>,
    /// One over the depth, so that greater is nearer and 0 is infinitely far.
    nearness: Vec<f32>,
    corners: Vec<Corner>,
    /// Every bit is set where a subject lies, hidden or not.
    subject: Vec<i32>,
}

impl Canvas {
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    pub fn height(&self) -> u32 {
        self.height as u32
    }

    /// The latest frame.
    pub fn rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.colours[..self.width * self.height])
    }

    /// The size has the shape of the list's viewport.
    pub fn draw(
        &mut self,
        list: &DrawList,
        [width, height]: [u32; 2],
        shading: Shading,
    ) -> PixelCounts {
        let scale = width as f32 / list.camera.viewport.width;
        (self.width, self.height) = (width as usize, height as usize);
        self.colours.resize(self.width * self.height + LANES, 0);
        self.nearness.clear();
        self.nearness.resize(self.colours.len(), 0.0);
        self.subject.clear();
        self.subject.resize(self.colours.len(), 0);

        for draw in list.draws() {
            let projection = Projection::new(&draw, &list.camera, scale, shading);
            let brush = Brush::new(&draw, list, shading);
            let sides = if draw.pass == Pass::Solid { Sides::Front } else { Sides::Both };
            let backs =
                (shading == Shading::Flat && draw.role == Role::Solid).then(|| brush.for_backs());
            self.draw_one(&draw, &projection, &brush, sides, backs.as_ref());
        }
        let opened = list.description.cutaway.map(|cutaway| cutaway.on_screen(&list.camera));
        self.finish(list.ground_row * scale, opened.map(|sides| sides.map(|pixel| pixel * scale)))
    }

    fn draw_one(
        &mut self,
        draw: &Draw,
        projection: &Projection,
        brush: &Brush,
        sides: Sides,
        backs: Option<&Brush>,
    ) {
        let mut corners = std::mem::take(&mut self.corners);
        corners.clear();
        corners.extend(draw.vertices.iter().map(|vertex| projection.corner(vertex)));
        for indices in draw.indices.as_chunks::<3>().0 {
            let triangle = indices.map(|index| &corners[usize::from(index)]);
            // Past the far plane there is only fog, and the piece that has its front may be culled.
            let backs = backs.filter(|_| triangle.iter().all(|corner| projection.is_clear(corner)));
            projection.clip(triangle, |clipped| {
                triangle::fill(self, clipped, brush, sides);
                backs.iter().for_each(|brush| triangle::fill(self, clipped, brush, Sides::Back));
            });
        }
        self.corners = corners;
    }

    /// Counts the owners, and makes every pixel opaque. Where the cutaway has `opened` solids, their
    /// insides are meant to show.
    fn finish(&mut self, ground_row: f32, opened: Option<[f32; 4]>) -> PixelCounts {
        let pixels = &mut self.colours[..self.width * self.height];
        let ground = (ground_row.ceil().max(0.0) as usize).min(self.height) * self.width;
        let count = |pixels: &[u32], owner: Owner| {
            pixels.iter().map(|pixel| u32::from(pixel >> 24 == owner as u32)).sum::<u32>()
        };
        let meant = opened.map_or(0, |[left, top, right, bottom]| {
            let [left, right] = [left - 1.0, right + 2.0].map(|x| (x as usize).min(self.width));
            let rows =
                pixels.chunks(self.width).take(bottom as usize + 2).skip((top - 1.0) as usize);
            rows.map(|row| count(&row[left..right], Owner::Inside)).sum()
        });
        let counts = PixelCounts {
            holes: count(&pixels[ground..], Owner::Sky),
            subject: self.subject.iter().filter(|&&bits| bits != 0).count() as u32,
            visible: count(pixels, Owner::Subject),
            inside: count(pixels, Owner::Inside) - meant,
        };
        pixels.iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
        counts
    }
}
