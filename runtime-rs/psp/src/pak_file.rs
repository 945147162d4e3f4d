//! The pak beside the EBOOT, which the core reads a section at a time.

use crate::{fault::Fault, stopwatch::Stopwatch, system::file::File};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use voxelmon_core::{Core, pak::Source, schema::PakHeader};

const NAME: &str = "game.vxpak";

static WAITED_MICROS: AtomicU32 = AtomicU32::new(0);

pub struct PakFile(File);

impl Source for PakFile {
    fn length(&mut self) -> u32 {
        self.0.bytes
    }

    fn read(&mut self, offset: u32, into: &mut [u8]) -> bool {
        let watch = Stopwatch::start();
        let result = self.0.read_at(offset, into);
        WAITED_MICROS.fetch_add(watch.micros(), Relaxed);
        result.is_ok()
    }
}

/// Opens the core on the pak, which must be the one that the guest was packaged with.
pub fn open_core(directory_crc: u32) -> Result<Core<PakFile>, Fault> {
    let mut pak = PakFile(File::open(NAME).map_err(|why| Fault::Unreadable(NAME, why))?);
    let mut header = PakHeader::default();
    // If this fails, the core's own reading fails too, and says why.
    pak.read(0, bytemuck::bytes_of_mut(&mut header));
    let core = Core::open(pak)?;
    if header.directory_crc != directory_crc {
        return Err(Fault::PakFromAnotherBuild);
    }
    Ok(core)
}

/// How long reads have taken since the last call.
pub fn take_waited_micros() -> u32 {
    WAITED_MICROS.swap(0, Relaxed)
}
