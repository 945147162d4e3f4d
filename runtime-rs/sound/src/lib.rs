//! The cartridge's sound driver and the Game Boy's four channels.
//!
//! The driver turns tracks into register writes, once per game tick. The synth turns those into
//! stereo samples whenever a device asks, so the samples depend on the ticks alone. Nothing here
//! allocates or computes with floats at run time, and no data can make it panic or hang.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

mod driver;
mod library;
mod registers;
#[rustfmt::skip]
pub mod schema;
mod synth;
#[cfg(test)]
mod tests;

pub use driver::Driver;
pub use library::Library;
pub use registers::Write;
pub use synth::{Frame, SAMPLE_RATES, Synth};
