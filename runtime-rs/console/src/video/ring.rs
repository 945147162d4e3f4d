use super::Load;
use crate::{
    Firmware,
    errand::{Errand, Work},
    file::{self, Access, File, Folder, Name},
};
use core::marker::PhantomData;
use voxelmon_core::{
    schema::{REMOTE_FOLDER, REMOTE_RING, REMOTE_WISH, Wish},
    video::{Courier, Ring, RingFiles},
};

/// Beside the save, which under an emulator is on the computer's disk; or over USB.
const PLACES: [&str; 2] = ["", "host0:/"];

fn path(place: &str, file: &str) -> Name {
    file::name(format_args!("{place}{REMOTE_FOLDER}/{file}"))
}

struct Files<F: Firmware> {
    ring: Option<(&'static str, File<F>)>,
    unwritten: Option<Note<F>>,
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
        self.unwritten = self.ring.as_ref().map(|(place, _)| Note(place, *wish, PhantomData));
    }
}

/// A wish, and the place to write it. Writing is slow, and a visit that overran its tick would lose
/// all of the next, so this is an errand of its own that follows a visit.
struct Note<F>(&'static str, Wish, PhantomData<fn() -> F>);

impl<F: Firmware> Work for Note<F> {
    fn run(&mut self) {
        let Self(place, wish, _) = self;
        // It fails when the sender has gone, which the plane finds out by itself.
        let _ =
            file::jot::<F>(&path(place, REMOTE_WISH), Access::WriteAnew, bytemuck::bytes_of(wish));
    }
}

struct Visit<F: Firmware> {
    files: Files<F>,
    ring: Ring,
    wish: Wish,
    load: Load,
}

impl<F: Firmware> Work for Visit<F> {
    fn run(&mut self) {
        self.load.filled = self.ring.visit(&mut self.files, &self.wish, &mut self.load.room);
    }
}

/// Reads a sender's ring file: each tick brings what the tick before went for.
pub struct RingCourier<F: Firmware> {
    errand: Errand<F, Visit<F>>,
    note: Errand<F, Note<F>>,
    delivered: Load,
    /// The latest visit was for a plane that has since closed.
    is_stale: bool,
}

impl<F: Firmware> Default for RingCourier<F> {
    fn default() -> Self {
        let (ring, wish) = Default::default();
        let visit =
            Visit { files: Files { ring: None, unwritten: None }, ring, wish, load: Load::new() };
        let note = Errand::new(Note("", wish, PhantomData));
        Self { errand: Errand::new(visit), note, delivered: Load::new(), is_stale: false }
    }
}

impl<F: Firmware> Courier for RingCourier<F> {
    fn exchange(&mut self, wish: &Wish) -> &[u8] {
        let Some(visit) = self.errand.get() else { return &[] };
        if core::mem::take(&mut self.is_stale) {
            (visit.ring, visit.files.unwritten, visit.load.filled) = Default::default();
        }
        core::mem::swap(&mut visit.load, &mut self.delivered);
        visit.wish = *wish;
        let noted =
            self.note.get().and_then(|note| visit.files.unwritten.take().map(|new| *note = new));
        self.errand.send();
        if noted.is_some() {
            self.note.send();
        }
        self.delivered.bytes()
    }

    fn hang_up(&mut self) {
        self.is_stale = true;
    }

    fn advice(&self) -> &str {
        "Start the game from PSPLINK.\nIn the folder that is host0:\n./run remote"
    }
}
