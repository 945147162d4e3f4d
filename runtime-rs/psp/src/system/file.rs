//! Files in the EBOOT's folder.

use super::sce;
use alloc::{ffi::CString, format, vec, vec::Vec};
use core::{
    ffi::{CStr, c_char},
    fmt,
    mem::ManuallyDrop,
    sync::atomic::{AtomicPtr, Ordering::Relaxed},
};

const READ: i32 = 0x001;
const WRITE_ANEW: i32 = 0x602;
const FROM_START: i32 = 0;
const FROM_END: i32 = 2;
const NOT_FOUND: i32 = 0x8001_0002_u32 as i32;

static EBOOT_PATH: AtomicPtr<c_char> = AtomicPtr::new(c"".as_ptr().cast_mut());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Error {
    Missing,
    /// Fewer bytes were read or written than were asked for.
    Short,
    Firmware(i32),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Missing => write!(out, "it is missing"),
            Error::Short => write!(out, "it is cut short"),
            Error::Firmware(code) => write!(out, "the Memory Stick gave error {code:08X}"),
        }
    }
}

fn checked(status: i32) -> Result<i32, Error> {
    match status {
        0.. => Ok(status),
        NOT_FOUND => Err(Error::Missing),
        _ => Err(Error::Firmware(status)),
    }
}

/// An empty slice's pointer is no address, so the firmware must not be given it.
fn transfer(bytes: usize, call: impl FnOnce() -> i32) -> Result<(), Error> {
    (bytes == 0 || checked(call())? as usize == bytes).then_some(()).ok_or(Error::Short)
}

pub(super) fn set_eboot_path(path: &'static CStr) {
    EBOOT_PATH.store(path.as_ptr().cast_mut(), Relaxed);
}

fn eboot_path() -> &'static CStr {
    // SAFETY: only static C strings are stored.
    unsafe { CStr::from_ptr(EBOOT_PATH.load(Relaxed)) }
}

fn beside_eboot(name: &str) -> CString {
    let eboot = eboot_path().to_bytes();
    let folder_bytes = eboot.iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1);
    CString::new([&eboot[..folder_bytes], name.as_bytes()].concat()).unwrap_or_default()
}

struct Handle(i32);

impl Handle {
    fn open(path: &CStr, flags: i32) -> Result<Handle, Error> {
        // SAFETY: the path is a C string.
        checked(unsafe { sce::sceIoOpen(path.as_ptr(), flags, 0o777) }).map(Handle)
    }

    fn read_at(&self, offset: u32, into: &mut [u8]) -> Result<(), Error> {
        checked(sce::sceIoLseek32(self.0, offset as i32, FROM_START))?;
        // SAFETY: the pointer and length are a slice's.
        transfer(into.len(), || unsafe { sce::sceIoRead(self.0, into.as_mut_ptr(), into.len()) })
    }

    /// Closing flushes, so it can fail too.
    fn write_and_close(self, bytes: &[u8]) -> Result<(), Error> {
        // SAFETY: the pointer and length are a slice's.
        transfer(bytes.len(), || unsafe { sce::sceIoWrite(self.0, bytes.as_ptr(), bytes.len()) })?;
        checked(sce::sceIoClose(ManuallyDrop::new(self).0)).map(drop)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        sce::sceIoClose(self.0);
    }
}

/// A file open for reading, which survives the console's sleep.
pub struct File {
    path: CString,
    handle: Option<Handle>,
    pub bytes: u32,
}

impl File {
    pub fn open(name: &str) -> Result<File, Error> {
        File::at(beside_eboot(name))
    }

    pub fn open_eboot() -> Result<File, Error> {
        File::at(eboot_path().into())
    }

    fn at(path: CString) -> Result<File, Error> {
        let handle = Handle::open(&path, READ)?;
        let bytes = checked(sce::sceIoLseek32(handle.0, 0, FROM_END))? as u32;
        Ok(File { path, handle: Some(handle), bytes })
    }

    /// Fills `into`. Sleep invalidates open files, and the Memory Stick takes a moment to come
    /// back, so after a firmware error this opens the file again, for up to three seconds.
    pub fn read_at(&mut self, offset: u32, into: &mut [u8]) -> Result<(), Error> {
        let mut result = Err(Error::Missing);
        for _ in 0..30 {
            if let Some(handle) = &self.handle {
                result = handle.read_at(offset, into);
            }
            if let Ok(()) | Err(Error::Short) = result {
                break;
            }
            self.handle = None;
            sce::sceKernelDelayThread(100_000);
            self.handle = Handle::open(&self.path, READ).ok();
        }
        result
    }

    /// Everything from `offset` to the end.
    pub fn read_from(&mut self, offset: u32) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; self.bytes.checked_sub(offset).ok_or(Error::Short)? as usize];
        self.read_at(offset, &mut bytes)?;
        Ok(bytes)
    }
}

/// Replaces a file, so that `open_written` finds the old bytes or the new wherever power fails.
/// The firmware does not rename over a file, so the bytes wait as `.new` while the old one goes.
pub fn write(name: &str, bytes: &[u8]) -> Result<(), Error> {
    let [path, partial, whole] = ["", ".tmp", ".new"].map(|end| with_ending(name, end));
    // An earlier write may have stopped before its last step, which opening takes.
    let _ = open_written(name);
    let written =
        Handle::open(&partial, WRITE_ANEW).and_then(|handle| handle.write_and_close(bytes));
    if written.is_err() {
        remove(&partial);
        return written;
    }
    remove(&whole);
    rename(&partial, &whole)?;
    remove(&path);
    rename(&whole, &path)
}

/// Opens a file that `write` made.
pub fn open_written(name: &str) -> Result<File, Error> {
    match File::open(name) {
        Err(Error::Missing) => {
            File::at(with_ending(name, ".new")).map(drop)?;
            rename(&with_ending(name, ".new"), &beside_eboot(name))?;
            File::open(name)
        }
        opened => opened,
    }
}

fn with_ending(name: &str, ending: &str) -> CString {
    beside_eboot(&format!("{name}{ending}"))
}

fn remove(path: &CStr) {
    // SAFETY: the path is a C string.
    unsafe { sce::sceIoRemove(path.as_ptr()) };
}

fn rename(from: &CStr, to: &CStr) -> Result<(), Error> {
    // SAFETY: the paths are C strings.
    checked(unsafe { sce::sceIoRename(from.as_ptr(), to.as_ptr()) }).map(drop)
}
