//! People: cards that face the camera, the shadows they stand on, and the player's silhouette.

use super::Pass;
use super::frame::{DrawGroup, Entry, Frame};
use super::land::{CELL_PIXELS, Land};
use super::quads::{FULL_LIGHT, Quad, picture};
use super::rock;
use crate::Camera;
use crate::camera::Point;
use crate::pak::Page;
use crate::palette::SILHOUETTE_PALETTE;
use crate::scene::{Entity, Scene};
use crate::schema::{NEAR_DEPTH, PEOPLE_PAGE, PEOPLE_PALETTE, POSITION_STEPS, SHADOW_FRAME};

const SIZE: f32 = CELL_PIXELS as f32;

/// A card leans back with the pitch, which would put its head in the wall behind. So its corners
/// slide towards the eye, by these many pixels, which changes their depth but not where they show.
const FEET_PULL: f32 = 2.0;
const HEAD_PULL: f32 = 8.0;
/// Cards that overlap in one plane would flicker on a GPU, so the later slides this much more.
const OVERLAP_PULL: f32 = 0.25;

/// Keeps a shadow clear of the ground in a 16-bit depth buffer.
const SHADOW_LIFT: f32 = 0.5;
/// What is this high in the air, such as smoke, has no shadow.
const SHADOWLESS_HOP: i8 = 40;

/// How far into its cell, from the north, a card's feet are: enough that its head stays in the cell.
pub(super) fn feet_pixels(camera: &Camera) -> f32 {
    (SIZE * camera.cos - 4.0 * camera.sin).max(10.0)
}

struct Cards<'a> {
    camera: Camera,
    land: &'a Land<'a>,
    page: &'a Page,
    origin: [i32; 3],
}

/// Someone in view, and the ground between their feet.
type Standing<'a> = (&'a Entity, Point);

pub(super) fn list(frame: &mut Frame, land: &Land, scene: &Scene) {
    let Some(page) = land.store.page(PEOPLE_PAGE as u16) else { return };
    let camera = frame.camera;
    let origin = [camera.eye[0] as i32, 0, camera.eye[2] as i32];
    let cards = Cards { camera, land, page, origin };
    let batch = |frame: &mut Frame, pass| Entry {
        origin,
        page: Some(page.id()),
        palette: PEOPLE_PALETTE as u16,
        ..frame.quads.batch(pass)
    };

    let standing = scene.entities.each_ref().map(|entity| cards.stand(entity));
    let [player, others @ ..] = &standing;

    let grounded = standing.iter().flatten().filter(|one| one.0.hop < SHADOWLESS_HOP);
    grounded.for_each(|one| frame.quads.push(cards.shadow(one.1)));
    let shadows = batch(frame, Pass::Shadow);
    frame.push(DrawGroup::Shadows, shadows);

    player.iter().filter_map(|one| cards.person(one, &[])).for_each(|quad| frame.quads.push(quad));
    let player = Entry { subject: true, ..batch(frame, Pass::Cutout) };
    let silhouette = Entry { pass: Pass::Silhouette, palette: SILHOUETTE_PALETTE, ..player };
    frame.push(DrawGroup::Silhouette, silhouette);
    frame.push(DrawGroup::Cards, player);

    let is_rock = |one: &&Standing| land.store.sprite_is_rock(one.0.sprite);
    for one in others.iter().flatten().filter(is_rock) {
        cards.rock(one).for_each(|quad| frame.quads.push(quad));
    }
    let people = (1..standing.len()).filter_map(|index| {
        let one = standing[index].as_ref().filter(|one| !is_rock(one))?;
        cards.person(one, &standing[..index])
    });
    let emotes = standing.iter().flatten().filter_map(|one| cards.emote(one));
    people.chain(emotes).for_each(|quad| frame.quads.push(quad));
    let others = batch(frame, Pass::Cutout);
    frame.push(DrawGroup::Cards, others);
}

