use crate::Error;
use crate::schema::{ARRAY_ALIGNMENT, SectionKind};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};
use core::marker::PhantomData;

/// Graphics hardware reads sections in place, and wants them aligned.
#[repr(C, align(16))]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Line([u8; ARRAY_ALIGNMENT as usize]);

/// A vector of zeroes, or an error where `vec!` would abort.
pub(super) fn zeroed<T: Pod>(count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    let bytes = count.saturating_mul(size_of::<T>()) as u32;
    items.try_reserve_exact(count).map_err(|_| Error::OutOfMemory { bytes })?;
    items.resize(count, T::zeroed());
    Ok(items)
}

/// The bytes of one section.
pub(crate) struct Section {
    kind: SectionKind,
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

    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.lines)[..self.length]
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.length]
    }

    pub fn check(&self, holds: bool, problem: &'static str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(Error::Section { kind: self.kind, id: self.id, problem }) }
    }

    /// Finds `count` items at `start`, which the caller has aligned for them.
    pub fn array_at<T: Pod>(&self, start: usize, count: usize) -> Result<Array<T>, Error> {
        let end = start.saturating_add(count.saturating_mul(size_of::<T>()));
        self.check(end <= self.length, "is shorter than its header says")?;
        Ok(Array { start, end, item: PhantomData })
    }

    /// Finds `count` items on the first array boundary at or after `offset`.
    pub fn array_after<T: Pod>(&self, offset: usize, count: usize) -> Result<Array<T>, Error> {
        self.array_at(offset.next_multiple_of(size_of::<Line>()), count)
    }

    /// The whole section as an array.
    pub fn whole<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.bytes()[..self.length - self.length % size_of::<T>()])
    }

    pub fn header<T: Pod>(&self) -> Result<T, Error> {
        Ok(self.get(self.array_at::<T>(0, 1)?)[0])
    }

    pub fn get<T: Pod>(&self, array: Array<T>) -> &[T] {
        bytemuck::cast_slice(&self.bytes()[array.start..array.end])
    }
}

/// `count` items from `first`, if they are all there.
pub(super) fn run<T>(items: &[T], first: u32, count: impl Into<usize>) -> Option<&[T]> {
    items.get(first as usize..)?.get(..count.into())
}
