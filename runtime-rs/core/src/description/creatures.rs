//! The creatures that are in view in the field.

use super::figure::{Figure, Stance};
use super::framing::Framing;
use super::land::Land;
use crate::Camera;
use crate::geometry::{Point, bearing, dot, from_to, mix, moved, smoothed};
use crate::scene::Scene;
use crate::schema::MOST_FIELD_HEIGHT;
use crate::trigonometry::sin;
use alloc::vec::Vec;

/// A figure is least like its picture from the side, so it turns up to this far to show a face of it.
const MOST_CHEAT_DEGREES: f32 = 24.0;
const STRIDE_DEGREES: f32 = 4.0;
const STRIDE_PIXELS: f32 = 0.9;
/// Keeps its head out of a wall behind it.
const PULL_PIXELS: f32 = 3.0;
/// A figure no taller than this leaves the head of a player behind it in sight.
const DUCKED_PIXELS: f32 = 19.0;
/// From here on a PSP, voxels are too small to make out, and the scenery needs their triangles.
const FLAT_ZOOM: f32 = 1.25;
/// No figure is wider than this many times its `field_height`.
const WIDEST: f32 = 1.3;

pub(super) fn list(
    figures: &mut Vec<Figure>,
    scene: &Scene,
    land: &Land,
    Framing { camera, closeness, .. }: &Framing,
    behind: f32,
) {
    let is_flat =
        *closeness == 0.0 && scene.view.zoom.value(behind) > FLAT_ZOOM * scene.rung.scale as f32;
    let player = land.middle_of_cell(scene.entities[0].position.value(scene.tick, behind));
    for (index, entity) in scene.entities.iter().enumerate() {
        let Some(creature) = entity.creature.as_ref() else { continue };
        let position = entity.position.value(scene.tick, behind);
        let ground @ [x, y, z] = land.middle_of_cell(position);
        let reach = MOST_FIELD_HEIGHT as f32;
        let top = y + position[1].max(0.0) + 1.3 * reach;
        if !camera.sees([x - reach, y, z - reach], [x + reach, top, z + reach]) {
            continue;
        }
        let cast = creature.cast(scene.rung);
        let Some(header) = land.store.figures.get(cast).map(|solid| &solid.header) else {
            continue;
        };

        let height = f32::from(header.field_height) * f32::from(creature.size) / 256.0;
        let pixel = height / f32::from(header.height).max(f32::from(header.width) / WIDEST);
        let [_, _, depth] = camera.view([x, y + position[1] + height / 2.0, z]);
        if depth < 0.45 * height + camera.lens.near {
            continue;
        }

        let drawn = f32::from(header.turn) * if creature.is_mirrored { -1.0 } else { 1.0 };
        let turn = creature.bearing.value(behind) - drawn - bearing(camera.aim.ahead) - 180.0;
        let stride = creature.stride.value(behind);
        let toe = (0.3 * height * Figure::tilt(camera).0).min(4.0);
        let stance = Stance {
            ground: moved(ground, camera.aim.ahead, -toe),
            pixel: [pixel, pixel * ducking(height, from_to(ground, player), camera)],
            lift: position[1] + STRIDE_PIXELS * stride.abs(),
            turn: turn - MOST_CHEAT_DEGREES * sin(2.0 * turn.to_radians()),
            lean: STRIDE_DEGREES * stride,
            is_mirrored: creature.is_mirrored,
            age: (scene.tick % 0x10_0000) as f32 - behind + 37.0 * index as f32,
            pull: PULL_PIXELS / depth.max(64.0),
        };
        figures
            .extend(Figure::new(cast, header, &stance, camera).map(|it| Figure { is_flat, ..it }));
    }
}

/// The share of its height that a figure keeps, so as not to hide a player who is just behind it.
fn ducking(height: f32, to_player: Point, camera: &Camera) -> f32 {
    let [behind, aside] = [camera.aim.ahead, camera.aim.right()].map(|way| dot(to_player, way));
    let allowed = (behind * camera.aim.cos + 5.0).max(DUCKED_PIXELS);
    let hiding = smoothed(behind / 8.0 - 0.5) * smoothed((20.0 - aside.abs()) / 10.0);
    mix(1.0, (allowed / height).min(1.0), hiding)
}
