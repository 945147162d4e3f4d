//! Triangles as WebGL takes them. It has no base vertex, so indices count from the mesh's start.

use bytemuck::{Pod, Zeroable};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use voxelmon_core::pak::Bank;
use voxelmon_core::schema::{Piece, TexelBounds, Vertex};

/// Where each piece's indices start in a mesh, by its first vertex and first index in its bank.
pub type Places = BTreeMap<(u32, u32), u32>;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Corner {
    vertex: Vertex,
    bounds: TexelBounds,
}

impl From<&Vertex> for Corner {
    fn from(&vertex: &Vertex) -> Self {
        let Vertex { u, v, .. } = vertex;
        Self { vertex, bounds: TexelBounds { least_u: u, least_v: v, most_u: u, most_v: v } }
    }
}

#[derive(Default)]
pub struct Mesh {
    pub corners: Vec<Corner>,
    pub indices: Vec<u32>,
}

impl Mesh {
    /// A whole bank. Its pieces share runs of indices, which here they cannot.
    pub fn of(bank: &Bank) -> (Self, Places) {
        let corners = bank.vertices().iter().map(Corner::from).collect();
        let mut mesh = Self { corners, indices: Vec::new() };
        let mut pieces = bank.pieces().to_vec();
        // Of pieces that start at the same place, the longest stands for the rest.
        pieces.sort_by_key(|piece| Reverse(piece.index_count));
        let mut places = Places::new();
        for Piece { first_vertex, first_index, index_count, .. } in pieces {
            let indices = &bank.indices()[first_index as usize..][..index_count.into()];
            places
                .entry((first_vertex, first_index))
                .or_insert_with(|| mesh.join(indices, first_vertex));
        }
        (mesh, places)
    }

    pub fn clear(&mut self) {
        self.corners.clear();
        self.indices.clear();
    }

    /// Returns the place of the first new index.
    pub fn append(&mut self, vertices: &[Vertex], indices: &[u16]) -> u32 {
        let first_vertex = self.corners.len() as u32;
        self.corners.extend(vertices.iter().map(Corner::from));
        self.join(indices, first_vertex)
    }

    fn join(&mut self, indices: &[u16], first_vertex: u32) -> u32 {
        let place = self.indices.len() as u32;
        for triangle in indices.as_chunks::<3>().0 {
            let triangle = triangle.map(|index| first_vertex + u32::from(index));
            self.indices.extend(triangle);
            let ends = triangle.map(|index| self.corners[index as usize].vertex);
            for index in triangle {
                let TexelBounds { least_u, least_v, most_u, most_v } =
                    &mut self.corners[index as usize].bounds;
                for Vertex { u, v, .. } in ends {
                    (*least_u, *least_v) = (u.min(*least_u), v.min(*least_v));
                    (*most_u, *most_v) = (u.max(*most_u), v.max(*most_v));
                }
            }
        }
        place
    }
}
