//! Replays a clip, round and round: a packet a tick, from bytes that were read well ahead.

use super::library::{ClipSource, Request};
use super::packet::PacketBuffer;
use super::picture::Picture;
use crate::SoundFrame;
use crate::scene::Problem;
use crate::schema::{
    CLIP_ENTRY_TICKS, CLIP_HEAD_BYTES, CLIP_MAGIC, CLIP_SECTOR_BYTES, CLIP_TICK_FRAMES, ClipHeader,
    PACKET_CHECKED_FROM, READ_AHEAD_BYTES, VIDEO_TICK_BYTES, VIDEO_VERSION,
};
use alloc::{string::String, vec::Vec};
use bytemuck::pod_read_unaligned;

/// Playing starts, and starts again after running dry, when no more than this is left to fill.
const ROOM_TO_START: usize = READ_AHEAD_BYTES as usize / 4;
/// A clip of a few ticks is read a few sectors at a time, and would take seconds to fill that.
const MOST_READS_TO_START: u32 = 16;

struct Head {
    header: ClipHeader,
    entries: Vec<u32>,
}

impl Head {
    fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let header: ClipHeader = pod_read_unaligned(&bytes[..size_of::<ClipHeader>()]);
        let check = |holds: bool, problem| if holds { Ok(()) } else { Err(problem) };
        check(header.magic == CLIP_MAGIC, "it is not a clip")?;
        check(header.version == VIDEO_VERSION, "it is of another version")?;
        let crc = crc32fast::hash(&bytes[PACKET_CHECKED_FROM as usize..]);
        check(crc == header.crc, "its head fails its checksum")?;

        let count = header.ticks.div_ceil(CLIP_ENTRY_TICKS) as usize;
        let table = bytes[CLIP_SECTOR_BYTES as usize..].as_chunks().0.iter().take(count);
        let entries: Vec<u32> = table.map(|word| u32::from_le_bytes(*word)).collect();
        let bounds = || entries.iter().chain([&header.bytes]);
        let is_laid_out = entries.first() == Some(&CLIP_HEAD_BYTES)
            && bounds().is_sorted_by(|before, after| before < after)
            && bounds().all(|offset| offset.is_multiple_of(CLIP_SECTOR_BYTES));
        check(entries.len() == count && is_laid_out, "its entry table is wrong")?;
        Ok(Self { header, entries })
    }
}

pub(super) struct Clip {
    pub file: String,
    pub buffer: PacketBuffer,
    pub picture: Picture,
    pub sound: Vec<SoundFrame>,
    pub problem: Option<Problem>,
    head: Option<Head>,
    /// Where the next read starts, and its length once the clip source has taken it on.
    offset: u32,
    asked: Option<u32>,
    /// How many reads have come in while it was not playing.
    reads_in_hand: Option<u32>,
    /// The tick of the clip that plays next.
    next: u32,
}

impl Clip {
    pub fn new(file: &str) -> Self {
        Self {
            file: file.into(),
            buffer: PacketBuffer::new(),
            picture: Picture::new(),
            sound: Vec::with_capacity(CLIP_TICK_FRAMES as usize),
            problem: None,
            head: None,
            offset: 0,
            asked: None,
            reads_in_hand: Some(0),
            next: 0,
        }
    }

    /// How far it has played, and its length, in ticks.
    pub fn progress(&self) -> [u32; 2] {
        [self.next, self.head.as_ref().map_or(0, |head| head.header.ticks)]
    }

    /// Goes to the start of another entry.
    pub fn skip(&mut self, by: i32) {
        let Some(Head { entries, .. }) = &self.head else { return };
        let count = entries.len() as i32;
        let entry = ((self.next / CLIP_ENTRY_TICKS) as i32 + by % count).max(0) % count;
        (self.offset, self.next) = (entries[entry as usize], entry as u32 * CLIP_ENTRY_TICKS);
        (self.asked, self.reads_in_hand) = (None, Some(0));
        self.buffer.clear();
    }

    pub fn tick(&mut self, clip_source: &mut dyn ClipSource) {
        self.sound.clear();
        if self.problem.is_none() {
            self.problem = self.read_ahead(clip_source).and_then(|()| self.play()).err();
        }
    }

    fn read_ahead(&mut self, clip_source: &mut dyn ClipSource) -> Result<(), Problem> {
        if let Some(asked) = self.asked {
            let Some(bytes) = clip_source.collect() else { return Ok(()) };
            if bytes.len() != asked as usize {
                return Err("it is cut short, or cannot be read");
            }
            match self.head {
                Some(_) => self.buffer.add(bytes),
                None => self.head = Some(Head::parse(bytes)?),
            }
            (self.asked, self.offset) = (None, self.offset + asked);
            self.reads_in_hand.iter_mut().for_each(|reads| *reads += 1);
        }

        let end = self.head.as_ref().map_or(CLIP_HEAD_BYTES, |head| head.header.bytes);
        if self.offset == end {
            self.offset = CLIP_HEAD_BYTES;
        }
        let (offset, bytes) = (self.offset, VIDEO_TICK_BYTES.min(end - self.offset));
        let fits = self.buffer.room() >= bytes as usize;
        if fits && clip_source.ask(Request::Read { file: &self.file, offset, bytes }) {
            self.asked = Some(bytes);
        }
        Ok(())
    }

    fn play(&mut self) -> Result<(), Problem> {
        let Some(head) = &self.head else { return Ok(()) };
        let is_filling = |reads| reads < MOST_READS_TO_START && self.buffer.room() > ROOM_TO_START;
        if self.reads_in_hand.is_some_and(is_filling) {
            return Ok(());
        }
        let Some(packet) = self.buffer.take()? else {
            self.reads_in_hand = Some(0);
            return Ok(());
        };
        let starts_entry = self.next.is_multiple_of(CLIP_ENTRY_TICKS);
        if packet.sequence != self.next || starts_entry && !packet.is_key() {
            return Err("a packet is out of order");
        }
        self.picture.paint(&packet);
        self.sound.extend(packet.sound.chunks_exact(4).map(pod_read_unaligned::<SoundFrame>));
        (self.reads_in_hand, self.next) = (None, (self.next + 1) % head.header.ticks);
        Ok(())
    }
}
