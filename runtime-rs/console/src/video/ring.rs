use super::Load;
use crate::{
    Firmware,
    file::{self, Access, File, Folder, Name},
    io_job::{IoJob, Work},
};
use core::marker::PhantomData;
use voxelmon_core::{
    schema::{REMOTE_FOLDER, REMOTE_RING, REMOTE_WISH, Wish},
    video::{Ring, RingFiles, VideoTransport},
};

/// Beside the save, which under an emulator is on the computer's disk; or over USB.
const PLACES: [&str; 2] = ["", "host0:/"];

fn path(place: &str, file: &str) -> Name {
    file::name(format_args!("{place}{REMOTE_FOLDER}/{file}"))
}

struct Files<F: Firmware> {
    ring: Option<(&'static str, File<F>)>,
    unwritten: Option<WishWrite<F>>,
}

impl<F: Firmware> RingFiles for Files<F> {
    fn reopen(&mut self) {
        self.ring = None;
        self.ring = PLACES.into_iter().find_map(|place| {
            Some((place, File::open(Folder::Data, &path(place, REMOTE_RING)).ok()?))
        });
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        self.ring.as_ref().is_some_and(|(_, ring)| ring.try_read_at(offset, into).is_ok())
    }

    fn write_wish(&mut self, wish: &Wish) {
        self.unwritten = self.ring.as_ref().map(|(place, _)| WishWrite(place, *wish, PhantomData));
    }
}

/// A wish, and the place to write it. Writing is slow, and a poll that overran its tick would lose
/// all of the next, so this is an I/O job of its own that follows a poll.
struct WishWrite<F>(&'static str, Wish, PhantomData<fn() -> F>);

impl<F: Firmware> Work for WishWrite<F> {
    fn run(&mut self) {
        let Self(place, wish, _) = self;
        // It fails when the sender has gone, which the plane finds out by itself.
        let _ = file::write_in_place::<F>(
            &path(place, REMOTE_WISH),
            Access::WriteAnew,
            bytemuck::bytes_of(wish),
        );
    }
}

struct Poll<F: Firmware> {
    files: Files<F>,
    ring: Ring,
    wish: Wish,
    load: Load,
}

impl<F: Firmware> Work for Poll<F> {
    fn run(&mut self) {
        self.load.filled = self.ring.poll(&mut self.files, &self.wish, &mut self.load.room);
    }
}

/// Reads a sender's ring file: each tick brings what the tick before went for.
pub struct RingTransport<F: Firmware> {
    job: IoJob<F, Poll<F>>,
    wish_write: IoJob<F, WishWrite<F>>,
    delivered: Load,
    /// The latest poll was for a plane that has since closed.
    is_stale: bool,
}

impl<F: Firmware> Default for RingTransport<F> {
    fn default() -> Self {
        let (ring, wish) = Default::default();
        let poll =
            Poll { files: Files { ring: None, unwritten: None }, ring, wish, load: Load::new() };
        let wish_write = IoJob::new(WishWrite("", wish, PhantomData));
        Self { job: IoJob::new(poll), wish_write, delivered: Load::new(), is_stale: false }
    }
}

impl<F: Firmware> VideoTransport for RingTransport<F> {
    fn exchange(&mut self, wish: &Wish) -> &[u8] {
        let Some(poll) = self.job.get() else { return &[] };
        if core::mem::take(&mut self.is_stale) {
            (poll.ring, poll.files.unwritten, poll.load.filled) = Default::default();
        }
        core::mem::swap(&mut poll.load, &mut self.delivered);
        poll.wish = *wish;
        let is_due = self
            .wish_write
            .get()
            .and_then(|wish_write| poll.files.unwritten.take().map(|new| *wish_write = new));
        self.job.send();
        if is_due.is_some() {
            self.wish_write.send();
        }
        self.delivered.bytes()
    }

    fn disconnect(&mut self) {
        self.is_stale = true;
    }

    fn advice(&self) -> &str {
        "Start the game from PSPLINK.\nIn the folder that is host0:\n./run remote"
    }
}
