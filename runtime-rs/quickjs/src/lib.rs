//! Runs the guest's bytecode in quickjs-ng, on a 32-bit console with no C library. The console
//! provides a global allocator and a panic handler, and nothing else.

#![no_std]

extern crate alloc;

mod api;
mod blame;
mod engine;
mod guest;
mod host;
mod math;
mod memory;
mod watchdog;

pub use guest::Guest;

// SAFETY: there is no other C library to define this name.
#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    panic!("QuickJS aborted")
}
