//! Files, over the firmware's calls. Only `read_from` allocates.

mod handle;
pub(crate) mod pace;
mod replace;

pub use replace::{open_written, write};

use crate::Firmware;
use alloc::{vec, vec::Vec};
use arrayvec::ArrayString;
use core::fmt::{self, Write};
use handle::Handle;

/// After sleep the Memory Stick takes a moment to come back. It is given three seconds.
const REOPENINGS: usize = 30;
const REOPENING_MICROS: u32 = 100_000;

/// On the PSP, both are the EBOOT's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Folder {
    /// What was installed. It is only read.
    Game,
    Data,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Read,
    /// Makes the file, or empties it.
    WriteAnew,
    /// Makes the file if need be.
    Append,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Missing,
    /// Fewer bytes were read than were asked for.
    Short,
    Full,
    Firmware(i32),
}

impl Error {
    /// Reads the status of a call, whose codes are the same on both consoles.
    pub fn check(status: i32) -> Result<i32, Error> {
        match status as u32 {
            ..0x8000_0000 => Ok(status),
            0x8001_0002 => Err(Error::Missing),
            0x8001_001C => Err(Error::Full),
            _ => Err(Error::Firmware(status)),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Missing => write!(out, "it is missing"),
            Error::Short => write!(out, "it is cut short"),
            Error::Full => write!(out, "there is no room left"),
            Error::Firmware(code) => write!(out, "the storage gave error {code:08X}"),
        }
    }
}

/// A file's name, on the stack.
pub type Name = ArrayString<48>;

pub fn name(parts: fmt::Arguments) -> Name {
    let mut name = Name::new();
    name.write_fmt(parts).expect("the runtime's own names are short");
    name
}

/// A file open for reading, which survives the console's sleep.
pub struct File<F: Firmware> {
    folder: Folder,
    name: Name,
    handle: Option<Handle<F>>,
    pub bytes: u32,
}

impl<F: Firmware> File<F> {
    pub fn open(folder: Folder, file: &str) -> Result<Self, Error> {
        pace::request::<F>();
        let handle = Handle::open(folder, file, Access::Read)?;
        let bytes = handle.length()?;
        Ok(Self { folder, name: name(format_args!("{file}")), handle: Some(handle), bytes })
    }

    /// Fills `into`. Sleep invalidates open files, so after an error this opens the file again.
    pub fn read_at(&mut self, offset: u32, into: &mut [u8]) -> Result<(), Error> {
        pace::read::<F>(into.len());
        let mut result = Err(Error::Missing);
        for attempt in 0..=REOPENINGS {
            if let Some(handle) = &self.handle {
                result = handle.read_at(offset, into);
            }
            if let Ok(()) | Err(Error::Short) = result {
                break;
            }
            self.handle = None;
            if attempt > 0 {
                F::delay(REOPENING_MICROS);
            }
            self.handle = Handle::open(self.folder, &self.name, Access::Read).ok();
        }
        result
    }

    /// Fills `into` without a second try, from a file that may go at any time.
    pub fn try_read_at(&self, offset: u32, into: &mut [u8]) -> Result<(), Error> {
        pace::read::<F>(into.len());
        self.handle.as_ref().ok_or(Error::Missing)?.read_at(offset, into)
    }

    /// Everything from `offset` to the end.
    pub fn read_from(&mut self, offset: u32) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; self.bytes.checked_sub(offset).ok_or(Error::Short)? as usize];
        self.read_at(offset, &mut bytes)?;
        Ok(bytes)
    }
}

/// Writes to a file of `Folder::Data` that a power cut may spoil, such as a log.
pub fn write_in_place<F: Firmware>(name: &str, access: Access, bytes: &[u8]) -> Result<(), Error> {
    Handle::<F>::open(Folder::Data, name, access)?.write_and_close(bytes)
}
