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
pub const SCREEN: Thread = Thread { name: c"screen", priority: 19, stack_bytes: 16 << 10 };
/// The only thread that may allocate.
pub const GAME: Thread = Thread { name: c"game", priority: 32, stack_bytes: 512 << 10 };
pub const IO: Thread = Thread { name: c"io", priority: 40, stack_bytes: 64 << 10 };

pub const STACK_BYTES: usize =
    HOME.stack_bytes + SPEAKER.stack_bytes + SCREEN.stack_bytes + GAME.stack_bytes + IO.stack_bytes;

const USER_MODE: u32 = 0x8000_0000;

const THIS_THREAD: i32 = 0;

/// What the I/O thread waits on.
pub static IO_WORK: Semaphore = Semaphore::new();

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

/// Puts the game's thread, which is the caller, behind the I/O thread or back before it.
pub fn yield_to_io(is_yielding: bool) {
    let priority = if is_yielding { IO.priority + 1 } else { GAME.priority };
    sce::sceKernelChangeThreadPriority(THIS_THREAD, priority);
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

/// A counting semaphore, which starts at 0.
pub struct Semaphore(AtomicI32);

impl Semaphore {
    pub const fn new() -> Self {
        Self(AtomicI32::new(0))
    }

    /// Call it once, before it is used.
    pub fn make(&self, name: &CStr) {
        // SAFETY: the name is a C string.
        let id = unsafe { sce::sceKernelCreateSema(name.as_ptr(), 0, 0, i32::MAX, 0) };
        assert!(id >= 0, "the kernel refused a semaphore: {id:#x}");
        self.0.store(id, Relaxed);
    }

    pub fn signal(&self) {
        sce::sceKernelSignalSema(self.0.load(Relaxed), 1);
    }

    pub fn wait(&self) {
        sce::sceKernelWaitSema(self.0.load(Relaxed), 1, 0);
    }
}
