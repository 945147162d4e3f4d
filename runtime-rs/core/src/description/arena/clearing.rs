//! Leaves out the scenery that is in the way of an arena.

use super::relief::{BLOCK_TILES, Relief, measure};
use super::sightlines::Demand;
use crate::description::land::{Clearing, Land};
use alloc::vec::Vec;

/// Ground within this of the arena's is floor.
const FLOOR_PIXELS: i8 = 2;

/// Shadows are baked into a block's floor, so each borrows the barest whole floor nearby.
pub(super) fn clear(
    land: &Land,
    relief: &Relief,
    needs: &[Demand],
    middle: [i32; 2],
    ground: i8,
) -> Clearing {
    let tallest = ground.saturating_add(FLOOR_PIXELS).max(0) as u8;
    let floor_tiles = |block| {
        let mut tiles = 0u16;
        measure(land, block, tallest, |[x, y], height| {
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
        let merit = |&block: &[i32; 2]| (floor_tiles(block), bare_tiles(block), nearness(block));
        relief.blocks().max_by_key(merit).unwrap_or_default()
    };

    let mut borrowed = None;
    let blocks = in_the_way(land, needs, middle, ground).into_iter();
    let blocks = blocks.map(|block| (block, *borrowed.get_or_insert_with(best_floor)));
    Clearing { blocks: blocks.collect(), tallest }
}

/// The blocks that have something where a rig needs room.
fn in_the_way(land: &Land, needs: &[Demand], middle: [i32; 2], ground: i8) -> Vec<[i32; 2]> {
    let [block_x, block_y] = middle.map(|tile| tile.div_euclid(BLOCK_TILES));
    let near = (-3..=4).flat_map(|y| (-3..=3).map(move |x| [block_x + x, block_y + y]));
    near.filter(|&block| {
        let mut blocks = false;
        measure(land, block, u8::MAX, |[x, y], height| {
            // The demands are in reading order.
            let key = (y - middle[1], x - middle[0]);
            let need = needs.binary_search_by_key(&key, |need| (need.offset[1], need.offset[0]));
            blocks |= need.is_ok_and(|index| needs[index].blocked_by(height, ground));
        });
        blocks
    })
    .collect()
}
