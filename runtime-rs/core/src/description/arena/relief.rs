//! How high the scenery stands on each tile around a battle, measured from its triangles.

use crate::description::land::{BLOCK_PIXELS, Land};
use crate::schema::{Detail, Layer, POSITION_STEPS};
use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

pub(super) const TILE_PIXELS: i32 = 8;
pub(super) const BLOCK_TILES: i32 = BLOCK_PIXELS / TILE_PIXELS;

/// Blocks measured on each side of the player's. The eye stands to the south.
const WEST: i32 = 5;
const NORTH: i32 = 5;
const COLUMNS: i32 = 11;
const ROWS: i32 = 13;

/// A triangle counts on a tile only if it reaches this far in, so that a wall stays on its own.
const TOLERANCE_STEPS: i32 = 3 * POSITION_STEPS as i32 / 2;

/// A level with fewer tiles than this around the player is no floor.
const LEAST_ROOM_TILES: usize = 12;
/// How far above or below a step its floor may be.
const STOREY_PIXELS: i8 = 8;

/// The height of a tile that has not been measured, or has nothing on it.
pub(super) const VOID: i8 = i8::MIN;

pub(super) struct Relief {
    corner: [i32; 2],
    heights: Vec<i8>,
}

impl Relief {
    pub fn around(land: &Land, [block_x, block_y]: [i32; 2]) -> Self {
        let heights = vec![VOID; (COLUMNS * ROWS * BLOCK_TILES * BLOCK_TILES) as usize];
        let mut relief = Self { corner: [block_x - WEST, block_y - NORTH], heights };
        for block in relief.blocks() {
            measure(land, block, 0..=u8::MAX, |tile, height| {
                if let Some(index) = relief.index(tile) {
                    relief.heights[index] = relief.heights[index].max(height);
                }
            });
        }
        relief
    }

    pub fn blocks(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [west, north] = self.corner;
        (0..COLUMNS * ROWS).map(move |n| [west + n % COLUMNS, north + n / COLUMNS])
    }

    pub fn height(&self, tile: [i32; 2]) -> i8 {
        self.index(tile).map_or(VOID, |index| self.heights[index])
    }

    /// The height to fight at: the player's own, unless that is a step or a slope with no room on it.
    pub fn level_near(&self, [x, y]: [i32; 2], own: i8) -> i8 {
        let room = |level: i8| {
            let tiles = (-6..6).flat_map(|south| (-6..6).map(move |east| [x + east, y + south]));
            tiles.filter(|&tile| self.height(tile) == level).count()
        };
        if room(own) >= LEAST_ROOM_TILES {
            return own;
        }
        let levels = own.saturating_sub(STOREY_PIXELS)..=own.saturating_add(STOREY_PIXELS);
        levels.max_by_key(|&level| room(level) * if level > own { 1 } else { 2 }).unwrap_or(own)
    }

    fn index(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let (x, y) = (x - self.corner[0] * BLOCK_TILES, y - self.corner[1] * BLOCK_TILES);
        let inside =
            (0..COLUMNS * BLOCK_TILES).contains(&x) && (0..ROWS * BLOCK_TILES).contains(&y);
        inside.then(|| (y * COLUMNS * BLOCK_TILES + x) as usize)
    }
}

/// Reports the top of each triangle of a block, on each tile under it. Grass, flowers and pieces
/// whose height is not among `tops` are left out.
/// One level of detail is measured, so that every rung fights on the same spot.
pub(super) fn measure(
    land: &Land,
    block: [i32; 2],
    tops: RangeInclusive<u8>,
    mut found: impl FnMut([i32; 2], i8),
) {
    const TILE_STEPS: i32 = TILE_PIXELS * POSITION_STEPS as i32;
    let site = land.site(block[0], block[1]);
    for placement in
        site.region.placements_on(&site.instance).iter().filter(|one| one.once_replaced == 0)
    {
        let (bank, piece) = land.store.piece(site.region, placement);
        let bank = &land.store.banks[usize::from(bank)];
        let layer = Layer::ALL[usize::from(piece.layer)];
        if piece.details & 1 << Detail::Coarse as u8 == 0
            || !is_in_the_way(layer)
            || !tops.contains(&piece.max_y)
        {
            continue;
        }
        // A battle is seen from the south, over the stub of that wall.
        let sunk = land.room.filter(|_| layer == Layer::SouthWall).map_or(0, |it| it.fall as i16);
        let vertices = &bank.vertices()[piece.first_vertex as usize..];
        let indices = &bank.indices()[piece.first_index as usize..][..piece.index_count.into()];
        for triangle in indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| &vertices[usize::from(index)]);
            let tiles = |values: [i16; 3], block: i32| {
                let [a, b, c] =
                    values.map(|steps| i32::from(steps) + block * BLOCK_TILES * TILE_STEPS);
                let tile = |steps: i32| steps.div_euclid(TILE_STEPS);
                let (least, most) = (a.min(b).min(c), a.max(b).max(c));
                let (first, last) = (tile(least + TOLERANCE_STEPS), tile(most - TOLERANCE_STEPS));
                // A pole or a sail is too thin for that, and counts where its middle is.
                let middle = (least + most) / 2;
                if first > last && middle % TILE_STEPS != 0 {
                    tile(middle)..=tile(middle)
                } else {
                    first..=last
                }
            };
            let top = (a.y.max(b.y).max(c.y) / POSITION_STEPS as i16 - sunk).clamp(-127, 127) as i8;
            for y in tiles([a.z, b.z, c.z], block[1]) {
                tiles([a.x, b.x, c.x], block[0]).for_each(|x| found([x, y], top));
            }
        }
    }
}

/// A battle has no ceiling.
fn is_in_the_way(layer: Layer) -> bool {
    use Layer::*;
    !matches!(layer, Grass | Flowers | Ceiling | Overhead)
}
