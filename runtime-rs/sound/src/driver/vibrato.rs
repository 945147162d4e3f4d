//! A wobble of a note's pitch, which starts some ticks into the note.

#[derive(Clone, Copy, Default)]
pub struct Vibrato {
    delay: u8,
    delay_left: u8,
    /// From the lowest period to the highest.
    extent: u8,
    /// Ticks skipped between swings.
    interval: u8,
    interval_left: u8,
    is_above: bool,
}

impl Vibrato {
    pub fn set(&mut self, delay: u8, extent: u8, interval: u8) {
        *self =
            Self { delay, delay_left: delay, extent, interval, interval_left: interval, ..*self };
    }

    pub fn start_note(&mut self) {
        self.delay_left = self.delay;
    }

    /// The low byte of the period to play, on the ticks that change it.
    pub fn tick(&mut self, period_low: u8) -> Option<u8> {
        if self.delay_left > 0 {
            self.delay_left -= 1;
            return None;
        }
        if self.extent == 0 {
            return None;
        }
        if self.interval_left > 0 {
            self.interval_left -= 1;
            return None;
        }
        self.interval_left = self.interval;
        self.is_above = !self.is_above;
        Some(if self.is_above {
            period_low.saturating_add(self.extent.div_ceil(2))
        } else {
            period_low.saturating_sub(self.extent / 2)
        })
    }
}
