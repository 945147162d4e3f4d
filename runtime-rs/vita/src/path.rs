//! Where files are. Each game has a folder of its own under `ux0:data/voxelmon/`.

use crate::{firmware::Vita, sce};
use arrayvec::ArrayString;
use core::{
    cell::UnsafeCell,
    ffi::c_char,
    fmt::{self, Write},
};
use voxelmon_console::{
    fault::Fault,
    file::{File, Folder},
};

const DATA: &str = "ux0:data";
/// Beside the executable. It holds the name of this game's folder.
const NAME_FILE: &str = "cartridge.txt";
const MOST_NAME_BYTES: usize = 16;

struct Name(UnsafeCell<ArrayString<MOST_NAME_BYTES>>);

// SAFETY: it is written only by `make_data_folder`, before there is another thread.
unsafe impl Sync for Name {}

static NAME: Name = Name(UnsafeCell::new(ArrayString::new_const()));

/// A C string on the stack.
pub struct Path(ArrayString<128>);

impl Path {
    pub fn of(folder: Folder, file: &str) -> Path {
        // SAFETY: see `Name`.
        match (folder, unsafe { &*NAME.0.get() }.as_str()) {
            (Folder::Game, _) => Path::new(format_args!("app0:{file}")),
            (Folder::Data, "") => Path::new(format_args!("{DATA}/voxelmon/{file}")),
            (Folder::Data, name) => Path::new(format_args!("{DATA}/voxelmon/{name}/{file}")),
        }
    }

    fn new(parts: fmt::Arguments) -> Path {
        let mut text = ArrayString::new();
        write!(text, "{parts}\0").expect("the runtime's own paths are short");
        Path(text)
    }

    pub fn as_ptr(&self) -> *const c_char {
        self.0.as_ptr().cast()
    }
}

/// It may be there already. If it cannot be made, saving says so.
fn make_folder(path: fmt::Arguments) {
    // SAFETY: the path is a C string.
    unsafe { sce::sceIoMkdir(Path::new(path).as_ptr(), 0o777) };
}

/// After a fault, `Folder::Data` is `ux0:data/voxelmon/` itself, so that it can be reported.
///
/// # Safety
/// There is no other thread yet.
pub unsafe fn make_data_folder() -> Result<(), Fault> {
    make_folder(format_args!("{DATA}"));
    make_folder(format_args!("{DATA}/voxelmon"));

    let unreadable = |why| Fault::Unreadable(NAME_FILE, why);
    let mut file = File::<Vita>::open(Folder::Game, NAME_FILE).map_err(unreadable)?;
    let mut bytes = [0; MOST_NAME_BYTES];
    let bytes = bytes.get_mut(..file.bytes as usize).unwrap_or_default();
    file.read_at(0, bytes).map_err(unreadable)?;
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    let is_name = |name: &&str| !name.is_empty() && name.bytes().all(is_plain);
    let name = str::from_utf8(bytes).ok().filter(is_name).ok_or(Fault::Damaged(NAME_FILE))?;

    make_folder(format_args!("{DATA}/voxelmon/{name}"));
    // SAFETY: the caller's promise.
    unsafe { &mut *NAME.0.get() }.push_str(name);
    Ok(())
}
