//! Reads a pak a section at a time. Each section is checked as it is loaded, so that what reads it
//! afterwards can trust it.

mod bank;
mod map;
mod page;
mod pictures;
mod records;
mod section;
mod store;

pub use bank::Bank;
pub(crate) use map::Map;
pub use page::Page;
pub(crate) use pictures::{Picture, Print};
pub(crate) use section::Section;
pub(crate) use store::Store;

use crate::Error;
use crate::schema::{PAK_MAGIC, PAK_VERSION, PakHeader, SectionEntry, SectionKind};
use alloc::vec::Vec;
use bytemuck::Zeroable;
use miniz_oxide::inflate::decompress_slice_iter_to_slice as inflate;

/// Where a pak's bytes come from.
pub trait Source {
    fn length(&mut self) -> u32;
    /// Fills `into` from `offset`, and says whether it could.
    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool;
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

pub(crate) struct Pak<S> {
    source: S,
    directory: Vec<SectionEntry>,
}

impl<S: Source> Pak<S> {
    pub fn open(mut source: S) -> Result<Self, Error> {
        let check = |holds, problem| if holds { Ok(()) } else { Err(Error::Pak { problem }) };
        let header_bytes = size_of::<PakHeader>() as u32;
        let length = source.length();

        let mut header = PakHeader::zeroed();
        check(length >= header_bytes, "it ends inside its header")?;
        read(&mut source, 0, bytemuck::bytes_of_mut(&mut header))?;
        check(header.magic == PAK_MAGIC, "its header does not start with VXPK")?;
        check(header.version == PAK_VERSION, "its header gives another version")?;
        check(header.file_bytes == length, "its length is not what its header gives")?;

        let most = (length - header_bytes) / size_of::<SectionEntry>() as u32;
        check(header.section_count <= most, "its directory runs past its end")?;
        let mut directory = section::zeroed::<SectionEntry>(header.section_count as usize)?;
        let bytes = bytemuck::cast_slice_mut(&mut directory);
        read(&mut source, header_bytes, bytes)?;
        check(crc32fast::hash(bytes) == header.directory_crc, "its directory fails its checksum")?;
        let inside =
            |entry: &SectionEntry| entry.stored_bytes <= length.saturating_sub(entry.offset);
        check(directory.iter().all(inside), "its directory points past its end")?;

        Ok(Self { source, directory })
    }

    pub fn load(&mut self, kind: SectionKind, id: u16) -> Result<Section, Error> {
        let entry = self
            .directory
            .binary_search_by_key(&(kind as u16, id), |entry| (entry.kind, entry.id))
            .map(|index| self.directory[index])
            .map_err(|_| Error::Section { kind, id, problem: "is missing" })?;
        let mut section = Section::zeroed(kind, id, entry.bytes as usize)?;
        let mut packed = Vec::new();
        let is_packed = entry.stored_bytes < entry.bytes;
        let stored = if is_packed {
            packed = section::zeroed(entry.stored_bytes as usize)?;
            &mut packed
        } else {
            section.bytes_mut()
        };
        read(&mut self.source, entry.offset, stored)?;
        let crc = crc32fast::hash(stored);
        section.check(crc == entry.crc, "fails its checksum")?;
        if is_packed {
            let unpacked = inflate(section.bytes_mut(), core::iter::once(&packed[..]), false, true);
            section.check(unpacked == Ok(entry.bytes as usize), "cannot be unpacked")?;
        }
        Ok(section)
    }
}

fn read(source: &mut impl Source, offset: u32, into: &mut [u8]) -> Result<(), Error> {
    if source.read(offset, into) { Ok(()) } else { Err(Error::Read { offset }) }
}
