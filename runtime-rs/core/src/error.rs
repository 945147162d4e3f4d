use crate::schema::SectionKind;
use core::fmt;

/// Why the core cannot go on. Its `Display` is written for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    /// The source failed to deliver bytes that the pak should have.
    Read {
        offset: u32,
    },
    /// The header or the directory is wrong.
    Pak {
        problem: &'static str,
    },
    Section {
        kind: SectionKind,
        id: u16,
        problem: &'static str,
    },
    OutOfMemory {
        bytes: u32,
    },
    Op {
        code: u16,
        problem: &'static str,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { offset } => {
                write!(f, "The pak cannot be read at byte {offset}. Copy or cook it again.")
            }
            Self::Pak { problem } => write!(f, "The pak is damaged: {problem}. Cook it again."),
            Self::Section { kind, id, problem } => {
                write!(f, "The pak is damaged: section {kind:?} {id} {problem}. Cook it again.")
            }
            Self::OutOfMemory { bytes } => {
                write!(f, "There is no memory left for {bytes} bytes of the pak.")
            }
            Self::Op { code, problem } => {
                write!(f, "The game sent a bad op {code}: {problem}. Build it all again.")
            }
        }
    }
}

impl core::error::Error for Error {}
