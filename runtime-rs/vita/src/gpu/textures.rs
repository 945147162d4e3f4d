//! Pages in video memory, unswizzled, from the first time that each is drawn.

use super::device::{IN_FLIGHT, frames_shown};
use crate::{
    memory::{Arena, Block, Kind},
    sce::{self, Handle, Refusal},
};
use alloc::collections::BTreeMap;
use voxelmon_core::pak::Page;

const BYTES: usize = 64 << 20;
/// A frame starts with room for at least 64 of the largest pages.
const FRAME_BYTES: usize = 16 << 20;

/// A page is stored as squares of this many texels across and down.
const SQUARE: (usize, usize) = (16, 8);

#[derive(Clone, Copy)]
pub struct Texels {
    pub base: *mut u8,
    pub width: u32,
    pub height: u32,
}

struct Held {
    texels: Texels,
    revision: u32,
    /// The latest frame that reads it.
    frame: u32,
}

pub struct Textures {
    context: Handle,
    arena: Arena,
    /// By the page's id, its step, its size and its copy. A page that changes has several copies,
    /// which take turns, so that the one that is written is not one that the GPU is reading.
    held: BTreeMap<(u16, u32, u32, u32, u32), Held>,
    frame: u32,
}

impl Textures {
    pub fn new(context: Handle) -> Result<Textures, Refusal> {
        let arena = Arena::new(Block::mapped(Kind::Video, BYTES)?);
        Ok(Textures { context, arena, held: BTreeMap::new(), frame: 0 })
    }

    /// Call before each frame. When memory runs low, every page is forgotten.
    pub fn begin(&mut self, frame: u32) {
        self.frame = frame;
        if self.arena.spare_bytes() < FRAME_BYTES {
            self.wait_for_gpu();
            self.arena.clear();
            self.held.clear();
        }
    }

    pub fn get(&mut self, page: &Page, tick: u32) -> Option<Texels> {
        let (width, height) = (page.width(), page.height());
        let (revision, frame) = (page.revision(), self.frame);
        let key =
            (page.id(), page.frame_at(tick), width, height, revision % (IN_FLIGHT as u32 + 1));
        let texels = match self.held.get_mut(&key) {
            Some(held) if held.revision == revision => {
                held.frame = frame;
                return Some(held.texels);
            }
            Some(&mut Held { texels, frame: read_by, .. }) => {
                if read_by >= frames_shown() {
                    self.wait_for_gpu();
                }
                texels
            }
            None => Texels { base: self.arena.take((width * height) as usize)?, width, height },
        };
        // SAFETY: the memory is as large as the page, and the GPU is not reading it.
        unsafe { unswizzle(page.texels_at(tick), width as usize, texels.base) };
        self.held.insert(key, Held { texels, revision, frame });
        Some(texels)
    }

    fn wait_for_gpu(&self) {
        // SAFETY: pages are asked for only between scenes.
        unsafe { sce::sceGxmFinish(self.context) };
    }
}

/// Writes in order, which is what uncached memory is quick at.
///
/// # Safety
/// `into` has room for all the texels, and is aligned for words.
unsafe fn unswizzle(texels: &[u8], width: usize, into: *mut u8) {
    let lines: &[[u32; SQUARE.0 / 4]] = bytemuck::cast_slice(texels);
    let bands = lines.chunks(width / SQUARE.0 * SQUARE.1);
    let rows =
        bands.flat_map(|band| (0..SQUARE.1).map(move |row| band[row..].iter().step_by(SQUARE.1)));
    for (index, line) in rows.flatten().enumerate() {
        // SAFETY: the caller's promise.
        unsafe { into.cast::<[u32; 4]>().add(index).write(*line) };
    }
}
