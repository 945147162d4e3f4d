//! A volume that rises or falls a level at a time.

const RISING: u8 = 0x08;

#[derive(Default)]
pub struct Envelope {
    pub volume: u8,
    is_rising: bool,
    /// In 64ths of a second; 0 holds the volume.
    pace: u8,
    wait: u8,
}

impl Envelope {
    /// Whether this value of the register leaves the channel's converter on.
    pub fn has_power(register: u8) -> bool {
        register >= RISING
    }

    pub fn start(register: u8) -> Self {
        let pace = register & 7;
        Self { volume: register >> 4, is_rising: register & RISING != 0, pace, wait: pace }
    }

    pub fn step(&mut self) {
        if self.pace == 0 {
            return;
        }
        self.wait -= 1;
        if self.wait == 0 {
            self.wait = self.pace;
            self.volume = match self.is_rising {
                true => (self.volume + 1).min(15),
                false => self.volume.saturating_sub(1),
            };
        }
    }
}
