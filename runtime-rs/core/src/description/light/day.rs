//! The open air at each hour.

use super::Grade;
use crate::colour::{Rgb, hex, mixed};
use crate::geometry::{Point, mix};
use crate::trigonometry::sin_cos;
use core::array::from_fn;
use core::f32::consts::PI;

const SUNRISE: f32 = 5.75;
const SUNSET: f32 = 19.25;

/// Colours are as they are displayed.
#[derive(Clone, Copy)]
pub(super) struct Hour {
    /// What multiplies level ground in the open, and in shadow.
    pub lit: Rgb,
    pub shade: Rgb,
    /// From the zenith to the horizon, and how much of the look's own sky they replace.
    pub sky: [Rgb; 4],
    pub sky_share: f32,
    pub saturation: f32,
    /// From 0 to 1: how far lamps are on, and how much of the stars shows.
    pub lamps: f32,
    pub stars: f32,
}

const fn hour(lit: Rgb, shade: u32, sky: [u32; 4], dials: [f32; 4]) -> Hour {
    let [sky_share, saturation, lamps, stars] = dials;
    let sky = [hex(sky[0]), hex(sky[1]), hex(sky[2]), hex(sky[3])];
    Hour { lit, shade: hex(shade), sky, sky_share, saturation, lamps, stars }
}

#[rustfmt::skip]
mod table {
    use super::{Hour, hour};
    pub const NIGHT: Hour =    hour([0.38, 0.47, 0.76], 0x46569c, [0x080c28, 0x101a44, 0x1c2c60, 0x2c4078], [1.0, 0.72, 1.0, 1.0]);
    const FIRST_LIGHT: Hour =  hour([0.56, 0.56, 0.80], 0x7878b8, [0x1c2860, 0x48488c, 0x9868a0, 0xd89898], [1.0, 0.78, 1.0, 0.4]);
    const DAWN: Hour =         hour([0.93, 0.81, 0.87], 0x9490c4, [0x5878c8, 0xa098d0, 0xf4b0b0, 0xffd8b0], [1.0, 0.90, 0.4, 0.0]);
    const MORNING: Hour =      hour([1.00, 0.96, 0.92], 0xa4acd0, [0x5890e0, 0x88b8f0, 0xc4dcf4, 0xfcf0dc], [0.8, 0.97, 0.0, 0.0]);
    pub const DAY: Hour =      hour([1.00, 1.00, 1.00], 0xacb4d4, [0x4c90e8, 0x78b4f4, 0xa8d4fc, 0xd8ecf8], [0.0, 1.00, 0.0, 0.0]);
    const GOLDEN: Hour =       hour([1.06, 0.93, 0.77], 0xa49cb4, [0x5080d0, 0x90a8d8, 0xf0d0a8, 0xffe0a0], [1.0, 1.00, 0.0, 0.0]);
    const SUNDOWN: Hour =      hour([1.00, 0.78, 0.71], 0x9480b0, [0x4858a8, 0xa070b0, 0xf88878, 0xffb870], [1.0, 0.90, 0.8, 0.0]);
    const TWILIGHT: Hour =     hour([0.62, 0.54, 0.78], 0x7870b0, [0x181c58, 0x403880, 0x885090, 0xc87080], [1.0, 0.80, 1.0, 0.4]);

    pub const HOURS: [(f32, Hour); 12] = [
        (0.0, NIGHT), (4.5, NIGHT), (5.5, FIRST_LIGHT), (6.25, DAWN), (7.75, MORNING), (10.0, DAY),
        (15.5, DAY), (17.5, GOLDEN), (18.6, SUNDOWN), (19.5, TWILIGHT), (20.5, NIGHT), (24.0, NIGHT),
    ];
}

impl Hour {
    /// `hour` is from 0 up to 24.
    pub fn at(hour: f32) -> Self {
        let next = table::HOURS.iter().position(|(from, _)| *from > hour).unwrap_or(1);
        let [(from, a), (to, b)] = [&table::HOURS[next - 1], &table::HOURS[next]];
        let share = (hour - from) / (to - from);
        Self {
            lit: mixed(a.lit, b.lit, share),
            shade: mixed(a.shade, b.shade, share),
            sky: from_fn(|n| mixed(a.sky[n], b.sky[n], share)),
            sky_share: mix(a.sky_share, b.sky_share, share),
            saturation: mix(a.saturation, b.saturation, share),
            lamps: mix(a.lamps, b.lamps, share),
            stars: mix(a.stars, b.stars, share),
        }
    }

    pub fn grade(&self) -> Grade {
        let warmth = (self.lit[0] - self.lit[2]).max(0.0);
        Grade {
            saturation: self.saturation,
            contrast: 1.0 + 0.3 * warmth,
            bloom: self.lamps.max(warmth),
        }
    }
}

/// The ways to the sun and to the moon. Each is up while the other is down.
pub(super) fn sun_and_moon(hour: f32) -> [Point; 2] {
    let (since, day) = (hour - SUNRISE + if hour < SUNRISE { 24.0 } else { 0.0 }, SUNSET - SUNRISE);
    let half_turns = if since < day { since / day } else { 1.0 + (since - day) / (24.0 - day) };
    let (up, east) = sin_cos(PI * half_turns);
    // They pass to the south, so that the fronts of buildings are lit, and rise north of east.
    [1.0, -1.0].map(|side| {
        let way = [side * east, 0.8 * side * up, 0.85 * side * up - 0.25];
        let length = libm::sqrtf(way.iter().map(|part| part * part).sum());
        way.map(|part| part / length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sun_goes_from_the_east_by_the_south_to_the_west_and_the_moon_follows() {
        let [morning, noon, evening, night] = [7.0, 12.5, 18.0, 0.5].map(sun_and_moon);
        assert!(morning[0][0] > 0.8 && evening[0][0] < -0.8);
        assert!(noon[0][1] > 0.75 && noon[0][2] > 0.5 && noon[1][1] < 0.0);
        assert!(night[1][1] > 0.75 && night[0][1] < 0.0);
    }

    #[test]
    fn no_minute_is_much_unlike_the_one_before() {
        for minute in 0..24 * 60 {
            let [a, b] = [minute, (minute + 1) % (24 * 60)].map(|it| Hour::at(it as f32 / 60.0));
            let colours = |hour: Hour| hour.sky.into_iter().chain([hour.lit, hour.shade]).flatten();
            assert!(colours(a).zip(colours(b)).all(|(a, b)| (a - b).abs() < 0.015), "at {minute}");
        }
    }
}
