//! The faces of a figure's voxels. A face may run on inside the figure, where nothing shows, so
//! there are few of them and no cracks between them.

use crate::schema::FigureColumn;
use alloc::{vec, vec::Vec};

/// The way that a face looks, for whoever sees the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
    Top,
    Bottom,
    Front,
    Back,
}

/// One side of a box, which reaches `depth` to the front and to the back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub side: Side,
    /// The left, top, right and bottom, in the picture's pixels.
    pub area: [u8; 4],
    pub depth: u8,
}

/// The depth of each square of `voxel` pixels.
struct Grid {
    depths: Vec<u8>,
    size: [usize; 2],
    pixels: [usize; 2],
    voxel: usize,
}

pub(super) fn of(columns: &[FigureColumn], width: u8, voxel: u8) -> Vec<Face> {
    let grid = Grid::new(columns, width.into(), voxel.into());
    let mut faces = Vec::new();
    grid.add_caps(&mut faces);
    for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
        grid.add_walls(side, &mut faces);
    }
    faces
}

impl Grid {
    /// A square that is not mostly inside the outline is left to the card.
    fn new(columns: &[FigureColumn], width: usize, voxel: usize) -> Self {
        let pixels = [width, columns.len() / width];
        let size = pixels.map(|count| count.div_ceil(voxel));
        let mut sums = vec![(0, 0); size[0] * size[1]];
        for (y, row) in columns.chunks(width).enumerate() {
            for (square, (inked, total)) in row.chunks(voxel).zip(&mut sums[y / voxel * size[0]..])
            {
                *inked += square.iter().filter(|column| column.depth > 0).count();
                *total += square.iter().map(|column| usize::from(column.depth)).sum::<usize>();
            }
        }
        let depth = |&(inked, total): &(usize, usize)| {
            if 4 * inked < 3 * voxel * voxel {
                return 0;
            }
            // Rounded down, so that no corner stands out from the body.
            (total / (inked * voxel) * voxel).max(voxel.div_ceil(3)) as u8
        };
        Self { depths: sums.iter().map(depth).collect(), size, pixels, voxel }
    }

    /// 0 outside the grid, which a step back from 0 wraps round to.
    fn depth(&self, [x, y]: [usize; 2]) -> u8 {
        if x < self.size[0] && y < self.size[1] { self.depths[y * self.size[0] + x] } else { 0 }
    }

    fn face(&self, side: Side, squares: [usize; 4], depth: u8) -> Face {
        let area =
            core::array::from_fn(|n| (squares[n] * self.voxel).min(self.pixels[n % 2]) as u8);
        Face { side, area, depth }
    }

    fn add_caps(&self, faces: &mut Vec<Face>) {
        let [across, down] = self.size;
        let mut is_capped = vec![false; self.depths.len()];
        for (left, top) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
            let depth = self.depth([left, top]);
            if depth == 0 || is_capped[top * across + left] {
                continue;
            }
            let is_inside = |x, y| self.depth([x, y]) >= depth;
            let is_due = |x, y| self.depth([x, y]) == depth && !is_capped[y * across + x];
            let columns = (left..across).take_while(|&x| is_inside(x, top));
            let right = columns.filter(|&x| is_due(x, top)).last().unwrap_or(left) + 1;
            let rows = (top..down).take_while(|&y| (left..right).all(|x| is_inside(x, y)));
            let due_rows = rows.filter(|&y| (left..right).any(|x| is_due(x, y)));
            let bottom = due_rows.last().unwrap_or(top) + 1;

            for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
                is_capped[y * across + x] |= self.depth([x, y]) == depth;
            }
            let sides = [Side::Front, Side::Back];
            faces.extend(sides.map(|side| self.face(side, [left, top, right, bottom], depth)));
        }
    }

    fn add_walls(&self, side: Side, faces: &mut Vec<Face>) {
        let is_upright = matches!(side, Side::Left | Side::Right);
        let step = if matches!(side, Side::Left | Side::Top) { -1 } else { 1 };
        let square = |line, along| if is_upright { [line, along] } else { [along, line] };
        let [lines, length] = square(self.size[0], self.size[1]);
        for line in 0..lines {
            let own = |along| self.depth(square(line, along));
            let beside = |along| self.depth(square(line.wrapping_add_signed(step), along));
            let mut first = 0;
            while first < length {
                let depth = own(first);
                let mut end = first + 1;
                if depth > beside(first) {
                    // It may pass through a deeper square, if that needs no wall of its own.
                    let fits = |&along: &usize| {
                        own(along) == depth || (depth..=beside(along)).contains(&own(along))
                    };
                    let run = (first..length).take_while(fits);
                    end = run.filter(|&along| beside(along) < depth).last().unwrap_or(first) + 1;
                    let ([left, top], [right, bottom]) =
                        (square(line, first), square(line + 1, end));
                    faces.push(self.face(side, [left, top, right, bottom], depth));
                }
                first = end;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a face covers the side of the voxel at a pixel, `z` from the middle.
    fn covers(face: &Face, side: Side, [x, y]: [u8; 2], z: u8) -> bool {
        let [left, top, right, bottom] = face.area;
        let reaches = if matches!(side, Side::Front | Side::Back) { z..=z } else { z..=u8::MAX };
        face.side == side
            && (left..right).contains(&x)
            && (top..bottom).contains(&y)
            && reaches.contains(&face.depth)
    }

    #[test]
    fn every_open_side_of_a_voxel_has_a_face_and_no_face_is_in_the_air() {
        for seed in 0..200u32 {
            let depth = |[x, y]: [u8; 2]| {
                let mixed = (seed * 36 + u32::from(y) * 6 + u32::from(x)).wrapping_mul(0x9e37_79b1);
                if x < 6 && y < 6 { (mixed.wrapping_mul(mixed >> 7) >> 30) as u8 } else { 0 }
            };
            let pixels = || (0..36).map(|n| [n % 6, n / 6]);
            let columns: Vec<_> =
                pixels().map(|at| FigureColumn { depth: depth(at), shades: 0 }).collect();
            let faces = of(&columns, 6, 1);
            for (at @ [x, y], z) in pixels().flat_map(|at| (1..4).map(move |z| (at, z))) {
                for (side, is_open) in [
                    (Side::Left, depth([x.wrapping_sub(1), y]) < z),
                    (Side::Right, depth([x + 1, y]) < z),
                    (Side::Top, depth([x, y.wrapping_sub(1)]) < z),
                    (Side::Bottom, depth([x, y + 1]) < z),
                    (Side::Front, depth(at) == z),
                    (Side::Back, depth(at) == z),
                ] {
                    let is_covered = faces.iter().any(|face| covers(face, side, at, z));
                    let is_solid = depth(at) >= z;
                    assert!(is_covered || !(is_solid && is_open), "{seed}: {side:?} of {at:?}");
                    assert!(is_solid || !is_covered, "{seed}: {side:?} over {at:?}");
                }
            }
        }
    }

    #[test]
    fn a_slab_has_six_faces_at_any_size_of_voxel() {
        let slab = [FigureColumn { depth: 4, shades: 0 }; 64];
        assert_eq!([1, 2, 4].map(|voxel| of(&slab, 8, voxel).len()), [6; 3]);
    }
}
