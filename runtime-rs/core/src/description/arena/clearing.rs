//! Leaves out the scenery that is in the way of an arena.

use super::relief::{BLOCK_TILES, Relief, measure};
use super::sightlines::Demands;
use crate::description::land::{Clearing, Land};
use alloc::vec::Vec;

/// Ground within this of the arena's is floor.
const FLOOR_PIXELS: i8 = 2;

/// Shadows are baked into a block's floor, so each borrows the barest whole floor nearby.
pub(super) fn clear(
    land: &Land,
    relief: &Relief,
    needs: &Demands,
    middle: [i32; 2],
    ground: i8,
) -> Clearing {
    let tallest = ground.saturating_add(FLOOR_PIXELS).max(0) as u8;
    let floor_tiles = |block| {
        let mut tiles = 0u16;
        measure(land, block, 0..=tallest, |[x, y], height| {
            let is_own = [x, y].map(|tile| tile.div_euclid(BLOCK_TILES)) == block;
            let bit = y.rem_euclid(BLOCK_TILES) * BLOCK_TILES + x.rem_euclid(BLOCK_TILES);
            tiles |= u16::from(is_own && height.abs_diff(ground) <= FLOOR_PIXELS as u8) << bit;
        });
        tiles.count_ones()
    };
    let bare_tiles = |[x, y]: [i32; 2]| {
        let tile = |n: i32| [x * BLOCK_TILES + n % BLOCK_TILES, y * BLOCK_TILES + n / BLOCK_TILES];
        let is_bare = |n: &i32| relief.height(tile(*n)).abs_diff(ground) <= FLOOR_PIXELS as u8;
        (0..BLOCK_TILES * BLOCK_TILES).filter(is_bare).count()
    };
    let nearness = |[x, y]: [i32; 2]| {
        -(x * BLOCK_TILES - middle[0]).abs() - (y * BLOCK_TILES - middle[1]).abs()
    };
    let best_floor = || {
        let (mut most, mut best) = ((0, 0, i32::MIN), [0; 2]);
        for block in relief.blocks() {
            let (bare, near) = (bare_tiles(block), nearness(block));
            // Measuring is slow, so it is spared where not even a whole floor would win.
            if (u16::BITS, bare, near) < most {
                continue;
            }
            let merit = (floor_tiles(block), bare, near);
            if merit >= most {
                (most, best) = (merit, block);
            }
        }
        best
    };

    let mut borrowed = None;
    let blocks = in_the_way(land, needs, middle, ground).into_iter();
    let blocks = blocks.map(|block| (block, *borrowed.get_or_insert_with(best_floor)));
    Clearing { blocks: blocks.collect(), tallest }
}

/// The blocks that have something where a rig needs room.
fn in_the_way(land: &Land, needs: &Demands, middle: [i32; 2], ground: i8) -> Vec<[i32; 2]> {
    let [block_x, block_y] = middle.map(|tile| tile.div_euclid(BLOCK_TILES));
    let near = (-3..=4).flat_map(|y| (-3..=3).map(move |x| [block_x + x, block_y + y]));
    let lowest_ceiling = needs.all.iter().map(|need| need.ceiling).min().unwrap_or(0);
    let harmless = i32::from(ground) + lowest_ceiling;
    near.filter(|&block| {
        let mut blocks = false;
        measure(land, block, harmless.max(0) as u8..=u8::MAX, |[x, y], height| {
            let need = needs.at([x - middle[0], y - middle[1]]);
            blocks |= need.is_some_and(|need| need.blocked_by(height, ground));
        });
        blocks
    })
    .collect()
}
