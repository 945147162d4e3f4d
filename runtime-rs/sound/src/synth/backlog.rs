//! The ticks that the game has played and the device has not yet heard.

use super::ring::Ring;
use crate::registers::Write;

const MOST_TICKS: usize = 16;
const MOST_WRITES: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Tick {
    write_count: usize,
    volume: u32,
}

#[derive(Default)]
pub struct Backlog {
    ticks: Ring<Tick, MOST_TICKS>,
    writes: Ring<Write, MOST_WRITES>,
}

impl Backlog {
    /// Adds a tick, unless there is no room for it.
    pub fn push(&mut self, writes: &[Write], volume: u32) -> bool {
        let fits = self.ticks.room() > 0 && self.writes.room() >= writes.len();
        if fits {
            self.ticks.push(Tick { write_count: writes.len(), volume });
            writes.iter().for_each(|&write| self.writes.push(write));
        }
        fits
    }

    /// Hands over the oldest tick's writes, and returns its volume.
    pub fn pop(&mut self, apply: impl FnMut(Write)) -> Option<u32> {
        let tick = self.ticks.pop()?;
        (0..tick.write_count).filter_map(|_| self.writes.pop()).for_each(apply);
        Some(tick.volume)
    }
}
