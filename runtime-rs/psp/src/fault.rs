//! Whatever stops the game, and the screen that says so. Showing one needs neither the heap, the
//! pak nor the GE, since any of them may be what failed.

use crate::{
    autopilot,
    display::{self, Frame, HEIGHT, WIDTH},
    system::{file, sce, thread},
};
use core::{
    fmt::{self, Display, Write},
    panic::PanicInfo,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};
use voxelmon_quickjs::Exception;

pub enum Fault {
    Unreadable(&'static str, file::Error),
    Unwritable(file::Error),
    Damaged(&'static str),
    PakFromAnotherBuild,
    Core(voxelmon_core::Error),
    Guest(Exception),
}

const COPY_AGAIN: &str =
    "Copy the whole folder that ./run psp built to PSP/GAME/ on the Memory Stick again.";
const REPORT: &str =
    "This is a bug in Voxelmon. Please report it, with fault.txt from the game's folder.";

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Unreadable(name, why) => {
                write!(out, "Cannot read {name}: {why}.\n\n{COPY_AGAIN}")
            }
            Fault::Unwritable(why) => write!(out, "Cannot write to the game's folder: {why}."),
            Fault::Damaged(name) => write!(out, "{name} is damaged.\n\n{COPY_AGAIN}"),
            Fault::PakFromAnotherBuild => {
                write!(out, "game.vxpak is from another build than EBOOT.PBP.\n\n{COPY_AGAIN}")
            }
            Fault::Core(error) => write!(out, "{error}"),
            Fault::Guest(Exception(text)) => write!(out, "{REPORT}\n\n{text}"),
        }
    }
}

impl From<voxelmon_core::Error> for Fault {
    fn from(error: voxelmon_core::Error) -> Fault {
        Fault::Core(error)
    }
}

impl From<Exception> for Fault {
    fn from(exception: Exception) -> Fault {
        Fault::Guest(exception)
    }
}

const PAPER: u32 = 0xff48_2818;
const INK: u32 = 0xfff0_f0f0;
const HEADING_INK: u32 = 0xff60_d0f8;
const MARGIN: usize = 16;
const GLYPH: usize = 8;
const LINE: usize = 12;
const COLUMNS: usize = (WIDTH - 2 * MARGIN) / GLYPH;
const BODY_TOP: usize = 48;
const FOOT_TOP: usize = HEIGHT - MARGIN - GLYPH;

/// A message on the stack, cut off where it is full.
struct Message {
    bytes: [u8; 2048],
    length: usize,
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (slot, byte) in self.bytes[self.length..].iter_mut().zip(text.bytes()) {
            *slot = byte;
            self.length += 1;
        }
        Ok(())
    }
}

fn print(frame: Frame, text: &[u8], top: usize, scale: usize, ink: u32) {
    for (column, &byte) in text.iter().enumerate() {
        let glyph =
            font8x8::legacy::BASIC_LEGACY[usize::from(if byte.is_ascii() { byte } else { b'?' })];
        for y in 0..GLYPH * scale {
            for x in (0..GLYPH * scale).filter(|x| glyph[y / scale] >> (x / scale) & 1 != 0) {
                frame.set(MARGIN + column * GLYPH * scale + x, top + y, ink);
            }
        }
    }
}

/// Splits off as many whole words as fit on a line.
fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    let window = &text[..text.len().min(COLUMNS + 1)];
    let newline = window.iter().position(|&byte| byte == b'\n');
    let space = || window.iter().rposition(|&byte| byte == b' ').filter(|_| text.len() > COLUMNS);
    match newline.or_else(space) {
        Some(end) => (&text[..end], &text[end + 1..]),
        None => text.split_at(text.len().min(COLUMNS)),
    }
}

/// Shows `reason` until the player leaves by the HOME button, and writes it to `fault.txt`.
pub fn stop(reason: &dyn Display) -> ! {
    static STOPPED: AtomicBool = AtomicBool::new(false);
    if STOPPED.swap(true, Relaxed) {
        thread::sleep_forever();
    }
    let mut message = Message { bytes: [0; _], length: 0 };
    let _ = write!(message, "{reason}");
    let text = &message.bytes[..message.length];

    sce::sceGeDrawSync(0);
    let frame = Frame::FIRST;
    (0..HEIGHT).for_each(|y| (0..WIDTH).for_each(|x| frame.set(x, y, PAPER)));
    print(frame, b"Voxelmon has to stop", MARGIN, 2, HEADING_INK);
    let mut rest = text;
    for top in (BODY_TOP..FOOT_TOP - 2 * LINE).step_by(LINE) {
        let line;
        (line, rest) = first_line(rest);
        print(frame, line, top, 1, INK);
    }
    print(frame, b"Press HOME to leave.", FOOT_TOP, 1, HEADING_INK);
    display::switch_on();
    frame.show();

    // The screen is what matters: the Memory Stick may be full, and the heap too.
    let _ = file::write("fault.txt", text);
    autopilot::report_fault(frame, text);
    thread::sleep_forever()
}

#[panic_handler]
fn on_panic(panic: &PanicInfo) -> ! {
    stop(&format_args!("{REPORT}\n\n{panic}"))
}
