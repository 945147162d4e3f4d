//! The video plane's sources. Their reading is done as I/O jobs, so no frame waits for it.

mod clips;
mod ring;

pub(crate) use clips::Clips;
pub use ring::RingTransport;

use alloc::{boxed::Box, vec};
use voxelmon_core::schema::VIDEO_TICK_BYTES;

/// Room for a tick's reading, and how much of it is filled.
struct Load {
    room: Box<[u8; VIDEO_TICK_BYTES as usize]>,
    filled: usize,
}

impl Load {
    fn new() -> Self {
        let room = vec![0; VIDEO_TICK_BYTES as usize].try_into().expect("it is that long");
        Self { room, filled: 0 }
    }

    fn bytes(&self) -> &[u8] {
        &self.room[..self.filled]
    }
}
