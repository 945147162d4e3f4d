use crate::schema::DEFAULT_PITCH;

/// Any lower and the eye would be under 24 pixels high.
const LOWEST_DEGREES: u8 = 79;

/// The camera's pitch, which eases from one angle to the next.
pub(crate) struct Pitch {
    from: f32,
    to: f32,
    ticks: u16,
    elapsed: u16,
}

impl Default for Pitch {
    fn default() -> Self {
        Self { from: 0.0, to: DEFAULT_PITCH as f32, ticks: 0, elapsed: 0 }
    }
}

impl Pitch {
    pub fn ease_to(&mut self, degrees: u8, ticks: u16) {
        let to = degrees.min(LOWEST_DEGREES).into();
        *self = Self { from: self.degrees(), to, ticks, elapsed: 0 };
    }

    pub fn tick(&mut self) {
        self.elapsed = self.elapsed.saturating_add(1);
    }

    pub fn degrees(&self) -> f32 {
        if self.elapsed >= self.ticks {
            return self.to;
        }
        let t = f32::from(self.elapsed) / f32::from(self.ticks);
        self.from + (self.to - self.from) * t * t * (3.0 - 2.0 * t)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_mind_eases_on_from_where_the_pitch_had_got_to() {
        let mut pitch = Pitch::default();
        pitch.ease_to(75, 10);
        (0..5).for_each(|_| pitch.tick());
        assert_eq!(pitch.degrees(), 55.0);

        pitch.ease_to(0, 10);
        assert_eq!(pitch.degrees(), 55.0);
        (0..10).for_each(|_| pitch.tick());
        assert_eq!(pitch.degrees(), 0.0);
    }
}
