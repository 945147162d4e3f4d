//! How far the start got, and why the game stopped, for a player with no debugger: a colour that
//! fills the screen, and `boot.txt` beside the save.

use crate::{
    display::{self, FrameBuffer, HEIGHT, SCALE, WIDTH},
    firmware::Vita,
    heap::HEAP,
    memory::{Block, Kind},
    path,
    sce::Refusal,
    thread,
};
use arrayvec::ArrayString;
use core::{
    fmt::{Display, Write},
    panic::PanicInfo,
    ptr::null_mut,
    sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed},
};
use voxelmon_console::{
    fault::{Fault, Notice, REPORT},
    file::{self, Access},
    guest::Exception,
};
use voxelmon_core::Error;

const LOG: &str = "boot.txt";
/// Navy fills the screen until the first frame.
const LOADING: u32 = u32::from_le_bytes([24, 40, 72, 255]);

/// Its name in the log, and its red, green and blue. Each is dark enough to write on.
struct Colour(&'static str, [u8; 3]);

const MISSING: Colour = Colour("amber: a file cannot be read", [168, 104, 0]);
const INVALID: Colour = Colour("magenta: a file is damaged", [152, 0, 136]);
const NO_MEMORY: Colour = Colour("grey: out of memory", [88, 88, 88]);
const THROWN: Colour = Colour("cyan: the guest threw", [0, 128, 136]);
const BROKEN: Colour = Colour("red: the runtime failed", [152, 16, 16]);

/// A buffer that the GPU never draws on, so that it can be shown whatever has failed.
static SCREEN: AtomicPtr<u32> = AtomicPtr::new(null_mut());
static STOPPED: AtomicBool = AtomicBool::new(false);

impl Colour {
    fn rgba(&self) -> u32 {
        let [red, green, blue] = self.1;
        u32::from_le_bytes([red, green, blue, 255])
    }
}

/// Call first, and once.
pub fn begin() {
    // SAFETY: nothing has run yet to start a thread.
    let folder = unsafe { path::make_data_folder() };
    let _ = file::write_in_place::<Vita>(LOG, Access::WriteAnew, b"started\n");

    let block = Block::new(Kind::Video, display::BYTES).unwrap_or_else(|why| refused(why));
    let screen = FrameBuffer::new(block);
    SCREEN.store(screen.0, Relaxed);
    (0..HEIGHT).for_each(|y| (0..WIDTH).for_each(|x| screen.set(x, y, LOADING)));
    screen.show();
    note("screen");
    folder.unwrap_or_else(|fault| failed(&fault));
}

/// Adds a line to the log. The game goes on if the card is full.
pub fn note(stage: &str) {
    let mut line = ArrayString::<64>::new();
    let _ = writeln!(line, "{stage}");
    let _ = file::write_in_place::<Vita>(LOG, Access::Append, line.as_bytes());
}

pub fn first_frame() {
    static NOTED: AtomicBool = AtomicBool::new(false);
    if !NOTED.swap(true, Relaxed) {
        note("playing");
    }
}

pub fn has_stopped() -> bool {
    STOPPED.load(Relaxed)
}

pub fn failed(fault: &Fault) -> ! {
    let colour = match fault {
        Fault::Unreadable(_, file::Error::Short) => INVALID,
        Fault::Unreadable(..) | Fault::Core(Error::Read { .. }) => MISSING,
        Fault::Damaged(_) | Fault::PakFromAnotherBuild => INVALID,
        Fault::Core(Error::Pak { .. } | Error::Section { .. }) => INVALID,
        Fault::Core(Error::OutOfMemory { .. }) => NO_MEMORY,
        Fault::Guest(Exception::OutOfMemory(_)) => NO_MEMORY,
        Fault::Guest(_) | Fault::Core(Error::Op { .. }) => THROWN,
        Fault::Unwritable(_) => BROKEN,
    };
    stop(colour, &fault.message::<Vita>())
}

pub fn refused(why: Refusal) -> ! {
    if why.is_for_memory() {
        stop(NO_MEMORY, &format_args!("There is too little memory: {why}.\n\nRestart the Vita."))
    }
    stop(BROKEN, &format_args!("{REPORT}\n\n{why}"))
}

#[panic_handler]
fn on_panic(panic: &PanicInfo) -> ! {
    stop(BROKEN, &format_args!("{REPORT}\n\n{panic}"))
}

/// An exhausted heap comes to light as an exception or a panic, so it overrules their colours.
fn stop(colour: Colour, reason: &dyn Display) -> ! {
    if !STOPPED.swap(true, Relaxed) {
        let colour = if HEAP.has_refused() { NO_MEMORY } else { colour };
        let (notice, screen) = (Notice::new(reason), SCREEN.load(Relaxed));
        let screen = (!screen.is_null()).then_some(FrameBuffer(screen));
        if let Some(screen) = screen {
            notice.paint(
                colour.rgba(),
                "Press the PS button, and close the game.",
                |x, y, rgba| {
                    let pixels = (0..SCALE * SCALE).map(|at| (at % SCALE, at / SCALE));
                    pixels.for_each(|(right, down)| {
                        screen.set(x * SCALE + right, y * SCALE + down, rgba)
                    });
                },
            );
            screen.show();
        }
        note(colour.0);
        let _ = file::write_in_place::<Vita>(LOG, Access::Append, notice.text());
        notice.file::<Vita>(|| screen.map(FrameBuffer::pixels).unwrap_or_default());
    }
    thread::sleep_forever()
}
