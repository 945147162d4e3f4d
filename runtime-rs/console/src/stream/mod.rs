//! The pak, read and checked on the I/O thread. The whole joined world streams in during the
//! first seconds, so that walking never waits. A room is read during the fade that leads to it.

mod pool;

use crate::{
    Firmware,
    fault::Fault,
    file::{File, Folder},
    io_job::{IoJob, Work},
    stopwatch::Stopwatch,
};
use alloc::{vec, vec::Vec};
use arrayvec::ArrayVec;
use pool::{Pool, SectionRead};
use voxelmon_core::{
    Error,
    pak::{Directory, Section, Source, is_packed, needs_of},
    schema::{SectionEntry, SectionKind},
};

const NAME: &str = "game.vxpak";
/// What is needed at once waits for one batch, so a batch ends at either limit.
const BATCH_SECTIONS: usize = 8;
const BATCH_BYTES: u32 = 128 << 10;
const MOST_WISHES: usize = 32;

struct PakFile<F: Firmware>(File<F>);

impl<F: Firmware> Source for PakFile<F> {
    fn length(&mut self) -> u32 {
        self.0.bytes
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        self.0.read_at(offset, into).is_ok()
    }
}

struct Reader<F: Firmware> {
    file: PakFile<F>,
    /// Room for the largest packed section, as it is stored.
    packed: Vec<u8>,
    reads: ArrayVec<SectionRead, BATCH_SECTIONS>,
}

impl<F: Firmware> Work for Reader<F> {
    fn run(&mut self) {
        for read in &mut self.reads {
            read.outcome = read.section.fill(&read.entry, &mut self.file, &mut self.packed);
        }
    }
}

pub struct Stream<F: Firmware> {
    entries: Vec<SectionEntry>,
    pool: Pool,
    /// What the expected map needs, the last first, and whether that one has been ordered.
    wishes: ArrayVec<(SectionKind, u16), MOST_WISHES>,
    is_wish_ordered: bool,
    reader: IoJob<F, Reader<F>>,
    waited_micros: u32,
}

impl<F: Firmware> Stream<F> {
    /// The pak must be the one that the guest was packaged with.
    pub fn open(directory_crc: u32) -> Result<Self, Fault> {
        let file = File::open(Folder::Game, NAME).map_err(|why| Fault::Unreadable(NAME, why))?;
        let mut file = PakFile(file);
        let Directory { entries, crc } = Directory::read(&mut file)?;
        if crc != directory_crc {
            return Err(Fault::PakFromAnotherBuild);
        }
        let packed = entries.iter().filter(|entry| is_packed(entry)).map(|e| e.stored_bytes);
        let packed = vec![0; packed.max().unwrap_or(0) as usize];
        let reader = IoJob::new(Reader { file, packed, reads: ArrayVec::new() });
        let (pool, wishes) = (Pool::new(&entries)?, ArrayVec::new());
        Ok(Self { entries, pool, wishes, is_wish_ordered: false, reader, waited_micros: 0 })
    }

    /// Starts on the largest of the sections that `read_ahead` would come to.
    pub fn read_largest(&mut self) {
        let reads = &mut self.reader.wait().reads;
        reads.extend(core::iter::from_fn(|| self.pool.read_largest()).take(BATCH_SECTIONS));
        self.reader.send();
    }

    /// Has a map and all that it needs read before anything else.
    pub fn expect(&mut self, map: u16) {
        self.wishes.clear();
        self.wishes.push((SectionKind::Map, map));
        self.is_wish_ordered = false;
    }

    /// Each wish is ordered at most once. One that fails is dropped, and waited for when needed.
    fn read_wanted(&mut self) -> Option<SectionRead> {
        loop {
            let (kind, id) = self.wishes.pop()?;
            let was_ordered = core::mem::take(&mut self.is_wish_ordered);
            let Some(entry) = self.entries.iter().find(|e| (e.kind, e.id) == (kind as u16, id))
            else {
                continue;
            };
            if let Some(read) = self.pool.touch(entry) {
                read.into_iter().flat_map(needs_of).for_each(|need| _ = self.wishes.try_push(need));
            } else if !was_ordered {
                self.wishes.push((kind, id));
                self.is_wish_ordered = true;
                return self.pool.read(entry);
            }
        }
    }

    /// Call it every tick: it takes in what has been read, and asks for more.
    pub fn read_ahead(&mut self) {
        let Some(reader) = self.reader.get() else { return };
        // What failed is read again when it is needed, and the error is given then.
        reader.reads.drain(..).for_each(|read| _ = self.pool.finish(read));
        let wish = self.read_wanted();
        let reader = self.reader.wait();
        let mut bytes = if wish.is_some() { BATCH_BYTES } else { 0 };
        reader.reads.extend(wish);
        while bytes < BATCH_BYTES && !reader.reads.is_full() {
            let Some(read) = self.pool.read_ahead() else { break };
            bytes += read.entry.bytes;
            reader.reads.push(read);
        }
        if !reader.reads.is_empty() {
            self.reader.send();
        }
    }

    /// How long the game has waited for sections since the last call.
    pub fn take_waited_micros(&mut self) -> u32 {
        core::mem::take(&mut self.waited_micros)
    }

    fn wait_for(&mut self, entry: &SectionEntry) -> Result<Section, Error> {
        self.reader.wait().reads.drain(..).for_each(|read| _ = self.pool.finish(read));
        loop {
            if let Some(section) = self.pool.take(entry) {
                return Ok(section);
            }
            let read = self.pool.demand(entry)?;
            self.reader.wait().reads.push(read);
            self.reader.send();
            self.reader.wait().reads.drain(..).try_for_each(|read| self.pool.finish(read))?;
        }
    }
}

impl<F: Firmware> Source for Stream<F> {
    fn length(&mut self) -> u32 {
        self.reader.wait().file.length()
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        self.reader.wait().file.read(offset, into)
    }

    fn section(&mut self, entry: &SectionEntry) -> Result<Section, Error> {
        if let Some(section) = self.pool.take(entry) {
            return Ok(section);
        }
        let mut watch = Stopwatch::<F>::start();
        let section = self.wait_for(entry);
        self.waited_micros += watch.lap();
        section
    }

    fn release(&mut self, section: Section) {
        self.pool.give_back(section);
    }
}
