//! A glide from a note's pitch to another, in the cartridge's rough arithmetic.

#[derive(Clone, Copy, Default)]
pub struct Slide {
    pub is_on: bool,
    is_falling: bool,
    /// How much sooner than the note the slide ends.
    ticks_early: u8,
    target: u16,
    period: u16,
    fraction: u8,
    step: u8,
    step_fraction: u8,
}

impl Slide {
    pub fn aim(&mut self, target: u16, ticks_early: u8) {
        *self = Self { is_on: true, target, ticks_early, ..*self };
    }

    /// `InitPitchSlideVars`. Returns what that routine leaves where the note's period was.
    pub fn start(&mut self, period: u16, note_ticks: u8) -> u16 {
        // The cartridge divides by zero, and hangs, when the two are equal.
        let ticks = note_ticks.saturating_sub(self.ticks_early).max(1);
        self.period = period;
        self.is_falling = period >= self.target;
        let mut distance = period.abs_diff(self.target);
        if !self.is_falling && period as u8 > self.target as u8 {
            // GLITCH: the borrow is taken from the wrong operand.
            distance = distance.wrapping_add(0x200);
        }
        self.step = ((distance / u16::from(ticks)) as u8).wrapping_add(1);
        self.step_fraction = (distance % u16::from(ticks)) as u8;
        self.fraction = self.step_fraction;
        // GLITCH: the division's registers are then played as the note's first tick.
        u16::from_le_bytes([self.fraction.wrapping_sub(ticks), self.step])
    }

    /// `ApplyPitchSlide`: the period to play, until the target is passed.
    pub fn tick(&mut self) -> Option<u16> {
        let (period, carry);
        if self.is_falling {
            // GLITCH: doubles the step's fraction instead of adding it up.
            (self.step_fraction, carry) = self.step_fraction.overflowing_add(self.step_fraction);
            period = self.period.wrapping_sub(u16::from(self.step) + u16::from(carry));
            self.is_on = period >= self.target;
        } else {
            (self.fraction, carry) = self.fraction.overflowing_add(self.step_fraction);
            period = self.period.wrapping_add(u16::from(self.step) + u16::from(carry));
            self.is_on = period <= self.target;
        }
        self.period = period;
        self.is_on.then_some(period)
    }
}
