//! What the plane says for itself. Ops never answer, so the guest cannot know any of it.

use super::library::{Library, title};
use super::{Showing, Video, advice};
use crate::Overlay;
use crate::schema::{LETTER_PITCH, PLANE_HEIGHT, PLANE_WIDTH, VideoState};
use core::fmt::{self, Display};

const fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    u32::from_le_bytes([red, green, blue, 255])
}

const GLASS: u32 = rgb(14, 18, 30);
const BRIGHT: u32 = rgb(236, 240, 248);
const DIM: u32 = rgb(140, 152, 180);
const CHOSEN: u32 = rgb(52, 76, 132);
const AMBER: u32 = rgb(255, 196, 80);
const GREEN: u32 = rgb(104, 228, 140);
const RED: u32 = rgb(255, 116, 104);

const WIDTH: i32 = PLANE_WIDTH as i32;
const PITCH: i32 = LETTER_PITCH as i32;
const LINE_HEIGHT: i32 = 20;
const LISTED_AT_ONCE: usize = 11;

/// Writes on an overlay from the plane's corner, in the next free slot.
struct Pen<'a> {
    overlay: &'a mut Overlay,
    corner: [i32; 2],
    slot: u8,
}

impl Pen<'_> {
    fn next(&mut self, [x, y]: [i32; 2]) -> (u8, [i32; 2]) {
        self.slot += 1;
        (self.slot - 1, [self.corner[0] + x, self.corner[1] + y])
    }

    fn rectangle(&mut self, at: [i32; 2], size: [i32; 2], colour: u32) {
        let (slot, corner) = self.next(at);
        self.overlay.rectangle(slot, corner, size, colour);
    }

    fn label(&mut self, at: [i32; 2], scale: i32, colour: u32, text: impl Display) {
        let (slot, corner) = self.next(at);
        self.overlay.label(slot, corner, scale, colour, text);
    }

    /// A lamp and some letters, above the plane's right end.
    fn badge(&mut self, colour: u32, letters: i32, text: impl Display) {
        let left = WIDTH - letters * PITCH - 2;
        self.rectangle([left - 9, -9], [5, 5], colour);
        self.label([left, -10], 1, colour, text);
    }

    fn blank(&mut self) {
        self.rectangle([0, 0], [WIDTH, PLANE_HEIGHT as i32], GLASS);
    }

    /// A heading and some lines, in place of a picture.
    fn notice(&mut self, colour: u32, heading: &str, text: &str) {
        self.blank();
        let lines = text.lines().take(LISTED_AT_ONCE - 2);
        let top = (PLANE_HEIGHT as i32 - (lines.clone().count() as i32 + 2) * LINE_HEIGHT) / 2;
        let centred = |text: &str, scale| (WIDTH - text.len() as i32 * PITCH * scale) / 2;
        self.label([centred(heading, 3), top], 3, colour, heading);
        for (line, row) in lines.zip(2..) {
            self.label([centred(line, 2), top + row * LINE_HEIGHT], 2, BRIGHT, line);
        }
    }

    fn list(&mut self, library: &Library) {
        if library.files.is_empty() && library.is_listed() {
            let advice =
                library.clip_source.as_ref().map_or("", |clip_source| clip_source.advice());
            return self.notice(DIM, "No clips", advice);
        }
        self.blank();
        let first = library.chosen - library.chosen % LISTED_AT_ONCE;
        let shown = library.files.iter().enumerate().skip(first).take(LISTED_AT_ONCE);
        for ((index, file), top) in shown.zip((10..).step_by(LINE_HEIGHT as usize)) {
            let is_chosen = index == library.chosen;
            if is_chosen {
                self.rectangle([6, top], [WIDTH - 12, LINE_HEIGHT], CHOSEN);
                let place = format_args!("{:4}/{}", index + 1, library.files.len());
                self.label([WIDTH - 8 * PITCH - 2, -10], 1, DIM, place);
            }
            let colour = if is_chosen { BRIGHT } else { DIM };
            self.label([14, top + 3], 2, colour, title(file).unwrap_or(file));
        }
    }
}

fn clock(ticks: u32) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{:02}:{:02}", ticks / 3600, ticks / 60 % 60))
}

impl Video {
    pub(crate) fn write_caption(&mut self) {
        let state = self.state();
        self.caption.clear();
        let mut pen =
            Pen { overlay: &mut self.caption, corner: self.corner.map(i32::from), slot: 0 };
        match &self.showing {
            Showing::Nothing => {}
            Showing::Live(_) if state == VideoState::Live => pen.badge(GREEN, 4, "Live"),
            Showing::Live(_) => {
                pen.badge(AMBER, 7, "Waiting");
                pen.notice(AMBER, "Waiting", advice(&self.transport));
            }
            Showing::List => pen.list(&self.library),
            Showing::Clip(clip) => match clip.problem {
                Some(problem) => {
                    pen.notice(RED, "Cannot play this clip", problem);
                    pen.label([6, PLANE_HEIGHT as i32 - 13], 1, DIM, "Copy it or make it again.");
                }
                None if state == VideoState::Waiting => pen.blank(),
                None => {
                    let [now, length] = clip.progress();
                    let letters = if length < 100 * 3600 { 11 } else { 13 };
                    pen.badge(GREEN, letters, format_args!("{}/{}", clock(now), clock(length)));
                }
            },
        }
    }
}
