//! Reads a sender's ring file, on whatever thread a host may wait on.

use crate::schema::{RING_BYTES, RING_MAGIC, RingHeader, VIDEO_TICK_BYTES, VIDEO_VERSION, Wish};
use bytemuck::bytes_of_mut;

const HEADER_BYTES: u32 = size_of::<RingHeader>() as u32;
/// A file that has been quiet this long may have been replaced. One that is missing may have come.
const REOPEN_AFTER_POLLS: u32 = 20;

/// The two files in a sender's folder.
pub trait RingFiles {
    /// Opens the ring afresh, if it is there.
    fn reopen(&mut self);
    /// Fills `into` from the ring, and says whether it could.
    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool;
    /// Replaces the wish file's contents, now or soon.
    fn write_wish(&mut self, wish: &Wish);
}

/// How much of a sender's stream has been read, and how much there was at the latest look.
#[derive(Clone, Copy)]
struct Place {
    epoch: u32,
    read: u32,
    written: u32,
}

impl Place {
    fn unread(self) -> u32 {
        self.written.wrapping_sub(self.read)
    }
}

#[derive(Default)]
pub struct Ring {
    place: Option<Place>,
    wished: Option<Wish>,
    /// It is 1 after a poll that brought bytes.
    quiet_polls: u32,
}

impl Ring {
    /// Passes on the wish if it is new, and returns how many bytes of the stream it put in `into`.
    pub fn poll(
        &mut self,
        files: &mut impl RingFiles,
        wish: &Wish,
        into: &mut [u8; VIDEO_TICK_BYTES as usize],
    ) -> usize {
        if self.quiet_polls.is_multiple_of(REOPEN_AFTER_POLLS) {
            files.reopen();
        }
        let bytes = self.read(files, wish, into).unwrap_or(0);
        self.quiet_polls = if bytes == 0 { self.quiet_polls.wrapping_add(1) } else { 1 };
        bytes
    }

    fn read(&mut self, files: &mut impl RingFiles, wish: &Wish, into: &mut [u8]) -> Option<usize> {
        let place = match self.place {
            Some(place) if place.unread() >= VIDEO_TICK_BYTES && self.quiet_polls == 1 => place,
            _ => self.catch_up(files)?,
        };
        if self.wished.replace(*wish) != Some(*wish) {
            files.write_wish(wish);
        }

        let start = place.read % RING_BYTES;
        let bytes = place.unread().min(RING_BYTES - start).min(VIDEO_TICK_BYTES - HEADER_BYTES);
        (bytes > 0 && files.read(HEADER_BYTES + start, &mut into[..bytes as usize]))
            .then_some(())?;
        self.place = Some(Place { read: place.read.wrapping_add(bytes), ..place });
        Some(bytes as usize)
    }

    /// Reads the header. A new sender, or one that has lapped the reader, is joined where it is.
    fn catch_up(&mut self, files: &mut impl RingFiles) -> Option<Place> {
        let mut header = RingHeader::default();
        files.read(0, bytes_of_mut(&mut header)).then_some(())?;
        let RingHeader { magic, version, epoch, written } = header;
        (magic == RING_MAGIC && version == VIDEO_VERSION).then_some(())?;

        let read = match self.place {
            Some(old) if old.epoch == epoch && written.wrapping_sub(old.read) <= RING_BYTES => {
                old.read
            }
            _ => {
                self.wished = None;
                written
            }
        };
        Some(*self.place.insert(Place { epoch, read, written }))
    }
}
