//! Reads a pak a section at a time. Each section is checked as it is loaded, so that what reads it
//! afterwards can trust it.

mod bank;
mod directory;
mod figures;
mod lighting;
mod map;
mod page;
mod pictures;
mod records;
mod region;
mod section;
mod store;

pub use bank::Bank;
pub use directory::{Directory, is_packed};
pub(crate) use figures::{Cast, Face, Panel, Side, Solid};
pub(crate) use lighting::Lighting;
pub(crate) use map::Map;
pub use page::Page;
pub(crate) use pictures::Print;
pub(crate) use region::Region;
pub use section::Section;
pub(crate) use store::Store;

use crate::Error;
use crate::schema::{MapHeader, SectionEntry, SectionKind};
use alloc::vec::Vec;

/// Where a pak's bytes come from.
pub trait Source: Sized {
    fn length(&mut self) -> u32;
    /// Fills `into` from `offset`, and says whether it could.
    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool;

    /// A section, checked and unpacked. A source that reads ahead lends one that it has ready.
    fn section(&mut self, entry: &SectionEntry) -> Result<Section, Error> {
        let mut section = Section::with_room(entry.bytes)?;
        let packed_bytes = if is_packed(entry) { entry.stored_bytes as usize } else { 0 };
        section.fill(entry, self, &mut section::zeroed(packed_bytes)?)?;
        Ok(section)
    }

    /// Takes back what `section` gave, once nothing reads it.
    fn release(&mut self, _section: Section) {}
}

/// A pak that is already in memory.
pub struct InMemory<Bytes>(pub Bytes);

impl<Bytes: AsRef<[u8]>> Source for InMemory<Bytes> {
    fn length(&mut self) -> u32 {
        self.0.as_ref().len() as u32
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        let from = self.0.as_ref().get(offset as usize..).and_then(|rest| rest.get(..into.len()));
        from.map(|from| into.copy_from_slice(from)).is_some()
    }
}

/// The other sections that one names. It is only a hint, from one that is unchecked.
pub fn needs_of(section: &Section) -> impl Iterator<Item = (SectionKind, u16)> {
    use SectionKind::{Bank, Blockset, Map, Page, Region};
    let map = section.header::<MapHeader>().ok().filter(|_| section.kind == Map);
    let lists =
        region::lists_of(section).ok().filter(|_| matches!(section.kind, Region | Blockset));
    let of_map = map.into_iter().flat_map(|map| [(Blockset, map.blockset), (Region, map.region)]);
    let lists = lists.into_iter().flat_map(|[banks, pages]| [(Bank, banks), (Page, pages)]);
    of_map.chain(lists.flat_map(|(kind, ids)| section.get(ids).iter().map(move |&id| (kind, id))))
}

pub(crate) struct Pak<S> {
    pub source: S,
    directory: Vec<SectionEntry>,
}

impl<S: Source> Pak<S> {
    pub fn open(mut source: S) -> Result<Self, Error> {
        Ok(Self { directory: Directory::read(&mut source)?.entries, source })
    }

    pub fn load(&mut self, kind: SectionKind, id: u16) -> Result<Section, Error> {
        let entry = self
            .directory
            .binary_search_by_key(&(kind as u16, id), |entry| (entry.kind, entry.id))
            .map(|index| self.directory[index])
            .map_err(|_| Error::Section { kind, id, problem: "is missing" })?;
        self.source.section(&entry)
    }
}

fn read(source: &mut impl Source, offset: u32, into: &mut [u8]) -> Result<(), Error> {
    if source.read(offset, into) { Ok(()) } else { Err(Error::Read { offset }) }
}
