//! What a console provides.

use crate::file::{Access, Error, Folder};
use alloc::{boxed::Box, vec::Vec};
use voxelmon_core::{SoundFrame, draw::DrawList, video::VideoTransport};

/// The threads beside the game's own.
#[derive(Clone, Copy)]
pub enum Role {
    /// Synthesises sound. It must preempt the game. 32 KiB of stack is enough.
    Speaker,
    /// Reads, checks and unpacks. It must yield to the game. 64 KiB of stack is enough.
    Io,
}

/// Buttons by the firmware's bits, which are the same on both consoles. A stick rests at 128.
#[derive(Clone, Copy)]
pub struct Pad {
    pub buttons: u32,
    pub stick: [u8; 2],
    pub right_stick: [u8; 2],
}

impl Pad {
    pub const AT_REST: Self = Self { buttons: 0, stick: [128; 2], right_stick: [128; 2] };
}

#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// The most that has been needed: code, stacks and the heap's high-water mark.
    pub peak_bytes: u32,
    /// What is allocated now.
    pub heap_bytes: u32,
}

/// The firmware. What concerns time, files and sound is called from any thread, and must not allocate.
pub trait Firmware: 'static {
    /// What to do about a missing or damaged file, as a sentence.
    const COPY_AGAIN: &'static str;
    /// The file, in `Folder::Game`, that holds the packaged guest.
    const GUEST_FILE: &'static str;
    /// How much of the game's stack the guest may use.
    const GUEST_STACK_BYTES: usize;
    /// The guest's `BootOptions` when a player starts it, as JSON.
    const BOOT_OPTIONS: &'static str = r#"{"selfTestSeconds":60}"#;

    /// Where that file keeps the 32-bit offset of the `GuestHeader`, unless it starts with it.
    const GUEST_OFFSET_AT: Option<u32> = None;

    /// A clock that wraps.
    fn micros() -> u32;
    fn delay(micros: u32);
    fn start_thread(role: Role, body: fn() -> !);
    /// Adds one to a counting semaphore, which starts at 0.
    fn signal();
    /// Takes one from it, waiting if need be.
    fn await_signal();
    /// Where the game and `Role::Io` share a core: lets that one go first, or no longer.
    fn yield_to_io(_is_yielding: bool) {}

    fn open(folder: Folder, name: &str, access: Access) -> Result<i32, Error>;
    fn length(file: i32) -> Result<u32, Error>;
    /// Returns how many bytes were read. `into` is not empty.
    fn read(file: i32, offset: u32, into: &mut [u8]) -> Result<usize, Error>;
    /// Returns how many bytes were written. `bytes` is not empty.
    fn write(file: i32, bytes: &[u8]) -> Result<usize, Error>;
    fn close(file: i32) -> Result<(), Error>;
    /// In `Folder::Data`, as is `remove`. Nothing has the new name.
    fn rename(from: &str, to: &str) -> Result<(), Error>;
    fn remove(name: &str);
    /// Gives `each` the name of everything in a folder of `Folder::Data`, if that is there.
    fn list(folder: &str, each: &mut dyn FnMut(&[u8]));

    /// What brings a desktop to the video plane. It is called once, on the game's thread.
    fn transport() -> Box<dyn VideoTransport>;

    fn pad() -> Pad;
    /// Counts as a touch of the pad, so that the screen stays lit.
    fn stay_awake();
    /// Whether the player has asked to leave. `run` then returns.
    fn is_leaving() -> bool;
    fn memory() -> Memory;

    /// Reserves stereo output in chunks of so many frames, and says whether it could.
    fn open_speaker(chunk_frames: usize, frames_per_second: u32) -> bool;
    /// Queues a chunk, and returns once the chunk before it is no longer needed.
    fn play(chunk: &[SoundFrame]);
}

/// What became of a frame.
#[derive(Clone, Copy)]
pub struct Shown {
    /// Counts vertical blanks. A frame that is on time has one more than the frame before.
    pub blank: u32,
    /// 0 if the console cannot tell.
    pub gpu_micros: u32,
}

/// A GPU that draws one frame while the CPU plays the next tick.
pub trait Screen {
    /// Waits for the GPU to be done with the latest frame. Only then is what a draw list points at
    /// changed. It gives nothing unless a frame has been presented since the last call.
    fn finish(&mut self) -> Option<Shown>;
    /// Prepares a frame. Of one that is `marked`, `pixels` and `commands` will be asked.
    fn encode(&mut self, list: &DrawList, marked: bool);
    /// Sends what was encoded to the screen, at least `blanks` after the frame before. Unless it
    /// `is_drawn`, it only takes that time.
    fn present(&mut self, is_drawn: bool, blanks: u32);
    /// Runs the guest, and says for how many microseconds it was held up to let the GPU finish.
    fn beside<T>(&mut self, guest: impl FnOnce() -> T) -> (T, u32) {
        (guest(), 0)
    }
    /// The finished frame, as opaque RGBA bytes.
    fn pixels(&mut self) -> Vec<u8>;
    /// What drew the finished frame, in the form that this console's checker reads.
    fn commands(&mut self) -> Vec<u8>;
}
