//! The first channel's hardware pitch sweep.

const FALLING: u8 = 0x08;
const HIGHEST_PERIOD: u16 = 0x7ff;

/// The sweep passed the highest pitch, which stops the channel.
pub struct Overflow;

#[derive(Default)]
pub struct Sweep {
    is_on: bool,
    /// A copy taken at the trigger; later writes to the period do not reach it.
    period: u16,
    wait: u8,
}

fn pace(register: u8) -> u8 {
    register >> 4 & 7
}

fn shift(register: u8) -> u8 {
    register & 7
}

impl Sweep {
    pub fn start(&mut self, register: u8, period: u16) -> Result<(), Overflow> {
        *self = Self { is_on: pace(register) != 0 || shift(register) != 0, period, wait: 0 };
        self.wind(register);
        if shift(register) != 0 {
            self.next(register)?;
        }
        Ok(())
    }

    /// Called 128 times a second. Returns the new period when there is one.
    pub fn step(&mut self, register: u8) -> Result<Option<u16>, Overflow> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 || !self.is_on {
            return Ok(None);
        }
        self.wind(register);
        if pace(register) == 0 {
            return Ok(None);
        }
        let period = self.next(register)?;
        if shift(register) == 0 {
            return Ok(None);
        }
        self.period = period;
        self.next(register)?;
        Ok(Some(period))
    }

    fn wind(&mut self, register: u8) {
        self.wait = if pace(register) == 0 { 8 } else { pace(register) };
    }

    fn next(&self, register: u8) -> Result<u16, Overflow> {
        let change = self.period >> shift(register);
        let period =
            if register & FALLING != 0 { self.period - change } else { self.period + change };
        if period > HIGHEST_PERIOD { Err(Overflow) } else { Ok(period) }
    }
}
