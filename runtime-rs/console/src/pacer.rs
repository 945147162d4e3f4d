//! A console that cannot keep up falls to an even 30 frames a second, which looks better than a
//! stutter, and tries 60 again after a while.

/// Of the latest 32 frames. A burst of a few, as when a menu opens, is no reason to slow down.
const MOST_LATE: u32 = 11;
/// In frames at 30 a second. Each relapse doubles it.
const SHORTEST_SPELL: u32 = 4 * 30;
const LONGEST_SPELL: u32 = 32 * 30;
/// After so many frames at full speed, earlier trouble is forgotten.
const RECOVERY_FRAMES: u32 = 10 * 60;

#[derive(Default)]
pub struct Pacer {
    /// A bit for each frame, the latest lowest.
    late: u32,
    halved_frames_left: u32,
    last_spell: u32,
    full_frames: u32,
}

impl Pacer {
    /// Whether each picture should last two vertical blanks.
    pub fn is_halved(&self) -> bool {
        self.halved_frames_left > 0
    }

    pub fn add_frame(&mut self, is_late: bool) {
        if self.is_halved() {
            return self.halved_frames_left -= 1;
        }
        self.late = self.late << 1 | u32::from(is_late);
        self.full_frames = self.full_frames.saturating_add(1);
        if self.late.count_ones() > MOST_LATE {
            let doubled = if self.full_frames < RECOVERY_FRAMES { 2 * self.last_spell } else { 0 };
            let spell = doubled.clamp(SHORTEST_SPELL, LONGEST_SPELL);
            *self = Self { halved_frames_left: spell, last_spell: spell, ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The length of each spell at 30, when these frames would be late at 60.
    fn spells(frames: u32, is_late: impl Fn(u32) -> bool) -> Vec<usize> {
        let mut pacer = Pacer::default();
        let halved: Vec<_> = (0..frames)
            .map(|frame| {
                pacer.add_frame(is_late(frame));
                pacer.is_halved()
            })
            .collect();
        halved.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[_]>::len).collect()
    }

    #[test]
    fn a_few_late_frames_change_nothing() {
        assert_eq!(spells(5000, |frame| frame % 40 < 8), []);
    }

    #[test]
    fn a_console_that_stays_slow_tries_full_speed_less_and_less_often() {
        assert_eq!(spells(2890, |frame| frame % 2 == 0), [120, 240, 480, 960, 960]);
    }

    #[test]
    fn a_slow_place_long_after_another_starts_afresh() {
        assert_eq!(spells(3000, |frame| frame % 1500 < 30), [120, 120]);
    }
}
