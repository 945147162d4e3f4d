//! The fighters and their trainers. They turn towards each other, and yet show the eye their faces.

use super::rig::Rig;
use crate::Camera;
use crate::description::figure::{Figure, Stance};
use crate::geometry::{bearing, from_to, mix, moved, smoothed};
use crate::pak::Store;
use crate::scene::Scene;
use crate::scene::shot::Shot;
use crate::schema::{FigureHeader, LEAST_FIELD_HEIGHT, ShotKind, USUAL_FIELD_HEIGHT};
use alloc::vec::Vec;

/// Lifts them clear of the grass at their feet and of a wall at their backs.
pub(super) const PULL: f32 = 0.45;
/// The near side's and the far side's, clockwise from facing the close shot's eye.
const TURN_DEGREES: [f32; 2] = [-15.0, 12.0];
/// As the eye goes round them, they follow it by this share.
const FOLLOWING: f32 = 0.35;
/// The smallest species are this share of their pictures' size.
const SMALLEST: f32 = 0.86;
/// No figure is drawn larger than so many of its pixels, which is what the interface leaves free.
const ROOM_PIXELS: f32 = 50.0;

pub(in crate::description) fn list(
    figures: &mut Vec<Figure>,
    scene: &Scene,
    rig: &Rig,
    store: &Store,
    camera: &Camera,
    behind: f32,
) {
    let Some(battle) = &scene.battle else { return };
    let close_eye = rig.eye(&Shot::of(ShotKind::Close));
    let yaw = bearing(camera.aim.ahead);
    let watched = moved(close_eye, from_to(close_eye, camera.eye), FOLLOWING);
    for (mark, actor) in battle.actors.iter().enumerate() {
        let Some(cast) = battle.cast(mark, scene.rung) else { continue };
        let Some(header) = store.figures.get(cast).map(|solid| &solid.header) else { continue };
        let (side, retreat) = (mark % 2, actor.retreat.value(behind));
        let home = moved(rig.feet[side], from_to(rig.feet[side], rig.feet[side + 2]), retreat);
        let pixel = mix(rig.pixel[side], rig.pixel[side + 2], retreat);
        let size = pixel * size_of(header) / 256.0;
        let ground @ [x, y, z] = moved(home, [1.0, 0.0, 0.0], f32::from(actor.east) * pixel);
        let stance = Stance {
            ground,
            pixel: [actor.width, actor.height].map(|share| size * f32::from(share)),
            lift: f32::from(actor.up) * pixel,
            turn: TURN_DEGREES[side] + bearing(from_to(watched, ground)) - yaw,
            lean: actor.lean.into(),
            is_mirrored: side == 0,
            age: scene.tick.wrapping_sub(battle.place.tick) as f32 - behind + 41.0 * mark as f32,
            pull: PULL,
        };
        let reach = ROOM_PIXELS * pixel;
        if camera
            .sees([x - reach, y, z - reach / 2.0], [x + reach, y + 3.0 * reach, z + reach / 2.0])
        {
            let figure = Figure::new(cast, header, &stance, camera);
            figures.extend(figure.map(|figure| Figure { is_subject: mark < 2, ..figure }));
        }
    }
}

fn size_of(header: &FigureHeader) -> f32 {
    let [least, usual] = [LEAST_FIELD_HEIGHT, USUAL_FIELD_HEIGHT].map(|height| height as f32);
    let grown = smoothed((f32::from(header.field_height) - least) / (usual - least));
    let extent = f32::from(header.width).max(f32::from(header.height) + f32::from(header.hover));
    mix(SMALLEST, 1.0, grown).min(ROOM_PIXELS / extent)
}