impl Cards<'_> {
    fn stand<'e>(&self, entity: &'e Entity) -> Option<Standing<'e>> {
        if !entity.shown {
            return None;
        }
        let x = f32::from(entity.x) + SIZE / 2.0;
        let z = f32::from(entity.y) + feet_pixels(&self.camera);
        let y = self.land.ground(entity.x.into(), entity.y.into());
        let clear_of_eye = self.camera.view([x, y, z])[2] > NEAR_DEPTH as f32 + HEAD_PULL;
        let (min, max) = ([x - SIZE, y, z - 2.0 * SIZE], [x + SIZE, y + 3.0 * SIZE, z + SIZE]);
        (clear_of_eye && self.camera.sees(min, max)).then_some((entity, [x, y, z]))
    }

    fn shadow(&self, [x, y, z]: Point) -> Quad {
        let z = z - feet_pixels(&self.camera) + 10.0;
        let corners = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
            .map(|(east, south)| self.steps([x + east * SIZE, y + SHADOW_LIFT, z + south * SIZE]));
        Quad::new(corners, picture(self.page, CELL_PIXELS as u32, SHADOW_FRAME), [FULL_LIGHT; 2])
    }

    fn person(
        &self,
        &(entity, [x, y, z]): &Standing,
        earlier: &[Option<Standing>],
    ) -> Option<Quad> {
        let frame = self.land.store.sprite_frame(entity.sprite, entity.frame)?;
        let feet = [x, y + f32::from(entity.hop), z];
        let overlaps = |(_, at): &&Standing| at[2] == z && (at[0] - x).abs() < SIZE;
        let more = earlier.iter().flatten().filter(overlaps).count() as f32 * OVERLAP_PULL;
        Some(self.card(feet, frame, entity.mirrored, [FEET_PULL + more, HEAD_PULL + more]))
    }

    /// Each facet wears the middle of the sprite, which has no outline in it.
    fn rock(&self, &(entity, [x, y, _]): &Standing) -> impl Iterator<Item = Quad> {
        let frame = self.land.store.sprite_frame(entity.sprite, 0).unwrap_or(SHADOW_FRAME);
        let [left, top, right, bottom] = picture(self.page, CELL_PIXELS as u32, frame);
        let (u, v) = ((right - left) / 16 * 5, (bottom - top) / 16 * 5);
        let texels = [left + u, top + v, right - u, bottom - v];
        let foot = [x, y + f32::from(entity.hop), f32::from(entity.y) + SIZE / 2.0];
        rock::facets(foot, [entity.x, entity.y], self.camera.eye).map(move |facet| {
            Quad::new(facet.corners.map(|corner| self.steps(corner)), texels, [facet.light; 2])
        })
    }

    fn emote(&self, &(entity, [x, y, z]): &Standing) -> Option<Quad> {
        let frame = self.land.store.sprite_frame(entity.emote, 0)?;
        let head = [x, y + SIZE * self.camera.sin, z - SIZE * self.camera.cos];
        Some(self.card(head, frame, false, [4.0 * HEAD_PULL; 2]))
    }

    fn card(&self, [x, y, z]: Point, frame: u32, mirrored: bool, pulls: [f32; 2]) -> Quad {
        let Camera { eye, sin, cos } = self.camera;
        let depth = self.camera.view([x, y, z])[2];
        let corners = [(-0.5, 1), (-0.5, 0), (0.5, 0), (0.5, 1)].map(|(east, up)| {
            let rise = up as f32 * SIZE;
            let corner = [x + east * SIZE, y + rise * sin, z - rise * cos];
            let share = (pulls[up] / depth).min(0.5);
            self.steps(core::array::from_fn(|n| corner[n] + (eye[n] - corner[n]) * share))
        });
        let mut texels = picture(self.page, CELL_PIXELS as u32, frame);
        if mirrored {
            texels.swap(0, 2);
        }
        Quad::new(corners, texels, [FULL_LIGHT; 2])
    }

    fn steps(&self, point: Point) -> [i16; 3] {
        let steps = |n: usize| (point[n] - self.origin[n] as f32) * POSITION_STEPS as f32;
        core::array::from_fn(|n| libm::roundf(steps(n)) as i16)
    }
}
