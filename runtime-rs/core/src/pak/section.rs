use super::{Source, is_packed, read};
use crate::Error;
use crate::schema::{ARRAY_ALIGNMENT, SectionEntry, SectionKind};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};
use core::marker::PhantomData;
use miniz_oxide::inflate::decompress_slice_iter_to_slice as inflate;

/// Graphics hardware reads sections in place, and wants them aligned.
#[repr(C, align(16))]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Line([u8; ARRAY_ALIGNMENT as usize]);

/// An empty vector, or an error where `with_capacity` would abort.
fn reserved<T>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    let bytes = count.saturating_mul(size_of::<T>()) as u32;
    items.try_reserve_exact(count).map_err(|_| Error::OutOfMemory { bytes })?;
    Ok(items)
}

pub(super) fn zeroed<T: Pod>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = reserved(count)?;
    items.resize(count, T::zeroed());
    Ok(items)
}

/// Whether raw deflate fills `into` exactly.
pub(super) fn unpack(packed: &[u8], into: &mut [u8]) -> bool {
    inflate(into, core::iter::once(packed), false, true) == Ok(into.len())
}

/// The bytes of one section.
pub struct Section {
    pub kind: SectionKind,
    pub id: u16,
    lines: Vec<Line>,
    length: usize,
}

/// Where an array lies in the section that found it.
#[derive(Clone, Copy)]
pub(crate) struct Array<T> {
    start: usize,
    pub end: usize,
    item: PhantomData<T>,
}

impl Section {
    pub(super) fn zeroed(kind: SectionKind, id: u16, length: usize) -> Result<Self, Error> {
        Ok(Self { kind, id, lines: zeroed(length.div_ceil(size_of::<Line>()))?, length })
    }

    /// Memory for `fill`, which any section of at most this many bytes can use in turn.
    pub fn with_room(bytes: u32) -> Result<Self, Error> {
        let lines = reserved((bytes as usize).div_ceil(size_of::<Line>()))?;
        Ok(Self { kind: SectionKind::Records, id: 0, lines, length: 0 })
    }

    /// Reads, checks and unpacks an entry of a `Directory`, without allocating. There must be room
    /// for it here and, if it is packed, for its stored form in `packed`.
    pub fn fill(
        &mut self,
        entry: &SectionEntry,
        source: &mut impl Source,
        packed: &mut [u8],
    ) -> Result<(), Error> {
        (self.kind, self.id) = (SectionKind::ALL[usize::from(entry.kind)], entry.id);
        self.length = entry.bytes as usize;
        let count = self.length.div_ceil(size_of::<Line>()).max(self.lines.len());
        assert!(count <= self.lines.capacity(), "there is room for the section");
        self.lines.resize(count, Line::zeroed());
        let stored = match is_packed(entry) {
            true => &mut packed[..entry.stored_bytes as usize],
            false => self.bytes_mut(),
        };
        read(source, entry.offset, stored)?;
        let crc = crc32fast::hash(stored);
        self.check(crc == entry.crc, "fails its checksum")?;
        if is_packed(entry) {
            let is_whole = unpack(&packed[..entry.stored_bytes as usize], self.bytes_mut());
            self.check(is_whole, "cannot be unpacked")?;
        }
        Ok(())
    }

    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.lines)[..self.length]
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.length]
    }

    pub(crate) fn check(&self, holds: bool, problem: &'static str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(Error::Section { kind: self.kind, id: self.id, problem }) }
    }

    /// Finds `count` items at `start`, which the caller has aligned for them.
    pub(crate) fn array_at<T: Pod>(&self, start: usize, count: usize) -> Result<Array<T>, Error> {
        let end = start.saturating_add(count.saturating_mul(size_of::<T>()));
        self.check(end <= self.length, "is shorter than its header says")?;
        Ok(Array { start, end, item: PhantomData })
    }

    /// Finds `count` items on the first array boundary at or after `offset`.
    pub(crate) fn array_after<T: Pod>(
        &self,
        offset: usize,
        count: usize,
    ) -> Result<Array<T>, Error> {
        self.array_at(offset.next_multiple_of(size_of::<Line>()), count)
    }

    /// The whole section as an array.
    pub(crate) fn whole<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.bytes()[..self.length - self.length % size_of::<T>()])
    }

    pub(crate) fn header<T: Pod>(&self) -> Result<T, Error> {
        Ok(self.get(self.array_at::<T>(0, 1)?)[0])
    }

    pub(crate) fn get<T: Pod>(&self, array: Array<T>) -> &[T] {
        bytemuck::cast_slice(&self.bytes()[array.start..array.end])
    }
}

/// `count` items from `first`, if they are all there.
pub(super) fn run<T>(items: &[T], first: u32, count: impl Into<usize>) -> Option<&[T]> {
    items.get(first as usize..)?.get(..count.into())
}
