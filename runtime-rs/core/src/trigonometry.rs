//! In single precision throughout. libm's work in doubles, which a PSP has to emulate: there, they
//! would take a third of a frame.

use core::f32::consts::{FRAC_2_PI, FRAC_PI_2, FRAC_PI_4, PI};

/// With the highest power's coefficient first.
fn polynomial<const N: usize>(x: f32, coefficients: [f32; N]) -> f32 {
    coefficients.into_iter().reduce(|sum, next| sum * x + next).unwrap_or_default()
}

/// Taylor's series, within an eighth of a turn of the nearest quarter.
pub(crate) fn sin_cos(radians: f32) -> (f32, f32) {
    let quarters = (radians * FRAC_2_PI + 0.5f32.copysign(radians)) as i32;
    let x = radians - quarters as f32 * FRAC_PI_2;
    let sin = x * polynomial(x * x, [-1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0]);
    let cos = polynomial(x * x, [1.0 / 40320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5, 1.0]);
    match quarters & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

pub(crate) fn sin(radians: f32) -> f32 {
    sin_cos(radians).0
}

pub(crate) fn tan(radians: f32) -> f32 {
    let (sin, cos) = sin_cos(radians);
    sin / cos
}

/// Gregory's series, within a sixteenth of a turn of the nearest eighth.
pub(crate) fn atan2(y: f32, x: f32) -> f32 {
    let (least, most) = (y.abs().min(x.abs()), y.abs().max(x.abs()).max(f32::MIN_POSITIVE));
    let (from, slope) = match least > 0.4142 * most {
        true => (FRAC_PI_4, (least - most) / (least + most)),
        false => (0.0, least / most),
    };
    let series = [-1.0 / 11.0, 1.0 / 9.0, -1.0 / 7.0, 1.0 / 5.0, -1.0 / 3.0, 1.0];
    let angle = from + slope * polynomial(slope * slope, series);
    let angle = if y.abs() > x.abs() { FRAC_PI_2 - angle } else { angle };
    if x < 0.0 { PI - angle } else { angle }.copysign(y)
}

pub(crate) fn asin(sine: f32) -> f32 {
    atan2(sine, libm::sqrtf((1.0 - sine * sine).max(0.0)))
}

pub(crate) fn hypot(a: f32, b: f32) -> f32 {
    libm::sqrtf(a * a + b * b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_within_two_millionths_of_the_standard_one_over_two_turns_each_way() {
        for radians in (-4000..4000).map(|step| step as f32 * PI / 1000.0) {
            let ((sin, cos), (true_sin, true_cos)) = (sin_cos(radians), radians.sin_cos());
            let errors = [
                sin - true_sin,
                cos - true_cos,
                atan2(3.0 * true_sin, 3.0 * true_cos) - true_sin.atan2(true_cos),
                asin(0.9 * true_sin) - (0.9 * true_sin).asin(),
            ];
            assert!(errors.iter().all(|error| error.abs() < 2e-6), "{errors:?} at {radians}");
        }
        assert_eq!((sin_cos(0.0), atan2(0.0, 0.0)), ((0.0, 1.0), 0.0));
    }
}
