//! What the firmware's loader looks for in a PRX, and the threads that start the runtime.

use super::{heap, home, path, sce, thread};
use core::{arch::global_asm, ffi::CStr};

const ANALOGUE: i32 = 1;

global_asm!(
    r#"
    .section .rodata.sceModuleInfo, "aR"
    .balign 16
module_info:
    .2byte 0                 # a user-mode module
    .byte 0, 1              # version 1.0
    .ascii "Voxelmon"
    .zero 20
    .word 0                 # no global pointer
    .word exports_start, exports_end, imports_start, imports_end

    .section .lib.ent.top, "aR"
    .balign 4
    .word 0
exports_start:
    .section .lib.ent, "aR"
    .balign 4
    .word 0                 # the nameless system library
    .2byte 0, 0x8000
    .byte 4, 1              # four words long; one variable
    .2byte 1                 # one function
    .word exports
    .section .lib.ent.btm, "aR"
    .balign 4
exports_end:
    .word 0

    .section .lib.stub.top, "aR"
    .balign 4
    .word 0
imports_start:
    .section .lib.stub.btm, "aR"
    .balign 4
imports_end:
    .word 0

    .section .rodata.sceResident, "a"
    .balign 4
exports:
    .word 0xd632acdb, 0xf01d73a7
    .word module_start, module_info
"#
);

// SAFETY: the linker script names this entry point, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn module_start(argument_bytes: usize, arguments: *const u8) -> i32 {
    // SAFETY: the loader passes the EBOOT's path, of this length.
    let eboot = unsafe { core::slice::from_raw_parts(arguments, argument_bytes) };
    thread::HOME.start(home::watch, &[]);
    thread::GAME.start(game_thread, eboot);
    0
}

extern "C" fn game_thread(argument_bytes: usize, arguments: *const u8) -> i32 {
    // SAFETY: the kernel copied the path to this thread's stack, and this function never returns.
    let arguments: &'static [u8] =
        unsafe { core::slice::from_raw_parts(arguments, argument_bytes) };
    let launch_micros = sce::sceKernelGetSystemTimeLow();
    sce::scePowerSetClockFrequency(333, 333, 166);
    sce::sceCtrlSetSamplingCycle(0);
    sce::sceCtrlSetSamplingMode(ANALOGUE);
    thread::mask_float_traps();
    thread::IO_WORK.make(c"io");
    heap::claim();
    path::set_eboot(CStr::from_bytes_until_nul(arguments).unwrap_or_default());
    crate::main(launch_micros)
}
