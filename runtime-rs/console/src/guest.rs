//! The guest and its engine, as schema/host.ts has them.

pub use crate::{pad::Input, self_test::Measures};
use alloc::string::String;
use voxelmon_core::schema::AutopilotWarp;

/// Why the guest has stopped.
#[derive(Debug)]
pub enum Exception {
    /// What it threw, with its stack trace.
    Thrown(String),
    /// The same, when it had filled its heap.
    OutOfMemory(String),
    /// Either in a game with mods, as a sentence that names the one at fault.
    Mod(String),
}

/// What an engine needs to stop a guest that runs away.
pub struct Limits {
    pub stack_bytes: usize,
    /// A clock that wraps.
    pub micros: fn() -> u32,
}

/// What the guest may call. A storage's answer is one of the schema's `STORAGE_*`.
pub trait Host {
    fn record(&self, table: u16, id: u16) -> Option<&[u8]>;
    fn load(&mut self, file: u32) -> Result<&[u8], u32>;
    fn store(&mut self, file: u32, bytes: &[u8]) -> u32;
    fn begin(&mut self, file: u32, bytes: Option<&[u8]>);
}

pub trait GuestEngine: Sized {
    /// Runs the bundle and calls its `boot` with `options`, which are JSON.
    ///
    /// # Safety
    /// An engine trusts bytecode: it must be what this version's compiler wrote.
    unsafe fn boot(
        bytecode: &[u8],
        options: &str,
        limits: Limits,
        host: &mut dyn Host,
    ) -> Result<Self, Exception>;

    /// Plays one tick, and returns its ops.
    fn frame(
        &mut self,
        input: Input,
        measures: Measures,
        host: &mut dyn Host,
    ) -> Result<&[i32], Exception>;

    fn warp(&mut self, to: AutopilotWarp, host: &mut dyn Host) -> Result<(), Exception>;

    /// Has the guest store whatever it would lose if no more ticks came.
    fn suspend(&mut self, host: &mut dyn Host) -> Result<(), Exception>;

    /// Frees cycles. The engine does so by itself only when its heap is nearly full.
    fn collect(&mut self);

    /// How much of the console's heap it holds.
    fn heap_bytes(&self) -> usize;

    /// How many collections there have been, asked for or not.
    fn collections(&mut self) -> u32;
}
