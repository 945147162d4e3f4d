//! The loop: one picture for each vertical blank, from the pad or from an autopilot.

use crate::{
    Firmware, Screen,
    autopilot::{self, Autopilot},
    fault::Fault,
    game::{Game, Sight},
    log::Log,
    meter::Meter,
    pad::buttons_of,
    script::Script,
    speaker,
};
use voxelmon_core::schema::{
    AUTOPILOT_BLIND, AUTOPILOT_KEEPS_TIME, AUTOPILOT_LEAVES, AUTOPILOT_MARK, AUTOPILOT_SILENT,
    AUTOPILOT_UNSEEN, FIGURES_BUTTON, TickFigures,
};

/// After a slow frame the game catches up, by at most this many ticks to a picture.
const MOST_TICKS_A_FRAME: u32 = 3;

pub enum Ending {
    /// `Firmware::is_leaving` said so, and everything is written.
    Left,
    /// The autopilot has ended, and its last frame is on the screen. It may ask to leave as a player does.
    Landed { leaves: bool },
}

/// Plays until the player leaves. `launch_micros` is what the clock read when the program started.
pub fn run<F: Firmware, S: Screen, G: Script>(
    screen: S,
    launch_micros: u32,
) -> Result<Ending, Fault> {
    let plan = Autopilot::load::<F>()?;
    let options = plan.as_ref().map_or(F::BOOT_OPTIONS, |plan| &plan.options);
    let mut game = Game::<F, S, G>::boot(screen, options)?;
    let (mut log, mut meter) = (Log::<F>::new(), Meter::default());
    let flies = |flag| plan.as_ref().is_some_and(|plan| plan.header.flags & flag != 0);
    if !flies(AUTOPILOT_SILENT) {
        speaker::start::<F>();
    }
    let mut warps = plan.iter().flat_map(|plan| &plan.warps).peekable();
    let (mut blank, mut owed) = (F::blank_count(), 0);

    for tick in 0u32.. {
        let planned = plan.as_ref().map_or(Some(&0), |plan| plan.ticks.get(tick as usize));
        let Some(&planned) = planned.filter(|_| !F::is_leaving()) else { break };
        let input = u32::from(planned | buttons_of(F::pad()));
        let sight = match input {
            _ if input & AUTOPILOT_MARK != 0 => Sight::Marked,
            _ if owed > 0 => Sight::Unseen,
            _ if input & AUTOPILOT_UNSEEN != 0 && flies(AUTOPILOT_KEEPS_TIME) => Sight::Skipped,
            _ if input & AUTOPILOT_UNSEEN != 0 => Sight::Unseen,
            _ if flies(AUTOPILOT_BLIND) => Sight::Timed,
            _ => Sight::Shown,
        };
        if let Some(&warp) = warps.next_if(|warp| warp.tick == tick) {
            game.warp(warp)?;
        }

        let start_micros = F::micros().wrapping_sub(launch_micros);
        let buttons = input & !(AUTOPILOT_MARK | AUTOPILOT_UNSEEN | FIGURES_BUTTON);
        let figures = TickFigures { start_micros, ..game.tick(buttons as u16, sight)? };
        meter.press(input & FIGURES_BUTTON != 0, game.overlay(), &mut log);
        if meter.is_on {
            meter.add(&figures, game.overlay());
        }
        if meter.is_on || plan.is_some() {
            log.add(figures);
        }

        owed = match sight {
            Sight::Unseen => owed.max(1) - 1,
            _ => {
                let before = core::mem::replace(&mut blank, F::blank_count());
                // What loads before the first picture is no part of the game's time.
                let most = if tick == 0 { 1 } else { MOST_TICKS_A_FRAME };
                blank.wrapping_sub(before).clamp(1, most) - 1
            }
        };
    }

    if F::is_leaving() || flies(AUTOPILOT_LEAVES) {
        game.suspend()?;
    }
    game.finish()?;
    let logged = log.close();
    if F::is_leaving() {
        return Ok(Ending::Left);
    }
    logged.map_err(Fault::Unwritable)?;
    autopilot::report_end::<F>()?;
    Ok(Ending::Landed { leaves: flies(AUTOPILOT_LEAVES) })
}
