//! Video memory: two frame buffers, of which one is on show, the depth buffer, and what is spare.

use crate::system::sce;
use alloc::vec::Vec;
use voxelmon_core::schema::{SCREEN_HEIGHT, SCREEN_WIDTH};

pub const WIDTH: usize = SCREEN_WIDTH as usize;
pub const HEIGHT: usize = SCREEN_HEIGHT as usize;
/// Pixels from one row to the next, in every buffer.
pub const STRIDE: usize = 512;

const VIDEO_MEMORY: usize = 0x0400_0000;
/// The same memory, around the CPU's cache.
const UNCACHED: usize = 0x4000_0000;
const FRAME_BYTES: usize = STRIDE * HEIGHT * 4;
pub const DEPTH_OFFSET: usize = 2 * FRAME_BYTES;
const SPARE_OFFSET: usize = DEPTH_OFFSET + STRIDE * HEIGHT * 2;
const SPARE_BYTES: usize = (2 << 20) - SPARE_OFFSET;

const RGBA_8888: i32 = 3;
const AT_NEXT_BLANK: i32 = 1;

/// One of the two frame buffers.
#[derive(Clone, Copy)]
pub struct Frame {
    /// From the start of video memory.
    pub offset: usize,
}

impl Frame {
    pub const FIRST: Frame = Frame { offset: 0 };

    pub fn other(self) -> Frame {
        Frame { offset: FRAME_BYTES - self.offset }
    }

    fn pixel(self, x: usize, y: usize) -> *mut u32 {
        assert!(x < WIDTH && y < HEIGHT);
        ((UNCACHED | VIDEO_MEMORY) + self.offset + (y * STRIDE + x) * 4) as *mut u32
    }

    pub fn set(self, x: usize, y: usize, rgba: u32) {
        // SAFETY: the address is in video memory, which no Rust value occupies.
        unsafe { self.pixel(x, y).write_volatile(rgba) }
    }

    /// The picture as opaque RGBA bytes.
    pub fn read(self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(WIDTH * HEIGHT * 4);
        for y in 0..HEIGHT {
            for x in 0..WIDTH {
                // SAFETY: as in `set`.
                let pixel = unsafe { self.pixel(x, y).read_volatile() };
                bytes.extend_from_slice(&(pixel | 0xff00_0000).to_le_bytes());
            }
        }
        bytes
    }

    /// Puts this buffer on the screen from the next vertical blank.
    pub fn show(self) {
        let pixels = (VIDEO_MEMORY + self.offset) as *const u32;
        // SAFETY: a whole frame buffer lies at this address.
        unsafe { sce::sceDisplaySetFrameBuf(pixels, STRIDE, RGBA_8888, AT_NEXT_BLANK) };
    }
}

/// The video memory that no buffer takes, through the CPU's cache.
///
/// # Safety
/// Call it once.
pub unsafe fn spare_memory() -> &'static mut [u8] {
    // SAFETY: it is video memory, and nothing else refers to this part.
    unsafe {
        core::slice::from_raw_parts_mut((VIDEO_MEMORY + SPARE_OFFSET) as *mut u8, SPARE_BYTES)
    }
}

pub fn switch_on() {
    sce::sceDisplaySetMode(0, WIDTH, HEIGHT);
}

/// How many vertical blanks there have been.
pub fn blank_count() -> u32 {
    sce::sceDisplayGetVcount()
}

/// Returns once `blank_count` is so many past `count`, which it may be already.
pub fn wait_for_blanks(blanks: u32, count: u32) {
    while blank_count().wrapping_sub(count) < blanks {
        sce::sceDisplayWaitVblankStart();
    }
}
