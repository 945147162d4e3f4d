//! Whatever stops the game, and the screen that says so. Showing one needs neither the heap, the
//! pak nor the GPU, since any of them may be what failed.

mod notice;

pub use notice::Notice;

use crate::{Firmware, file, guest::Exception};
use core::fmt::{self, Display};

pub enum Fault {
    Unreadable(&'static str, file::Error),
    Unwritable(file::Error),
    Damaged(&'static str),
    PakFromAnotherBuild,
    Core(voxelmon_core::Error),
    Guest(Exception),
}

/// What goes before an exception or a panic.
pub const REPORT: &str =
    "This is a bug in Voxelmon. Please report it, with fault.txt from beside the save.";

const WITHOUT_THE_MOD: &str = "Build the game again without the mod. Your save is safe.";

impl Fault {
    /// What happened and what to do, for the player.
    pub fn message<F: Firmware>(&self) -> impl Display {
        let (cure, program) = (F::COPY_AGAIN, F::GUEST_FILE);
        fmt::from_fn(move |out| match self {
            Fault::Unreadable(name, why) => write!(out, "Cannot read {name}: {why}.\n\n{cure}"),
            Fault::Unwritable(why) => write!(out, "Cannot write beside the save: {why}."),
            Fault::Damaged(name) => write!(out, "{name} is damaged.\n\n{cure}"),
            Fault::PakFromAnotherBuild => {
                write!(out, "game.vxpak is from another build than {program}.\n\n{cure}")
            }
            Fault::Core(error) => write!(out, "{error}"),
            Fault::Guest(Exception::Thrown(text) | Exception::OutOfMemory(text)) => {
                write!(out, "{REPORT}\n\n{text}")
            }
            Fault::Guest(Exception::Mod(text)) => write!(out, "{text}\n\n{WITHOUT_THE_MOD}"),
        })
    }
}

impl From<voxelmon_core::Error> for Fault {
    fn from(error: voxelmon_core::Error) -> Fault {
        Fault::Core(error)
    }
}

impl From<Exception> for Fault {
    fn from(exception: Exception) -> Fault {
        Fault::Guest(exception)
    }
}
