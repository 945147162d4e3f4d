//! Draws a draw list into memory.
//!
//! It uses only the floating-point operations that IEEE 754 defines exactly, in a fixed order, so
//! that native and WebAssembly builds give the same bytes.

mod corner;
mod span;
mod triangle;

use corner::{Corner, Projection};
use span::{Brush, LANES};
use voxelmon_core::draw::{Draw, DrawList, Pass};
use voxelmon_core::schema::{SCREEN_HEIGHT, SCREEN_WIDTH};

#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    Full,
    /// Leaves solid faces uncoloured. Enough for counting pixels, and faster.
    Flat,
}

/// Counts of pixels, by what was drawn there last.
#[derive(Default)]
pub struct PixelCounts {
    /// Sky where there should be ground.
    pub holes: u32,
    /// All of the subject's card that is on the screen, hidden or not.
    pub subject: u32,
    pub visible: u32,
    pub silhouette: u32,
}

/// While a frame is drawn, a pixel's alpha says what was drawn there last.
#[derive(Clone, Copy)]
enum Owner {
    Sky,
    Scenery,
    Subject,
    Silhouette,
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
    subject_pixels: u32,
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

    /// Draws a frame at `scale` times the screen's size.
    pub fn draw(&mut self, list: &DrawList, scale: u32, shading: Shading) -> PixelCounts {
        self.width = (SCREEN_WIDTH * scale) as usize;
        self.height = (SCREEN_HEIGHT * scale) as usize;
        self.colours.resize(self.width * self.height + LANES, 0);
        self.nearness.clear();
        self.nearness.resize(self.colours.len(), 0.0);
        self.subject_pixels = 0;

        for draw in list.draws() {
            let projection = Projection::new(&draw, list.camera, scale);
            self.draw_one(&draw, &projection, &Brush::new(&draw, list, shading));
        }
        self.finish(list.ground_row * scale as f32)
    }

    fn draw_one(&mut self, draw: &Draw, projection: &Projection, brush: &Brush) {
        let mut corners = std::mem::take(&mut self.corners);
        corners.clear();
        corners.extend(draw.vertices.iter().map(|vertex| projection.corner(vertex)));
        for indices in draw.indices.as_chunks::<3>().0 {
            let triangle = indices.map(|index| &corners[usize::from(index)]);
            projection.clip(triangle, |clipped| {
                triangle::fill(self, clipped, brush, draw.pass == Pass::Solid);
            });
        }
        self.corners = corners;
    }

    /// Counts the owners, and makes every pixel opaque.
    fn finish(&mut self, ground_row: f32) -> PixelCounts {
        let pixels = &mut self.colours[..self.width * self.height];
        let ground = (ground_row.ceil().max(0.0) as usize).min(self.height) * self.width;
        let count = |pixels: &[u32], owner: Owner| {
            pixels.iter().map(|pixel| u32::from(pixel >> 24 == owner as u32)).sum()
        };
        let counts = PixelCounts {
            holes: count(&pixels[ground..], Owner::Sky),
            subject: self.subject_pixels,
            visible: count(pixels, Owner::Subject),
            silhouette: count(pixels, Owner::Silhouette),
        };
        pixels.iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
        counts
    }
}
