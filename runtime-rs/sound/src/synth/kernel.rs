//! A step with nothing above half the sample rate in it, tabulated by the compiler.

use core::f64::consts::PI;

pub const TAPS: usize = 16;
pub const PHASE_BITS: u32 = 6;
const PHASES: usize = 1 << PHASE_BITS;
/// Every row adds up to exactly this, so steps that cancel leave nothing behind.
pub const UNIT: i32 = 1 << 15;

/// The cutoff as a share of the sample rate; the filter has closed by the time it folds back.
const CUTOFF: f64 = 0.4;

/// For a step at each phase between two frames, how much of it arrives in each of the next frames.
pub static KERNEL: [[i16; TAPS]; PHASES] = tabulate();

const fn cosine(angle: f64) -> f64 {
    let angle = (angle.abs() + PI) % (2.0 * PI) - PI;
    let (mut sum, mut term, mut power) = (0.0, 1.0, 0.0);
    while power < 24.0 {
        sum += term;
        power += 2.0;
        term *= -angle * angle / (power * (power - 1.0));
    }
    sum
}

/// A sinc in a Blackman window, `frames` from its centre.
const fn impulse(frames: f64) -> f64 {
    let angle = 2.0 * PI * CUTOFF * frames;
    let across = 2.0 * PI * frames / (TAPS - 1) as f64;
    cosine(angle - PI / 2.0) / angle * (0.42 + 0.5 * cosine(across) + 0.08 * cosine(2.0 * across))
}

const fn tabulate() -> [[i16; TAPS]; PHASES] {
    const SLICES: usize = (TAPS - 1) * PHASES;
    let mut risen = [0.0; SLICES + 1];
    let mut slice = 0;
    while slice < SLICES {
        let frames = (slice as f64 + 0.5 - SLICES as f64 / 2.0) / PHASES as f64;
        risen[slice + 1] = risen[slice] + impulse(frames);
        slice += 1;
    }

    let mut kernel = [[0; TAPS]; PHASES];
    let mut phase = 0;
    while phase < PHASES {
        let (mut tap, mut before) = (0, 0);
        while tap < TAPS {
            let slice = (tap + 1) * PHASES - phase;
            let share = if slice < SLICES { risen[slice] / risen[SLICES] } else { 1.0 };
            let after = (share * UNIT as f64 + 0.5) as i32;
            kernel[phase][tap] = (after - before) as i16;
            (tap, before) = (tap + 1, after);
        }
        phase += 1;
    }
    kernel
}
