//! The firmware functions that the runtime imports. A function's NID is the first four bytes of
//! its name's SHA-1, little-endian.
//!
//! The firmware's ABI is EABI and Rust's is o32. They agree on four 32-bit arguments, and each
//! call moves a fifth and a sixth from the stack to `$8` and `$9`. No import may take a 64-bit one.

use core::{arch::global_asm, ffi::c_char};

macro_rules! imports {
    ($($library:literal, $flags:literal {
        $($nid:literal $safety:ident fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*
    })*) => {
        $(unsafe extern "C" { $(pub $safety fn $name($($argument: $type),*) -> $result;)* })*

        global_asm!(".set push", ".set noreorder", $(
            // The loader replaces each stub's two instructions with a system call.
            ".section .rodata.sceResident, \"a\"",
            ".balign 4", ".word 0", concat!("1: .asciz \"", $library, "\""), ".balign 4",
            ".section .rodata.sceNid, \"a\"", ".balign 4", "2:",
            $(concat!(".word ", $nid),)*
            "4:",
            ".section .sceStub.text, \"ax\"", ".balign 4", "3:",
            $(concat!(stringify!($name), "_stub: jr $ra; nop"),)*
            ".section .text.imports, \"ax\"", ".balign 4",
            $(
                concat!(".global ", stringify!($name)),
                concat!(stringify!($name), ": lw $8, 16($sp)"),
                concat!("j ", stringify!($name), "_stub; lw $9, 20($sp)"),
            )*
            ".section .lib.stub, \"aR\"", ".balign 4",
            ".word 1b", concat!(".2byte 0, ", $flags), ".byte 5, 0", ".2byte (4b - 2b) / 4",
            ".word 2b, 3b",
        )* ".set pop");
    };
}

pub type ThreadEntry = extern "C" fn(argument_bytes: usize, arguments: *const u8) -> i32;
pub type Callback = extern "C" fn(count: i32, argument: u32, common: usize) -> i32;

#[repr(C)]
#[derive(Default)]
pub struct PadState {
    pub timestamp: u32,
    pub buttons: u32,
    pub stick: [u8; 2],
    reserved: [u8; 6],
}

/// The firmware writes through `private` unless it is null.
#[repr(C, align(8))]
pub struct FolderEntry {
    status: [u8; 88],
    pub name: [u8; 256],
    private: [usize; 2],
}

impl FolderEntry {
    pub const BLANK: Self = Self { status: [0; _], name: [0; _], private: [0; _] };
}

imports! {
    "ThreadManForUser", 0x4001 {
        0x446D8DE6 unsafe fn sceKernelCreateThread(name: *const c_char, entry: ThreadEntry, priority: i32, stack_bytes: usize, attributes: u32, options: usize) -> i32;
        0xF475845D unsafe fn sceKernelStartThread(thread: i32, bytes: usize, arguments: *const u8) -> i32;
        0x71BC9871 safe fn sceKernelChangeThreadPriority(thread: i32, priority: i32) -> i32;
        0xE81CAF8F unsafe fn sceKernelCreateCallback(name: *const c_char, callback: Callback, common: usize) -> i32;
        0xC11BA8C4 safe fn sceKernelNotifyCallback(callback: i32, argument: u32) -> i32;
        0xD6DA4BA1 unsafe fn sceKernelCreateSema(name: *const c_char, attributes: u32, count: i32, most: i32, options: usize) -> i32;
        0x3F53E640 safe fn sceKernelSignalSema(semaphore: i32, count: i32) -> i32;
        0x4E3A1105 safe fn sceKernelWaitSema(semaphore: i32, count: i32, no_timeout: usize) -> i32;
        0x82826F70 safe fn sceKernelSleepThreadCB() -> i32;
        0xCEADEB47 safe fn sceKernelDelayThread(micros: u32) -> i32;
        0x369ED59D safe fn sceKernelGetSystemTimeLow() -> u32;
    }
    "LoadExecForUser", 0x4001 {
        0x4AC57943 safe fn sceKernelRegisterExitCallback(callback: i32) -> i32;
        0x05572A5F safe fn sceKernelExitGame() -> ();
    }
    "SysMemUserForUser", 0x4000 {
        0x237DBD4F unsafe fn sceKernelAllocPartitionMemory(partition: i32, name: *const c_char, end: i32, bytes: usize, at: usize) -> i32;
        0x9D9A5BA1 safe fn sceKernelGetBlockHeadAddr(block: i32) -> *mut u8;
        0xA291F107 safe fn sceKernelMaxFreeMemSize() -> usize;
    }
    "UtilsForUser", 0x4001 {
        0x79D1C3FA safe fn sceKernelDcacheWritebackAll() -> ();
    }
    "IoFileMgrForUser", 0x4001 {
        0x109F50BC unsafe fn sceIoOpen(path: *const c_char, flags: i32, mode: i32) -> i32;
        0x810C4BC3 safe fn sceIoClose(file: i32) -> i32;
        0x6A638D83 unsafe fn sceIoRead(file: i32, into: *mut u8, bytes: usize) -> i32;
        0x42EC03AC unsafe fn sceIoWrite(file: i32, from: *const u8, bytes: usize) -> i32;
        0x68963324 safe fn sceIoLseek32(file: i32, offset: i32, whence: i32) -> i32;
        0x779103A0 unsafe fn sceIoRename(from: *const c_char, to: *const c_char) -> i32;
        0xF27A9C51 unsafe fn sceIoRemove(path: *const c_char) -> i32;
        0xB29DDF9C unsafe fn sceIoDopen(path: *const c_char) -> i32;
        0xE3EB004C safe fn sceIoDread(folder: i32, into: &mut FolderEntry) -> i32;
        0xEB092469 safe fn sceIoDclose(folder: i32) -> i32;
    }
    "sceDisplay", 0x4001 {
        0x0E20F177 safe fn sceDisplaySetMode(mode: i32, width: usize, height: usize) -> i32;
        0x289D82FE unsafe fn sceDisplaySetFrameBuf(pixels: *const u32, stride: usize, format: i32, when: i32) -> i32;
        0x984C27E7 safe fn sceDisplayWaitVblankStart() -> i32;
        0x9C6EAAD7 safe fn sceDisplayGetVcount() -> u32;
    }
    "sceGe_user", 0x4001 {
        0xAB49E76A unsafe fn sceGeListEnQueue(list: *const u32, stall: *const u32, callback: i32, context: usize) -> i32;
        0xB287BD61 safe fn sceGeDrawSync(poll: i32) -> i32;
    }
    "sceCtrl", 0x4001 {
        0x6A2774F3 safe fn sceCtrlSetSamplingCycle(micros: i32) -> i32;
        0x1F4011E6 safe fn sceCtrlSetSamplingMode(analogue: i32) -> i32;
        0x3A622550 unsafe fn sceCtrlPeekBufferPositive(into: *mut PadState, count: i32) -> i32;
    }
    "scePower", 0x4001 {
        0xEFD3C963 safe fn scePowerTick(timers: u32) -> i32;
        0x737486F2 safe fn scePowerSetClockFrequency(pll_mhz: i32, cpu_mhz: i32, bus_mhz: i32) -> i32;
    }
    "sceAudio", 0x4001 {
        0x38553111 safe fn sceAudioSRCChReserve(frames: usize, frames_per_second: u32, channels: i32) -> i32;
        0xE0727056 unsafe fn sceAudioSRCOutputBlocking(volume: i32, frames: *const u32) -> i32;
    }
}
