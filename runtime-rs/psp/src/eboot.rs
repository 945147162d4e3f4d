//! The guest, which the packager put in the last part of the EBOOT that is running.

use crate::{fault::Fault, system::file::File};
use alloc::vec::Vec;
use voxelmon_core::schema::{GUEST_MAGIC, GuestHeader};

const NAME: &str = "EBOOT.PBP";
/// Where a PBP's header gives the offset of its archive.
const ARCHIVE_OFFSET_AT: u32 = 0x24;

pub struct PackagedGuest {
    /// Whole and unchanged since it was packaged.
    pub bytecode: Vec<u8>,
    pub pak_directory_crc: u32,
}

pub fn read_guest() -> Result<PackagedGuest, Fault> {
    let unreadable = |why| Fault::Unreadable(NAME, why);
    let mut eboot = File::open_eboot().map_err(unreadable)?;
    let (mut offset, mut header) = (0u32, GuestHeader::default());
    eboot.read_at(ARCHIVE_OFFSET_AT, bytemuck::bytes_of_mut(&mut offset)).map_err(unreadable)?;
    eboot.read_at(offset, bytemuck::bytes_of_mut(&mut header)).map_err(unreadable)?;
    let bytecode = eboot.read_from(offset + size_of::<GuestHeader>() as u32).map_err(unreadable)?;
    if header.magic != GUEST_MAGIC || crc32fast::hash(&bytecode) != header.bytecode_crc {
        return Err(Fault::Damaged(NAME));
    }
    Ok(PackagedGuest { bytecode, pak_directory_crc: header.pak_directory_crc })
}
