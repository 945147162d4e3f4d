//! Tells a call of the guest that will never end, by the limits of schema/host.ts.

use core::cell::Cell;
use voxelmon_core::schema::{MOST_CALL_MILLIS, MOST_POLLS};

/// The most that is counted from one poll to the next, since the console may have slept.
const LONGEST_GAP_MICROS: u32 = 2_000_000;

pub struct Watchdog {
    micros: fn() -> u32,
    polls: Cell<u32>,
    polled_at: Cell<u32>,
    spent_micros: Cell<u32>,
}

impl Watchdog {
    pub fn new(micros: fn() -> u32) -> Self {
        let (polls, polled_at, spent_micros) = Default::default();
        Self { micros, polls, polled_at, spent_micros }
    }

    /// A new call begins.
    pub fn reset(&self) {
        self.polls.set(0);
        self.spent_micros.set(0);
    }

    /// Says whether the call must stop.
    pub fn poll(&self) -> bool {
        let now = (self.micros)();
        let gap = now.wrapping_sub(self.polled_at.replace(now)).min(LONGEST_GAP_MICROS);
        if self.polls.replace(self.polls.get() + 1) > 0 {
            self.spent_micros.set(self.spent_micros.get() + gap);
        }
        self.is_late()
    }

    pub fn is_late(&self) -> bool {
        self.polls.get() > MOST_POLLS || self.spent_micros.get() / 1000 > MOST_CALL_MILLIS
    }
}
