//! The low-health alarm: two tones that take over the first channel (`Music_DoLowHealthAlarm`).

use super::{Driver, EFFECTS};
use crate::library::{Library, Tone};
use crate::registers;
use crate::schema::ALARM_RANK;

const CYCLE_TICKS: u8 = 30;
const LOW_TONE_TICKS: u8 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Alarm {
    Off,
    On { ticks_left: u8 },
    Closing,
}

impl Driver {
    /// Starts or ends the alarm. It sounds only where the battle's driver plays.
    pub fn set_alarm(&mut self, on: bool) {
        self.alarm = match (self.alarm, on) {
            (Alarm::Off | Alarm::Closing, true) => Alarm::On { ticks_left: 0 },
            (Alarm::On { .. }, false) => Alarm::Closing,
            (unchanged, _) => unchanged,
        };
    }

    pub(super) fn tick_alarm(&mut self, library: Library) {
        match self.alarm {
            Alarm::Off => {}
            Alarm::On { ticks_left: 0 } => {
                self.play_tone(library, Tone::High);
                self.alarm = Alarm::On { ticks_left: CYCLE_TICKS };
            }
            Alarm::On { ticks_left } => {
                if ticks_left == LOW_TONE_TICKS {
                    self.play_tone(library, Tone::Low);
                }
                self.voices[EFFECTS].rank = ALARM_RANK as u8;
                self.alarm = Alarm::On { ticks_left: ticks_left - 1 };
            }
            Alarm::Closing => {
                self.play_tone(library, Tone::Closing);
                self.voices[EFFECTS].rank = 0;
                self.alarm = Alarm::Off;
            }
        }
    }

    fn play_tone(&mut self, library: Library, tone: Tone) {
        let tone = library.alarm_tone(tone);
        self.output.write(registers::SWEEP, 0);
        self.output.write_channel(0, registers::LENGTH, tone.duty_and_length);
        self.output.write_channel(0, registers::ENVELOPE, tone.envelope);
        self.output.write_period(0, u16::from_le_bytes([tone.period_low, tone.period_high]));
    }
}
