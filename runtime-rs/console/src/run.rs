//! The loop: one picture for each vertical blank, from the pad or from an autopilot.

use crate::{
    Firmware, Screen,
    autopilot::{self, Autopilot},
    fault::Fault,
    game::{FrameMode, Game},
    guest::GuestEngine,
    log::Log,
    meter::Meter,
    pacer::Pacer,
    pad::{Input, input_of},
    self_test::SelfTest,
    speaker,
};
use voxelmon_core::schema::{
    AUTOPILOT_BLIND, AUTOPILOT_KEEPS_TIME, AUTOPILOT_LEAVES, AUTOPILOT_MARK, AUTOPILOT_SILENT,
    AUTOPILOT_UNSEEN, FIGURES_FADING, FIGURES_HURRIED, TickFigures,
};

/// After a slow frame the game catches up, by at most this many ticks to a picture.
const MOST_TICKS_A_FRAME: u32 = 3;

pub enum Ending {
    /// `Firmware::is_leaving` said so, and everything is written.
    Left,
    /// The autopilot has ended, and its last frame is on the screen. It may ask to leave as a player does.
    AutopilotDone { leaves: bool },
}

/// Plays until the player leaves. `launch_micros` is what the clock read when the program started.
pub fn run<F: Firmware, S: Screen, G: GuestEngine>(
    screen: S,
    launch_micros: u32,
) -> Result<Ending, Fault> {
    let plan = Autopilot::load::<F>()?;
    let options = plan.as_ref().map_or(F::BOOT_OPTIONS, |plan| &plan.options);
    let mut game = Game::<F, S, G>::boot(screen, options)?;
    let (mut log, mut meter) = (Log::<F>::new("figures.bin"), Meter::default());
    let mut test = SelfTest::<F>::new();
    let has_flag = |flag| plan.as_ref().is_some_and(|plan| plan.header.flags & flag != 0);
    if !has_flag(AUTOPILOT_SILENT) {
        speaker::start::<F>();
    }
    let mut warps = plan.iter().flat_map(|plan| &plan.warps).peekable();
    let (mut owed, mut pacer) = (0, Pacer::default());

    for tick in 0u32.. {
        let planned = plan.as_ref().map_or(Some(&0), |plan| plan.ticks.get(tick as usize));
        let Some(&planned) = planned.filter(|_| !F::is_leaving()) else { break };
        let pad = input_of(F::pad());
        let input = u32::from(planned | pad.buttons);
        let mode = match input {
            _ if input & AUTOPILOT_MARK != 0 => FrameMode::Marked,
            _ if owed > 0 => FrameMode::Unseen,
            _ if input & AUTOPILOT_UNSEEN != 0 && has_flag(AUTOPILOT_KEEPS_TIME) => {
                FrameMode::Skipped
            }
            _ if input & AUTOPILOT_UNSEEN != 0 => FrameMode::Unseen,
            _ if has_flag(AUTOPILOT_BLIND) => FrameMode::Timed,
            _ if pacer.is_halved() => FrameMode::Halved,
            _ => FrameMode::Shown,
        };
        if let Some(&warp) = warps.next_if(|warp| warp.tick == tick) {
            game.warp(warp)?;
        }

        let start_micros = F::micros().wrapping_sub(launch_micros);
        let buttons = (input & !(AUTOPILOT_MARK | AUTOPILOT_UNSEEN)) as u16;
        let figures = game.tick(Input { buttons, ..pad }, test.measures, mode)?;
        let figures = TickFigures { start_micros, ..figures };
        test.switch(game.requests().self_test);
        test.add(&figures);
        meter.switch(game.requests().figures, game.overlay(), &mut log);
        if meter.is_on {
            meter.add(&figures, game.overlay());
        }
        if meter.is_on || plan.is_some() {
            log.add(figures);
        }

        owed = match mode {
            _ if u32::from(figures.flags) & FIGURES_HURRIED != 0 => owed,
            FrameMode::Unseen => owed.max(1) - 1,
            _ => {
                let is_late =
                    figures.missed_blanks > 0 && u32::from(figures.flags) & FIGURES_FADING == 0;
                pacer.add_frame(is_late && mode == FrameMode::Shown);
                u32::from(figures.missed_blanks).min(MOST_TICKS_A_FRAME - 1)
            }
        };
    }

    if F::is_leaving() || has_flag(AUTOPILOT_LEAVES) {
        game.suspend()?;
    }
    game.finish()?;
    test.switch(false);
    let logged = log.close();
    if F::is_leaving() {
        return Ok(Ending::Left);
    }
    logged.map_err(Fault::Unwritable)?;
    autopilot::report_end::<F>()?;
    Ok(Ending::AutopilotDone { leaves: has_flag(AUTOPILOT_LEAVES) })
}
