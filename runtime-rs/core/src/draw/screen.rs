//! What is drawn flat on the screen: the sky behind the world, and the UI and fade in front.

use super::Pass;
use super::frame::{BEDROCK, DrawGroup, Entry, Frame};
use super::quads::{FULL_LIGHT, Quad};
use crate::palette::{Tint, tinted};
use crate::scene::ui::{COLUMNS, Grid};
use crate::schema::{
    FOG_DEPTH, INK_COUNT, SCREEN_HEIGHT, SCREEN_WIDTH, UI_PAGE, UI_PALETTE, UV_STEPS,
};

const WIDTH: i16 = SCREEN_WIDTH as i16;
const HEIGHT: i16 = SCREEN_HEIGHT as i16;

/// A UI tile is drawn at exactly twice its size, so that every stroke is as thick as the next.
const SQUARE_PIXELS: i16 = 16;
const GLYPHS_ACROSS: u32 = 64;

/// How far above the horizon each of the sky's colours lies, in screen rows.
const BAND_ROWS: [f32; 4] = [84.0, 56.0, 30.0, 6.0];

/// Near the colour of most floors and fields.
const SOIL: u32 = u32::from_le_bytes([180, 176, 128, 255]);

pub(super) fn rectangle(left: i16, top: i16, right: i16, bottom: i16) -> [[i16; 3]; 4] {
    [[left, top, 0], [left, bottom, 0], [right, bottom, 0], [right, top, 0]]
}

fn mix(from: u32, to: u32, share: f32) -> u32 {
    let (from, to) = (from.to_le_bytes().map(f32::from), to.to_le_bytes().map(f32::from));
    u32::from_le_bytes(core::array::from_fn(|n| (from[n] + (to[n] - from[n]) * share) as u8))
}

/// Bands from the zenith down to the horizon. Under the near ground they turn to `SOIL`, so that a
/// pixel that a GPU leaves between two faces does not sparkle.
pub(super) fn sky(frame: &mut Frame, colours: [u32; 4], tint: Tint) {
    let horizon = frame.camera.row_of_ground(frame.camera.eye[1], FOG_DEPTH as f32);
    let near_ground = frame.camera.row_of_ground(BEDROCK, FOG_DEPTH as f32);
    let soil = tinted(SOIL, tint);
    let bands = BAND_ROWS.map(|rows| horizon - rows).into_iter().zip(colours);
    let below = [(frame.ground_row, frame.fog), (near_ground, soil), (f32::MAX, soil)];

    let (mut top, mut above) = (-f32::from(i16::MAX) * 64.0, colours[0]);
    for (bottom, below) in bands.chain(below) {
        let [from, to] = [top, bottom].map(|row| row.clamp(0.0, HEIGHT.into()) as i16);
        if from < to {
            let light = [from, to].map(|row| {
                mix(above, below, ((f32::from(row) - top) / (bottom - top)).clamp(0.0, 1.0))
            });
            frame.quads.push(Quad::new(rectangle(0, from, WIDTH, to), [0; 4], light));
        }
        (top, above) = (bottom.max(top), below);
    }
    let entry = frame.quads.batch(Pass::Sky);
    frame.push(DrawGroup::Sky, entry);
}

/// Where a tile is on the UI page, in one ink.
pub(super) fn glyph(ink: u8, tile: u8) -> [u16; 4] {
    let (width, height) = (UV_STEPS / GLYPHS_ACROSS, UV_STEPS * GLYPHS_ACROSS / 256 / INK_COUNT);
    let glyph = u32::from(ink) * 256 + u32::from(tile);
    let (u, v) = (glyph % GLYPHS_ACROSS * width, glyph / GLYPHS_ACROSS * height);
    [u, v, u + width, v + height].map(|step| step as u16)
}

/// The whole grid is one draw: the UI page holds every glyph in every ink.
pub(super) fn ui(frame: &mut Frame, grid: &Grid) {
    let margin = (WIDTH - COLUMNS as i16 * SQUARE_PIXELS) / 2;
    let rows = grid.rows.iter().enumerate().filter(|(row, _)| *row != grid.fold);

    for ((_, squares), top) in rows.zip((0..).step_by(SQUARE_PIXELS as usize)) {
        for (square, left) in squares.iter().zip((margin..).step_by(SQUARE_PIXELS as usize)) {
            if square.tile != 0 {
                let texels = glyph(square.ink, square.tile);
                let corners = rectangle(left, top, left + SQUARE_PIXELS, top + SQUARE_PIXELS);
                frame.quads.push(Quad::new(corners, texels, [FULL_LIGHT; 2]));
            }
        }
    }
    let batch = frame.quads.batch(Pass::Screen);
    frame.push(
        DrawGroup::Ui,
        Entry { page: Some(UI_PAGE as u16), palette: UI_PALETTE as u16, ..batch },
    );
}

/// A palette cannot fade shaded faces to white, so a fade is a veil over everything.
pub(super) fn fade(frame: &mut Frame, level: i16) {
    if level != 0 {
        let shade = if level > 0 { 255 } else { 0 };
        let alpha = level.unsigned_abs().min(255) as u8;
        cover(frame, DrawGroup::Fade, Pass::Screen, [shade, shade, shade, alpha]);
    }
}

pub(super) fn cover(frame: &mut Frame, group: DrawGroup, pass: Pass, colour: [u8; 4]) {
    let light = [u32::from_le_bytes(colour); 2];
    frame.quads.push(Quad::new(rectangle(0, 0, WIDTH, HEIGHT), [0; 4], light));
    let entry = frame.quads.batch(pass);
    frame.push(group, entry);
}
