//! Every thread of the runtime. The kernel runs the ready thread with the lowest priority number.

use super::sce;
use core::{
    arch::asm,
    ffi::CStr,
    sync::atomic::{AtomicI32, Ordering::Relaxed},
};

pub struct Thread {
    name: &'static CStr,
    priority: i32,
    pub stack_bytes: usize,
}

pub const HOME: Thread = Thread { name: c"home", priority: 17, stack_bytes: 4 << 10 };
pub const SPEAKER: Thread = Thread { name: c"speaker", priority: 18, stack_bytes: 32 << 10 };
/// The only thread that may allocate.
pub const GAME: Thread = Thread { name: c"game", priority: 32, stack_bytes: 512 << 10 };
pub const IO: Thread = Thread { name: c"io", priority: 40, stack_bytes: 64 << 10 };

pub const STACK_BYTES: usize =
    HOME.stack_bytes + SPEAKER.stack_bytes + GAME.stack_bytes + IO.stack_bytes;

const USER_MODE: u32 = 0x8000_0000;

static SEMAPHORE: AtomicI32 = AtomicI32::new(0);

impl Thread {
    pub fn run(&self, body: fn() -> !) {
        extern "C" fn enter(_: usize, arguments: *const u8) -> i32 {
            mask_float_traps();
            // SAFETY: the arguments are the bytes of `body`.
            unsafe { arguments.cast::<fn() -> !>().read_unaligned()() }
        }
        self.start(enter, &(body as usize).to_ne_bytes());
    }

    /// Runs `entry` with a copy of `arguments`.
    pub fn start(&self, entry: sce::ThreadEntry, arguments: &[u8]) {
        let name = self.name.as_ptr();
        // SAFETY: the name is a C string, and the kernel copies the arguments before it returns.
        let status = unsafe {
            let id = sce::sceKernelCreateThread(
                name,
                entry,
                self.priority,
                self.stack_bytes,
                USER_MODE,
                0,
            );
            sce::sceKernelStartThread(id, arguments.len(), arguments.as_ptr())
        };
        assert!(status >= 0, "thread {:?} did not start: {status:#x}", self.name);
    }
}

/// Does nothing but run this thread's callbacks.
pub fn sleep_forever() -> ! {
    loop {
        sce::sceKernelSleepThreadCB();
    }
}

/// A new thread traps on overflow, division by zero and NaN, which an emulator does not.
pub(super) fn mask_float_traps() {
    const FLUSH_DENORMALS: u32 = 1 << 24;
    // SAFETY: this gives the default rounding and no traps, which is what Rust assumes.
    unsafe { asm!("ctc1 $2, $31", in("$2") FLUSH_DENORMALS, options(nomem, nostack)) };
}

pub(super) fn make_semaphore() {
    // SAFETY: the name is a C string.
    let id = unsafe { sce::sceKernelCreateSema(c"io".as_ptr(), 0, 0, i32::MAX, 0) };
    assert!(id >= 0, "the kernel refused a semaphore: {id:#x}");
    SEMAPHORE.store(id, Relaxed);
}

/// What the I/O thread waits on.
pub fn semaphore() -> i32 {
    SEMAPHORE.load(Relaxed)
}
