//! The game's thread, and the two beside it.

use crate::{
    boot,
    sce::{self, Refusal, attempt},
};
use core::{
    ffi::c_void,
    sync::atomic::{AtomicI32, Ordering::Relaxed},
};
use voxelmon_console::Role;

pub const GAME_STACK_BYTES: usize = 2 << 20;
const STACK_BYTES: usize = 128 << 10;
/// The ends of a program's range. The game's thread is at 160.
const HIGHEST_PRIORITY: i32 = 64;
const LOWEST_PRIORITY: i32 = 191;

// SAFETY: the packager finds these by name and tells the loader of them. Nothing else defines them.
#[unsafe(export_name = "sceUserMainThreadStackSize")]
static GAME_STACK: usize = GAME_STACK_BYTES;
#[unsafe(export_name = "sceUserMainThreadCpuAffinityMask")]
static GAME_CORE: u32 = sce::SCE_KERNEL_CPU_MASK_USER_0;

static SEMAPHORE: AtomicI32 = AtomicI32::new(0);

pub fn prepare() -> Result<(), Refusal> {
    // SAFETY: the name is a C string.
    let made = unsafe { attempt!(sceKernelCreateSema(c"io".as_ptr(), 0, 0, i32::MAX, 0)) };
    SEMAPHORE.store(made, Relaxed);
    Ok(())
}

pub fn semaphore() -> i32 {
    SEMAPHORE.load(Relaxed)
}

/// The speaker shares the game's core, as the figures assume. I/O jobs have a core of their own.
pub fn start(role: Role, body: fn() -> !) {
    extern "C" fn enter(_: usize, body: *const c_void) -> i32 {
        // SAFETY: the kernel has copied `body` to this thread's stack.
        unsafe { body.cast::<fn() -> !>().read_unaligned()() }
    }
    let (name, priority, core) = match role {
        Role::Speaker => (c"speaker", HIGHEST_PRIORITY, GAME_CORE),
        Role::Io => (c"io", LOWEST_PRIORITY, sce::SCE_KERNEL_CPU_MASK_USER_1),
    };
    // SAFETY: the name is a C string, and the argument is as long as is said.
    let start = || unsafe {
        let thread = attempt!(sceKernelCreateThread(
            name.as_ptr(),
            enter,
            priority,
            STACK_BYTES,
            0,
            core,
            0
        ));
        Ok(attempt!(sceKernelStartThread(thread, size_of_val(&body), (&raw const body).cast())))
    };
    start().unwrap_or_else(|why| boot::refused(why));
}

pub fn sleep_forever() -> ! {
    loop {
        sce::sceKernelDelayThread(1_000_000);
    }
}
