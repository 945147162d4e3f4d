//! Voxelmon's PS Vita runtime. It holds no game: the guest and the pak lie beside it in the VPK.
//! docs/internals/consoles.md describes the whole.

#![no_std]
#![no_main]
#![feature(arm_target_feature, stdarch_arm_neon_intrinsics)]

extern crate alloc;

mod boot;
mod display;
mod firmware;
mod gpu;
mod heap;
mod memory;
mod path;
mod sce;
mod thread;
mod wifi;

use firmware::Vita;
use voxelmon_console::{Ending, Firmware, run};
use voxelmon_quickjs::Guest;

// SAFETY: the linker script names this entry point, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let launch_micros = Vita::micros();
    sce::scePowerSetArmClockFrequency(444);
    sce::scePowerSetBusClockFrequency(222);
    sce::scePowerSetGpuClockFrequency(222);
    sce::scePowerSetGpuXbarClockFrequency(166);
    sce::sceCtrlSetSamplingMode(sce::SCE_CTRL_MODE_ANALOG);

    boot::begin();
    heap::claim().and_then(|()| thread::prepare()).unwrap_or_else(|why| boot::refused(why));
    boot::note("memory");
    let gpu = gpu::Gpu::new().unwrap_or_else(|why| boot::refused(why));
    boot::note("graphics");

    match run::<Vita, _, Guest>(gpu, launch_micros) {
        Ok(Ending::AutopilotDone { leaves: false }) => {}
        Ok(_) => _ = sce::sceKernelExitProcess(0),
        Err(fault) => boot::failed(&fault),
    }
    thread::sleep_forever()
}
