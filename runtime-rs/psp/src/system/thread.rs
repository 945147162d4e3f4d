//! Every thread of the runtime. The kernel runs the ready thread with the lowest priority number.

use super::sce;
use core::ffi::CStr;

pub struct Thread {
    name: &'static CStr,
    priority: i32,
    pub stack_bytes: usize,
}

pub const HOME: Thread = Thread { name: c"home", priority: 17, stack_bytes: 4 << 10 };
pub const SPEAKER: Thread = Thread { name: c"speaker", priority: 18, stack_bytes: 16 << 10 };
/// The only thread that may allocate.
pub const GAME: Thread = Thread { name: c"game", priority: 32, stack_bytes: 512 << 10 };

pub const STACK_BYTES: usize = HOME.stack_bytes + SPEAKER.stack_bytes + GAME.stack_bytes;

const USER_MODE: u32 = 0x8000_0000;

impl Thread {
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
