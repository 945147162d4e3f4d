//! Lays a fault to a mod, in the words of modding/running/guest.ts.

use crate::{engine::Engine, watchdog::Watchdog};
use alloc::{format, string::String};
use voxelmon_console::guest::Exception;

/// In a game with no mods, the exception stays as it is.
pub fn blame(engine: Engine, watchdog: &Watchdog, exception: Exception) -> Exception {
    let is_late = watchdog.is_late();
    watchdog.reset();
    let Ok(Some(who)) = suspect(engine) else { return exception };
    Exception::Mod(match exception {
        _ if is_late => format!("{who} ran for too long, and was stopped."),
        Exception::OutOfMemory(_) => format!("{who} took too much memory, and was stopped."),
        Exception::Thrown(text) | Exception::Mod(text) => {
            let message = text.lines().next().unwrap_or_default();
            match message.strip_prefix("Error: ").unwrap_or(message) {
                named if named.starts_with("The mod ") => named.into(),
                _ => format!("{who} failed: {text}"),
            }
        }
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
