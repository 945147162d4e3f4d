//! The hole that opens in whatever hides the player. It widens with how much of them is hidden, so
//! it never pops.

use super::land::CELL_PIXELS;
use super::{Card, Instance};
use crate::Camera;
use crate::geometry::{Plane, Point, moved, reaches, smoothed};
use crate::pak::Store;
use crate::polygon::{corner_of, point_of, twice_the_area};
use crate::schema::POSITION_STEPS;
use crate::volume::{Volume, faces, position, steps_from};
use core::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

const SIZE: f32 = CELL_PIXELS as f32;
const WIDEST_RADIUS: f32 = 22.0;
/// What stands no higher than this above the player's ground is never cut.
const ANKLE_PIXELS: f32 = 3.0;
/// The part of the card that should show, from its middle: all but the legs.
const BODY: Rectangle =
    [([1.0, 0.0], 5.5), ([-1.0, 0.0], 5.5), ([0.0, 1.0], 7.0), ([0.0, -1.0], 4.0)];
/// The hole starts to open when this share of that is hidden, and is wide open at the next.
const HIDDEN_SHARES: [f32; 2] = [0.12, 0.4];

/// Each side's way out, and its distance.
type Rectangle = [([f32; 2], f32); 4];

/// An octagon around the player, as the eye sees it.
#[derive(Clone, Copy, Debug)]
pub struct Cutaway {
    pub middle: Point,
    pub radius: f32,
    /// What is cut lies inside all of these: before the player, above the ground, and in the octagon.
    pub volume: [Plane; 10],
}

impl Cutaway {
    const WAYS: [[f32; 2]; 8] = [
        [1.0, 0.0],
        [DIAGONAL, DIAGONAL],
        [0.0, 1.0],
        [-DIAGONAL, DIAGONAL],
        [-1.0, 0.0],
        [-DIAGONAL, -DIAGONAL],
        [0.0, -1.0],
        [DIAGONAL, -DIAGONAL],
    ];

    /// The left, top, right and bottom of the square around it, in screen pixels.
    pub fn on_screen(&self, camera: &Camera) -> [f32; 4] {
        let [x, y] = camera.project(self.middle);
        let reach = self.radius * camera.lens.focal / camera.view(self.middle)[2];
        [x - reach, y - reach, x + reach, y + reach]
    }

    /// Whether it may take some of a piece.
    pub fn opens(&self, instance: &Instance) -> bool {
        instance.can_hide() && reaches(&self.volume, instance.min, instance.max)
    }

    /// `None` while the player is in plain sight.
    pub(super) fn over(
        player: &Card,
        camera: &Camera,
        instances: &[Instance],
        store: &Store,
        scratch: &mut Volume,
    ) -> Option<Self> {
        let (aim, feet) = (camera.aim, player.feet(&camera.aim));
        let middle = moved(feet, aim.up(), SIZE / 2.0);
        let [right, up, depth] = camera.view(middle);
        if depth < 2.0 * camera.lens.near {
            return None;
        }
        let side = |(way, reach): ([f32; 2], f32)| {
            camera.side(way, (way[0] * right + way[1] * up + reach) / depth)
        };
        let lean = (Card::head_pull(depth) - Card::FEET_PULL) / SIZE;
        let card = Plane::through(
            moved(feet, aim.forward(), -Card::FEET_PULL),
            moved(aim.forward(), aim.up(), lean),
        );
        let floor = Plane::through([0.0, player.ground[1] + ANKLE_PIXELS, 0.0], [0.0, -1.0, 0.0]);

        let [a, b, c, d] = BODY.map(side);
        let sight = [floor, card, a, b, c, d];
        let hiding =
            instances.iter().filter(|one| one.can_hide() && reaches(&sight, one.min, one.max));
        let covered: f32 =
            hiding.map(|one| covered_pixels(&sight, camera, one, store, scratch)).sum();
        let magnified = camera.lens.focal / depth;
        let body = (BODY[0].1 + BODY[1].1) * (BODY[2].1 + BODY[3].1) * magnified * magnified;
        let [least, most] = HIDDEN_SHARES;
        let radius =
            WIDEST_RADIUS * libm::sqrtf(smoothed((covered / body - least) / (most - least)));
        let [a, b, c, d, e, f, g, h] = Self::WAYS.map(|way| side((way, radius)));
        (radius > 0.0).then_some(Self {
            middle,
            radius,
            volume: [floor, card, a, c, e, g, b, d, f, h],
        })
    }
}

/// The screen pixels taken up by those of a piece's faces, within `sight`, that look at the eye.
fn covered_pixels(
    sight: &[Plane],
    camera: &Camera,
    instance: &Instance,
    store: &Store,
    volume: &mut Volume,
) -> f32 {
    let (vertices, indices) = instance.mesh(store);
    let (origin, eye) =
        (instance.origin.map(|pixel| pixel as f32), steps_from(instance.origin, camera.eye));
    let pixel = |corner| camera.project(moved(origin, corner, 1.0 / POSITION_STEPS as f32));
    volume.sort(sight, instance.origin, [instance.min, instance.max], vertices);
    let mut covered = 0.0;
    for triangle in indices.as_chunks::<3>().0 {
        let Some(crossed) = volume.crossed(triangle) else { continue };
        let corners = triangle.map(|index| &vertices[usize::from(index)]);
        if faces(corners.map(position), eye) {
            volume.inside.set(corners.map(corner_of));
            volume.cut(crossed);
            let Some((first, rest)) = volume.inside.corners().split_first() else { continue };
            let fan =
                rest.windows(2).map(|pair| [first, &pair[0], &pair[1]].map(point_of).map(pixel));
            covered += fan.map(twice_the_area).sum::<f32>().abs() / 2.0;
        }
    }
    covered
}
