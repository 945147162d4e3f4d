//! Cuts a stream of bytes into packets, and lets through only those that are whole and sound.

use crate::scene::Problem;
use crate::schema::{
    CLIP_TICK_FRAMES, MOST_PACKET_BYTES, PACKET_CHECKED_FROM, PACKET_MAGIC, PLANE_COLOURS,
    PLANE_PIXELS, PacketHeader, READ_AHEAD_BYTES, SPAN_BITS, SPAN_COPY, SPAN_FILL, SPAN_KEEP,
};
use alloc::{collections::VecDeque, vec::Vec};
use core::ops::Range;

const HEADER_BYTES: usize = size_of::<PacketHeader>();

pub(super) enum Paint<'a> {
    Fill(u8),
    Copy(&'a [u8]),
}

pub(super) struct Packet<'a> {
    pub sequence: u32,
    /// Empty, unless it is a key.
    pub palette: &'a [u8],
    pub sound: &'a [u8],
    spans: &'a [u8],
}

impl<'a> Packet<'a> {
    fn parse(header: PacketHeader, mut body: &'a [u8]) -> Option<Self> {
        let is_none_or =
            |count: u16, whole| Some(u32::from(count)).filter(|&n| n == 0 || n == whole);
        let mut take = |bytes: u32| body.split_off(..bytes as usize);
        let packet = Self {
            sequence: header.sequence,
            palette: take(3 * is_none_or(header.colours, PLANE_COLOURS)?)?,
            sound: take(4 * is_none_or(header.sound_frames, CLIP_TICK_FRAMES)?)?,
            spans: take(header.span_bytes)?,
        };
        packet.walk(|_, _| {})?;
        Some(packet)
    }

    pub fn is_key(&self) -> bool {
        !self.palette.is_empty()
    }

    /// Visits the spans that paint. Every `Packet` has been walked to its end once.
    pub fn walk(&self, mut paint: impl FnMut(Range<usize>, Paint<'a>)) -> Option<()> {
        let (mut spans, mut at) = (self.spans, 0);
        while let [low, high, rest @ ..] = spans {
            spans = rest;
            let word = u32::from(*low) | u32::from(*high) << 8;
            let count = (word & ((1 << SPAN_BITS) - 1)) as usize;
            let pixels = at..at + count;
            at = Some(pixels.end).filter(|&end| end <= PLANE_PIXELS as usize)?;
            match word >> SPAN_BITS {
                SPAN_KEEP => {}
                SPAN_FILL => paint(pixels, Paint::Fill(*spans.split_off_first()?)),
                SPAN_COPY => paint(pixels, Paint::Copy(spans.split_off(..count)?)),
                _ => return None,
            }
        }
        spans.is_empty().then_some(())
    }
}

/// Bytes that have been read and not yet shown. It allocates only when it is made.
pub(super) struct PacketBuffer {
    waiting: VecDeque<u8>,
    packet: Vec<u8>,
    pub total_bytes: u32,
}

impl PacketBuffer {
    pub fn new() -> Self {
        Self {
            waiting: VecDeque::with_capacity(READ_AHEAD_BYTES as usize),
            packet: Vec::with_capacity(MOST_PACKET_BYTES as usize),
            total_bytes: 0,
        }
    }

    pub fn room(&self) -> usize {
        READ_AHEAD_BYTES as usize - self.waiting.len()
    }

    /// What does not fit is lost, and fails a checksum later.
    pub fn add(&mut self, bytes: &[u8]) {
        self.total_bytes = self.total_bytes.wrapping_add(bytes.len() as u32);
        self.waiting.extend(&bytes[..bytes.len().min(self.room())]);
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    /// The next packet, once all of it is here. What is refused is dropped.
    pub fn take(&mut self) -> Result<Option<Packet<'_>>, Problem> {
        if self.waiting.len() < HEADER_BYTES {
            return Ok(None);
        }
        self.peek(HEADER_BYTES);
        let header: PacketHeader = bytemuck::pod_read_unaligned(&self.packet);
        let bytes = header.bytes as usize;
        if header.magic != PACKET_MAGIC || bytes < HEADER_BYTES || header.bytes > MOST_PACKET_BYTES
        {
            self.skip_to_magic();
            return Err("a packet is not where it should be");
        }
        if self.waiting.len() < bytes {
            return Ok(None);
        }
        self.peek(bytes);
        self.waiting.drain(..bytes);
        if crc32fast::hash(&self.packet[PACKET_CHECKED_FROM as usize..]) != header.crc {
            return Err("a packet fails its checksum");
        }
        let packet = Packet::parse(header, &self.packet[HEADER_BYTES..]);
        packet.map(Some).ok_or("a packet is malformed")
    }

    fn peek(&mut self, bytes: usize) {
        let (front, back) = self.waiting.as_slices();
        let front = &front[..bytes.min(front.len())];
        self.packet.clear();
        self.packet.extend_from_slice(front);
        self.packet.extend_from_slice(&back[..bytes - front.len()]);
    }

    fn skip_to_magic(&mut self) {
        let mut latest = 0;
        let end = self.waiting.iter().skip(1).position(|&byte| {
            latest = latest >> 8 | u32::from(byte) << 24;
            latest == PACKET_MAGIC
        });
        // The last three bytes may be the start of one.
        self.waiting.drain(..end.map_or(self.waiting.len() - 3, |end| end - 2));
    }
}
