//! All of a console's runtime that is not its firmware or its GPU. A console implements
//! [`Firmware`] and [`Screen`], and calls [`run`]. docs/internals/consoles.md describes the whole.
//!
//! There are three threads: see [`Role`]. Only the game's may allocate.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod autopilot;
pub mod fault;
pub mod file;
mod game;
pub mod guest;
mod heap;
pub mod io_job;
mod log;
mod meter;
mod pacer;
mod package;
mod pad;
mod platform;
mod run;
mod self_test;
mod speaker;
mod stopwatch;
mod storage;
mod stream;
#[cfg(test)]
mod tests;
pub mod video;

pub use heap::Heap;
pub use platform::{Firmware, Memory, Pad, Role, Screen, Shown};
pub use run::{Ending, run};
