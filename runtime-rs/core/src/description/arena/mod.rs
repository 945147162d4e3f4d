//! Finds where a battle is fought: clear, level ground near the player, or else the spot where the
//! least scenery must be left out.

pub(super) mod actors;
pub(super) mod balls;
pub(super) mod bursts;
mod clearing;
mod relief;
mod rig;
mod sightlines;

use super::land::{BLOCK_PIXELS, CELL_PIXELS, Clearing, Land};
use crate::scene::battle::Place;
pub(crate) use bursts::Particle;
use clearing::clear;
use relief::{BLOCK_TILES, Relief, TILE_PIXELS};
use rig::{EYE_HEIGHTS, Rig};
use sightlines::{Demand, Demands};

/// How far from the player an arena's middle may be.
const REACH_TILES: i32 = 12;

/// What counts against a spot. A tile of distance costs 1.
const COST_OF_TIGHT_RIG: i32 = 7;
const COST_OF_CLEARING: i32 = 24;
const COST_OF_BLOCKED_TILE: i32 = 3;
const COST_OF_NO_FOOTING: i32 = 12;

/// Every rig, with its demands. They take a console milliseconds, so they are worked out at boot.
pub(super) struct Rigs([(Rig, Demands); EYE_HEIGHTS.len()]);

impl Default for Rigs {
    fn default() -> Self {
        Self(EYE_HEIGHTS.map(Rig::new).map(|rig| (rig, Demands::of(&rig))))
    }
}

pub(crate) struct Arena {
    pub place: Place,
    pub rig: Rig,
    pub clearing: Clearing,
}

impl Arena {
    pub(super) fn search(land: &Land, Rigs(rigs): &Rigs, place: Place) -> Self {
        let [x, y] = place.cell.map(|cell| i32::from(cell) * CELL_PIXELS);
        let home = [x / TILE_PIXELS + 1, y / TILE_PIXELS + 1];
        let relief = Relief::around(land, [x, y].map(|pixel| pixel.div_euclid(BLOCK_PIXELS)));
        let ground = relief.level_near(home, land.ground(x as f32, y as f32) as i8);

        let (mut least, mut chosen, mut middle) = (i32::MAX, 0, home);
        for (east, south) in outwards() {
            let spot = [home[0] + east, home[1] + south];
            if !land.is_mapped(spot.map(|tile| tile.div_euclid(BLOCK_TILES))) {
                continue;
            }
            for (rig, (_, needs)) in rigs.iter().enumerate() {
                let base = (east * east + south * south).isqrt() + rig as i32 * COST_OF_TIGHT_RIG;
                if let Some(cost) = cost(land, &relief, &needs.all, spot, ground, base..least) {
                    (least, chosen, middle) = (cost, rig, spot);
                }
            }
        }

        let [x, z] = middle.map(|tile| (tile * TILE_PIXELS) as f32);
        let (rig, needs) = &rigs[chosen];
        let clearing = clear(land, &relief, needs, middle, ground);
        Self { place, rig: rig.at([x, ground.into(), z]), clearing }
    }
}

/// Offsets within reach, near ones first, so that most of the rest are ruled out by distance alone.
fn outwards() -> impl Iterator<Item = (i32, i32)> {
    (0..=REACH_TILES).flat_map(|ring| {
        let square = (-ring..=ring).flat_map(move |y| (-ring..=ring).map(move |x| (x, y)));
        square.filter(move |(x, y)| x.abs().max(y.abs()) == ring)
    })
}

/// The cost of a spot, from the start of `bounds`, unless it reaches their end.
fn cost(
    land: &Land,
    relief: &Relief,
    needs: &[Demand],
    middle: [i32; 2],
    ground: i8,
    bounds: core::ops::Range<i32>,
) -> Option<i32> {
    let (mut cost, mut clearing) = (bounds.start, COST_OF_CLEARING);
    for need in needs {
        if cost >= bounds.end {
            break;
        }
        let tile = [middle[0] + need.offset[0], middle[1] + need.offset[1]];
        let height = relief.height(tile);
        if need.blocked_by(height, ground) {
            cost += COST_OF_BLOCKED_TILE + core::mem::take(&mut clearing);
        }
        let off_map = || !land.is_mapped(tile.map(|tile| tile.div_euclid(BLOCK_TILES)));
        if need.gives_way(height, ground) || need.underfoot && off_map() {
            cost += COST_OF_NO_FOOTING;
        }
    }
    (cost < bounds.end).then_some(cost)
}
