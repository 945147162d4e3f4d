//! The upright pictures of people and fighters, turned to the light or to the eye.

use super::palettes;
use crate::commands::{Commands, place};
use std::array::from_fn;
use voxelmon_core::Point;
use voxelmon_core::draw::{DrawList, Standee};
use voxelmon_core::schema::{Material, POSITION_STEPS, Vertex};

/// `across` is the level way from a picture's left to its right.
pub fn draw_standees(list: &DrawList, material: Material, across: Point, commands: &mut Commands) {
    for alike in list.standees().chunk_by(|a, b| a.page == b.page) {
        let origin = alike[0].feet.map(|pixel| pixel as i32);
        let vertices: Vec<_> = alike.iter().flat_map(|one| corners(one, across, origin)).collect();
        let quads = (0..vertices.len() as u16).step_by(4);
        let indices: Vec<_> = quads.flat_map(|at| [0, 1, 2, 0, 2, 3].map(|n| at + n)).collect();
        let run = commands.transient(&vertices, &indices);
        let page = commands.page(list.page(alike[0].page), list.tick);
        let row = palettes::send(list, alike[0].palette, commands);
        commands.draw(material, run, page, place(origin, row));
    }
}

fn corners(standee: &Standee, across: Point, origin: [i32; 3]) -> [Vertex; 4] {
    let &Standee { feet, size: [width, height], texels: [left, top, right, bottom], .. } = standee;
    [
        (-0.5, 1.0, left, top),
        (-0.5, 0.0, left, bottom),
        (0.5, 0.0, right, bottom),
        (0.5, 1.0, right, top),
    ]
    .map(|(side, up, u, v)| {
        let [x, y, z] = from_fn(|n| {
            let offset = across[n] * side * width + [0.0, up * height, 0.0][n];
            ((feet[n] - origin[n] as f32 + offset) * POSITION_STEPS as f32).round() as i16
        });
        Vertex { u, v, light: u32::MAX, x, y, z, spare: 0 }
    })
}
