//! Voxelmon's PSP runtime. It holds no game: the guest is in the EBOOT's archive, and the pak lies
//! beside it. docs/psp.md describes the whole.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

extern crate alloc;

mod autopilot;
mod display;
mod eboot;
mod fault;
mod game;
mod ge;
mod pad;
mod pak_file;
mod speaker;
mod stopwatch;
mod storage;
mod system;

use autopilot::Autopilot;
use fault::Fault;
use game::Game;
use pad::Pad;
use stopwatch::Stopwatch;
use voxelmon_core::schema::{AUTOPILOT_MARK, AUTOPILOT_UNSEEN};

/// After a slow frame the game catches up, by at most this many ticks to a picture.
const MOST_TICKS_A_FRAME: u32 = 3;

fn main(since_launch: Stopwatch) -> ! {
    let outcome = match Autopilot::load() {
        Ok(None) => play(since_launch),
        Ok(Some(autopilot)) => fly(autopilot, since_launch),
        Err(fault) => Err(fault),
    };
    match outcome {
        Ok(()) => system::thread::sleep_forever(),
        Err(fault) => fault::stop(&fault),
    }
}

fn play(since_launch: Stopwatch) -> Result<(), Fault> {
    let pad = Pad::new();
    let mut game = Game::boot("{}", since_launch)?;
    let mut ticks = 1;
    loop {
        let (blank, buttons) = (display::blank_count(), pad.buttons());
        for left in (0..ticks).rev() {
            game.tick(buttons, left == 0)?;
        }
        ticks = display::blank_count().wrapping_sub(blank).clamp(1, MOST_TICKS_A_FRAME);
    }
}

/// Plays the recording with no catching up, so that its marks fall on the same ticks everywhere.
/// The pad still works. The last frame stays on the screen.
fn fly(mut autopilot: Autopilot, since_launch: Stopwatch) -> Result<(), Fault> {
    let pad = Pad::new();
    let mut game = Game::boot(&autopilot.options, since_launch)?;
    while let Some(tick) = autopilot.tick() {
        let flagged = |flag: u32| u32::from(tick) & flag != 0;
        let buttons = tick & !((AUTOPILOT_MARK | AUTOPILOT_UNSEEN) as u16) | pad.buttons();
        let figures = game.tick(buttons, !flagged(AUTOPILOT_UNSEEN))?;
        if flagged(AUTOPILOT_MARK) {
            let (frame, commands) = game.renderer.finish();
            autopilot.capture(frame, commands)?;
        }
        autopilot.end_tick(figures);
    }
    game.renderer.finish();
    autopilot.finish()
}
