use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use voxelmon_core::schema::{REMOTE_FOLDER, REMOTE_RING, REMOTE_WISH, VIDEO_TICK_BYTES, Wish};
use voxelmon_core::video::{Ring, RingFiles, VideoTransport};

struct Files {
    folder: PathBuf,
    ring: Option<File>,
}

impl RingFiles for Files {
    fn reopen(&mut self) {
        self.ring = File::open(self.folder.join(REMOTE_RING)).ok();
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        self.ring.as_mut().is_some_and(|ring| {
            ring.seek(SeekFrom::Start(offset.into())).and_then(|_| ring.read_exact(into)).is_ok()
        })
    }

    fn write_wish(&mut self, wish: &Wish) {
        // It fails when the sender has gone, which the plane finds out by itself.
        let _ = fs::write(self.folder.join(REMOTE_WISH), bytemuck::bytes_of(wish));
    }
}

/// Reads as much in a tick as a console does.
pub struct RingTransport {
    files: Files,
    ring: Ring,
    bytes: [u8; VIDEO_TICK_BYTES as usize],
}

impl RingTransport {
    pub fn new(parent: &Path) -> Self {
        let files = Files { folder: parent.join(REMOTE_FOLDER), ring: None };
        Self { files, ring: Ring::default(), bytes: [0; _] }
    }
}

impl VideoTransport for RingTransport {
    fn exchange(&mut self, wish: &Wish) -> &[u8] {
        let count = self.ring.poll(&mut self.files, wish, &mut self.bytes);
        &self.bytes[..count]
    }

    fn disconnect(&mut self) {
        (self.ring, self.files.ring) = Default::default();
    }

    fn advice(&self) -> &str {
        "On your computer:\n./run remote"
    }
}
