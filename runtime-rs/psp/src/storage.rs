//! The save and the settings, beside the EBOOT.

use crate::system::file::{self, Error};
use alloc::{format, string::String, vec::Vec};
use voxelmon_core::schema::{
    FILE_DAMAGED, FILE_PREVIOUS, FILE_SAVE, FILE_SETTINGS, STORAGE_BLOCKED, STORAGE_DONE,
    STORAGE_FULL, STORAGE_MISSING,
};
use voxelmon_quickjs::Storage;

/// Twice the largest padded save. A larger file is left alone, and not read.
const LARGEST_FILE_BYTES: u32 = 256 * 1024;
const NO_SPACE: i32 = 0x8001_001C_u32 as i32;

pub struct MemoryStick;

fn name_of(file: u32) -> String {
    match file {
        FILE_SAVE => "game.sav".into(),
        FILE_PREVIOUS => "game.previous.sav".into(),
        FILE_SETTINGS => "settings.json".into(),
        _ => format!("game.damaged-{}.sav", file - FILE_DAMAGED + 1),
    }
}

impl Storage for MemoryStick {
    fn load(file: u32) -> Result<Vec<u8>, u32> {
        match file::open_written(&name_of(file)) {
            Ok(mut file) if file.bytes <= LARGEST_FILE_BYTES => {
                file.read_from(0).map_err(|_| STORAGE_BLOCKED)
            }
            Err(Error::Missing) => Err(STORAGE_MISSING),
            _ => Err(STORAGE_BLOCKED),
        }
    }

    fn store(file: u32, bytes: &[u8]) -> u32 {
        match file::write(&name_of(file), bytes) {
            Ok(()) => STORAGE_DONE,
            Err(Error::Short | Error::Firmware(NO_SPACE)) => STORAGE_FULL,
            Err(_) => STORAGE_BLOCKED,
        }
    }
}
