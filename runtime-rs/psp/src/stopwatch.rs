use crate::system::sce;

/// Measures microseconds, for up to 71 minutes at a time.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    since: u32,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        Stopwatch { since: sce::sceKernelGetSystemTimeLow() }
    }

    pub fn micros(self) -> u32 {
        Stopwatch::start().since.wrapping_sub(self.since)
    }

    /// Reads the watch and starts it again.
    pub fn lap(&mut self) -> u32 {
        let micros = self.micros();
        self.since = self.since.wrapping_add(micros);
        micros
    }
}
