//! What a rig needs of the tiles around it.

use super::actors::PULL;
use super::relief::{TILE_PIXELS, VOID};
use super::rig::Rig;
use crate::geometry::Point;
use crate::scene::shot::Shot;
use crate::schema::NEAR_DEPTH;
use crate::trigonometry::hypot;
use alloc::vec::Vec;

/// The tiles that a rig may need something of, around the arena's middle.
const WEST_TILES: i32 = 9;
const NORTH_TILES: i32 = 8;
const COLUMNS: i32 = 21;
const ROWS: i32 = 23;

/// Half the width of the widest picture, in its own pixels.
const HALF_WIDTH: f32 = 28.0;
const HALF_TILE: f32 = TILE_PIXELS as f32 / 2.0;
/// A figure bulges this far below the line from the eye to its feet.
const BELLY_PIXELS: f32 = 1.5;
/// To either side of the line between the fighters.
const AISLE_PIXELS: f32 = 12.0;
/// Ground within this of the arena's counts as level with it.
const LEVEL_PIXELS: i32 = 2;
/// A figure is drawn in front of anything this low beside it, such as a ledge or a flower bed.
const ANKLE_PIXELS: f32 = 3.0;
/// Scenery may rise this far into the picture, as a share of the way from the eye to the near feet.
const FOREGROUND_SHARE: f32 = 0.9;

/// One tile, counted from the arena's middle.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub offset: [i32; 2],
    /// The most that it may stand above the arena's ground.
    pub ceiling: i32,
    /// Someone stands here, so it should not be lower either.
    pub underfoot: bool,
}

impl Demand {
    pub fn blocked_by(&self, height: i8, ground: i8) -> bool {
        i32::from(height) - i32::from(ground) > self.ceiling
    }

    pub fn gives_way(&self, height: i8, ground: i8) -> bool {
        self.underfoot
            && (height == VOID || i32::from(ground) - i32::from(height) > LEVEL_PIXELS - 1)
    }
}

pub(super) struct Demands {
    pub all: Vec<Demand>,
    grid: Vec<Option<Demand>>,
}

impl Demands {
    pub fn of(rig: &Rig) -> Self {
        let eyes: Vec<_> = Shot::extremes().map(|shot| rig.eye(&shot)).collect();
        let offset = |n: i32| [n % COLUMNS - WEST_TILES, n / COLUMNS - NORTH_TILES];
        let grid: Vec<_> = (0..COLUMNS * ROWS).map(|n| demand(rig, &eyes, offset(n))).collect();
        Self { all: grid.iter().flatten().copied().collect(), grid }
    }

    pub fn at(&self, [east, south]: [i32; 2]) -> Option<&Demand> {
        let (x, y) = (east + WEST_TILES, south + NORTH_TILES);
        let is_inside = (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
        is_inside.then(|| self.grid[(y * COLUMNS + x) as usize].as_ref())?
    }
}

/// The first of the eyes is the close shot's.
fn demand(rig: &Rig, eyes: &[Point], offset: [i32; 2]) -> Option<Demand> {
    let [x, z] = offset.map(|tiles| (tiles * TILE_PIXELS) as f32 + HALF_TILE);
    // How far the tile is from a mark, where 1 is the edge of the largest figure's feet.
    let distance = |mark: usize| {
        let (feet, reach) = (rig.feet[mark], HALF_WIDTH * rig.pixel[mark]);
        let (east, south) = ((x - feet[0]) / (0.7 * reach), (z - feet[2]) / (0.4 * reach + 2.0));
        east * east + south * south
    };
    if (0..rig.feet.len()).any(|mark| distance(mark) <= 1.0) {
        return Some(Demand { offset, ceiling: LEVEL_PIXELS, underfoot: true });
    }
    // No furniture stands round the fighters, or between them.
    let [near, far, ..] = rig.feet;
    let along = (x * far[0] + z * far[2]) / (far[0] * far[0] + far[2] * far[2]);
    let is_between =
        along.abs() < 1.0 && hypot(x - along * far[0], z - along * far[2]) < AISLE_PIXELS;
    let is_open = is_between || distance(0).min(distance(1)) <= 2.2;
    let mut ceiling = if is_open { ANKLE_PIXELS } else { f32::MAX };

    for (number, eye) in eyes.iter().enumerate() {
        // The floor of the wedge from the eye to each figure's feet. A figure is drawn in front of
        // the last of it, and only the close shot lasts long enough for that to be noticed.
        let least = if number == 0 { -0.05 } else { PULL - 0.15 };
        for (feet, pixel) in [near, far].into_iter().zip(rig.pixel) {
            let along = (z - feet[2]) / (eye[2] - feet[2]);
            let aside = (x - feet[0] - (eye[0] - feet[0]) * along).abs();
            let reach = HALF_WIDTH * pixel * (1.0 - along) + HALF_TILE + 2.0;
            if (least..=1.0).contains(&along) && aside <= reach {
                let north_edge = along - HALF_TILE / (eye[2] - feet[2]);
                ceiling = ceiling.min((eye[1] * north_edge - BELLY_PIXELS).max(ANKLE_PIXELS));
            }
        }
        // Nothing should loom in front of the lens, nor be cut open by the near plane.
        let (ahead, to_feet) = (eye[2] - z, eye[2] - near[2]);
        let middle = eye[0] * (1.0 - ahead / eye[2]);
        let in_frame = (x - middle).abs() <= 0.45 * ahead.max(0.0) + NEAR_DEPTH as f32;
        let reach = if number == 0 { -0.4 * to_feet..to_feet } else { -HALF_TILE..0.5 * to_feet };
        if in_frame && reach.contains(&ahead) {
            let level = eye[1] * (1.0 - FOREGROUND_SHARE * ahead / to_feet);
            ceiling = ceiling.min((level - ANKLE_PIXELS).max(ANKLE_PIXELS));
        }
    }
    (ceiling < f32::MAX).then_some(Demand { offset, ceiling: ceiling as i32, underfoot: false })
}
