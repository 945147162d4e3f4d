//! The screen that says why the game has stopped.

use crate::{
    display::{self, Frame},
    firmware::Psp,
    ge::presenter,
    system::home,
};
use core::{
    fmt::Display,
    panic::PanicInfo,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};
use voxelmon_console::fault::{Notice, REPORT};

const PAPER: u32 = 0xff48_2818;

/// Shows `reason` until the player leaves by the HOME button, and writes it to `fault.txt`.
pub fn stop(reason: &dyn Display) -> ! {
    static STOPPED: AtomicBool = AtomicBool::new(false);
    if !STOPPED.swap(true, Relaxed) {
        let (notice, frame) = (Notice::new(reason), Frame::FIRST);
        presenter::stop();
        notice.paint(PAPER, "Press HOME to leave.", |x, y, rgba| frame.set(x, y, rgba));
        display::switch_on();
        frame.show();
        notice.file::<Psp>(|| frame.read());
    }
    home::idle(false)
}

#[panic_handler]
fn on_panic(panic: &PanicInfo) -> ! {
    stop(&format_args!("{REPORT}\n\n{panic}"))
}
