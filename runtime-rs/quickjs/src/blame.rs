//! Lays a fault to a mod, in the words of modding/running/guest.ts.

use crate::{engine::Engine, watchdog::Watchdog};
use alloc::{format, string::String};
use voxelmon_console::guest::Exception;

/// In a game with no mods, the exception stays as it is.
pub fn blame(engine: Engine, watchdog: &Watchdog, exception: Exception) -> Exception {
    let is_late = watchdog.is_late();
    watchdog.reset();
    let (Exception::Thrown(text), Ok(Some(who))) = (&exception, suspect(engine)) else {
        return exception;
    };
    let message = text.lines().next().unwrap_or_default();
    let message = message.strip_prefix("Error: ").unwrap_or(message);
    Exception::Mod(match message {
        _ if is_late => format!("{who} ran for too long, and was stopped."),
        // With no memory left to make an error of, the engine throws null.
        _ if message == "null" || message.contains("out of memory") => {
            format!("{who} took too much memory, and was stopped.")
        }
        _ if message.starts_with("The mod ") => message.into(),
        _ => format!("{who} failed: {text}"),
    })
}

fn suspect(engine: Engine) -> Result<Option<String>, Exception> {
    let exports = engine.global()?.get(c"voxelmon")?;
    let ask = |name| exports.get(name)?.call(&exports, []);
    let running = ask(c"runningMod")?;
    if !running.is_undefined() {
        return Ok(Some(format!("The mod {}", running.text())));
    }
    Ok((ask(c"hasMods")?.to_int()? != 0).then(|| "The game, with its mods,".into()))
}
