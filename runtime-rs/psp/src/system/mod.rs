//! The PSP's firmware, behind safe functions.

pub mod file;
pub mod heap;
mod module;
pub mod sce;
pub mod thread;

/// Returns to the system menu.
pub fn exit() -> ! {
    sce::sceKernelExitGame();
    thread::sleep_forever()
}
