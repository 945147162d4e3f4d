//! Files that hold the old bytes or the new, wherever power fails.

use super::{Access, Error, File, Folder, Name, name, pace, write_in_place};
use crate::Firmware;

/// The firmware does not rename over a file, so the bytes wait as `.new` while the old one goes.
pub fn write<F: Firmware>(file: &str, bytes: &[u8]) -> Result<(), Error> {
    let [partial, whole] = [".tmp", ".new"].map(|ending| with_ending(file, ending));
    // An earlier write may have stopped before its last step, which must not be undone below.
    if File::<F>::open(Folder::Data, file).err() == Some(Error::Missing) {
        match rename::<F>(&whole, file) {
            Ok(()) | Err(Error::Missing) => {}
            Err(_) if File::<F>::open(Folder::Data, &whole).is_err() => {}
            Err(why) => return Err(why),
        }
    }
    pace::write::<F>(bytes.len());
    if let Err(why) = write_in_place::<F>(&partial, Access::WriteAnew, bytes) {
        remove::<F>(&partial);
        return Err(why);
    }
    remove::<F>(&whole);
    rename::<F>(&partial, &whole)?;
    remove::<F>(file);
    rename::<F>(&whole, file)
}

/// Opens a file that `write` made. It changes nothing, since the storage may be locked.
pub fn open_written<F: Firmware>(file: &str) -> Result<File<F>, Error> {
    match File::open(Folder::Data, file) {
        Err(Error::Missing) => File::open(Folder::Data, &with_ending(file, ".new")),
        opened => opened,
    }
}

fn with_ending(file: &str, ending: &str) -> Name {
    name(format_args!("{file}{ending}"))
}

fn remove<F: Firmware>(file: &str) {
    pace::request::<F>();
    F::remove(file);
}

fn rename<F: Firmware>(from: &str, to: &str) -> Result<(), Error> {
    pace::request::<F>();
    F::rename(from, to)
}
