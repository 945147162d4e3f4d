//! Lists the cooked pieces that the camera can see.

use super::Pass;
use super::frame::{BEDROCK, DrawGroup, Entry, Frame};
use super::land::{BLOCK_PIXELS, Land, Site};
use crate::schema::{FAR_DEPTH, Layer, MAX_OVERHANG_PIXELS, Piece, Placement, Rung};

/// No block farther than this from the eye's, in any direction, can be in view.
const REACH_BLOCKS: i32 = (FAR_DEPTH + MAX_OVERHANG_PIXELS) as i32 / BLOCK_PIXELS + 2;

/// Goes from south to north, which is roughly front to back, so that little is drawn twice.
pub(super) fn list(frame: &mut Frame, land: &Land, rung: Rung) {
    let camera = frame.camera;
    let [eye_x, _, eye_y] = camera.eye.map(|pixel| (pixel as i32).div_euclid(BLOCK_PIXELS));
    let sees = |[west, east]: [i32; 2], block_y: i32, top: u8| {
        let overhang = MAX_OVERHANG_PIXELS as i32;
        let near_edge = |block: i32| (block * BLOCK_PIXELS - overhang) as f32;
        let far_edge = |block: i32| ((block + 1) * BLOCK_PIXELS + overhang) as f32;
        let min = [near_edge(west), BEDROCK, near_edge(block_y)];
        camera.sees(min, [far_edge(east), top.into(), far_edge(block_y)])
    };

    for block_y in (eye_y - REACH_BLOCKS..=eye_y + REACH_BLOCKS).rev() {
        let in_reach = |block_x: &i32| sees([*block_x; 2], block_y, u8::MAX);
        let westwards = (eye_x - REACH_BLOCKS..eye_x).rev().take_while(in_reach);
        let eastwards = (eye_x..=eye_x + REACH_BLOCKS).take_while(in_reach);
        for block_x in eastwards.chain(westwards) {
            let site = land.site(block_x, block_y);
            if sees([block_x; 2], block_y, site.instance.top) {
                list_site(frame, land, rung, &site, [block_x, block_y], [0; 3]);
            }
        }
    }

    // A vessel may be in view when its berth is not.
    if land.sailed() != 0 {
        for block in land.blocks() {
            let site = land.site(block[0], block[1]);
            list_site(frame, land, rung, &site, block, [land.sailed(), 0, 0]);
        }
    }

    // A pixel to the north, so that the walls that it shares with the block in its place are hidden.
    for (site, block, depth) in land.sunken() {
        list_site(frame, land, rung, &site, block, [0, -depth, -1]);
    }
}

/// Lists a block's pieces, shifted by some pixels. Only vessels go east, and only as far as they sailed.
fn list_site(
    frame: &mut Frame,
    land: &Land,
    rung: Rung,
    site: &Site,
    block: [i32; 2],
    [east, up, south]: [i32; 3],
) {
    let replaced = land.replaced_neighbours(block[0], block[1]);
    let origin = [block[0] * BLOCK_PIXELS + east, up, block[1] * BLOCK_PIXELS + south];
    let placed = |x: i8, y: i32, z: i8| {
        [origin[0] + i32::from(x), up + y, origin[2] + i32::from(z)].map(|pixel| pixel as f32)
    };

    for placement in site.map.placements_on(&site.instance) {
        let Some((bank_index, bank)) =
            land.store.bank(site.map.banks()[usize::from(placement.bank)])
        else {
            continue;
        };
        let piece = &bank.pieces()[usize::from(placement.piece)];
        let moved = if piece.layer == Layer::Vessel as u8 { land.sailed() } else { 0 };
        if piece.details & 1 << rung.detail == 0
            || moved != east
            || !applies(placement, replaced)
            || piece.max_y > site.tallest
        {
            continue;
        }
        let min = placed(piece.min_x, piece.min_y.into(), piece.min_z);
        let max = placed(piece.max_x, piece.max_y.into(), piece.max_z);
        if !frame.camera.sees(min, max) {
            continue;
        }

        let (group, pass) = match Layer::ALL[usize::from(piece.layer)] {
            Layer::Terrain | Layer::Vessel => (DrawGroup::Terrain, Pass::Solid),
            Layer::Water => (DrawGroup::Water, Pass::Solid),
            Layer::Cutout => (DrawGroup::Cutouts, Pass::Cutout),
            Layer::Grass => (DrawGroup::Grass, Pass::Cutout),
            Layer::Flowers => (DrawGroup::Flowers, Pass::Cutout),
        };
        let entry = Entry {
            pass,
            bank: Some(bank_index as u16),
            first_vertex: piece.first_vertex,
            first_index: piece.first_index,
            vertex_count: piece.vertex_count,
            index_count: index_count(piece, rung, frame.camera.eye[2] >= max[2]),
            origin,
            page: Some(piece.page),
            palette: site.instance.palette.into(),
            subject: false,
        };
        frame.push(group, entry);
    }
}

fn applies(placement: &Placement, replaced: u8) -> bool {
    placement.while_intact & replaced == 0
        && (placement.once_replaced == 0 || placement.once_replaced & replaced != 0)
}

/// How much of a piece is submitted. Tufts are ordered so that any first few are evenly spread.
fn index_count(piece: &Piece, rung: Rung, seen_from_south: bool) -> u16 {
    if piece.layer == Layer::Grass as u8 {
        let tufts = u32::from(piece.index_count / 6);
        (tufts * rung.grass).div_ceil(256) as u16 * 6
    } else if seen_from_south {
        piece.south_index_count
    } else {
        piece.index_count
    }
}
