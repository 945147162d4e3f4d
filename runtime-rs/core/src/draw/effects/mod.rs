//! What stands in for real light and weather: a few untextured cards, which every backend can blend.
//! All that moves in them follows from the tick alone.

mod heavens;
mod pools;
mod shore;
mod vignette;
mod weather;

use super::frame::{DrawGroup, Entry, Frame};
use super::triangles::Triangles;
use super::{Effect, Pass, Role};
use crate::Camera;
use crate::colour::{Rgb, packed, product};
use crate::description::{Description, Emitter, Light};
use crate::geometry::{Point, dice, moved};
use crate::schema::{EmitterKind, POSITION_STEPS, Vertex};
use core::array::from_fn;
use core::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

/// No corner in the world is nearer than this, so none can pass the guard band.
const LEAST_DEPTH: f32 = 12.0;
/// Keeps a card clear of the ground in a 16-bit depth buffer.
const LIFT: f32 = 0.6;
/// No card is farther from the player, and each fades out over the last of the way.
const REACH_PIXELS: f32 = 640.0;
const FADE_PIXELS: f32 = 24.0;

/// Once round, with the first point again at the end.
#[rustfmt::skip]
const OCTAGON: [[f32; 2]; 9] = [
    [1.0, 0.0], [DIAGONAL, DIAGONAL], [0.0, 1.0], [-DIAGONAL, DIAGONAL], [-1.0, 0.0],
    [-DIAGONAL, -DIAGONAL], [0.0, -1.0], [DIAGONAL, -DIAGONAL], [1.0, 0.0],
];

pub(super) fn list(frame: &mut Frame, Description { camera, light, emitters, .. }: &Description) {
    type Painter = fn(&mut Cards);
    const DRAWS: [(Painter, DrawGroup, Pass, Effect); 7] = [
        (heavens::paint, DrawGroup::Heavens, Pass::Screen, Effect::Heavens),
        (shore::paint, DrawGroup::Foam, Pass::Blended, Effect::Foam),
        (pools::paint, DrawGroup::Pools, Pass::Blended, Effect::Pools),
        (weather::paint_mist, DrawGroup::Mist, Pass::Blended, Effect::Weather),
        (vignette::paint, DrawGroup::Vignette, Pass::Screen, Effect::Vignette),
        (pools::paint_shafts, DrawGroup::Shafts, Pass::Blended, Effect::Shafts),
        (weather::paint, DrawGroup::Weather, Pass::Screen, Effect::Weather),
    ];
    let origin = light.focus.map(|pixel| pixel as i32);
    for (paint, group, pass, effect) in DRAWS {
        paint(&mut Cards { triangles: &mut frame.triangles, camera, light, emitters, origin });
        let origin = if pass.in_world() { origin } else { [0; 3] };
        let entry = Entry { origin, role: Role::Effect(effect), ..frame.quads.batch(pass) };
        let entry = frame.triangles.finish().replacing(entry);
        frame.push(group, entry);
    }
}

struct Cards<'a> {
    triangles: &'a mut Triangles,
    camera: &'a Camera,
    light: &'a Light,
    emitters: &'a [Emitter],
    origin: [i32; 3],
}

impl<'a> Cards<'a> {
    fn ink(&self, colour: Rgb, alpha: f32) -> u32 {
        packed(product(colour, self.light.tint), alpha)
    }

    /// The nearest `most` emitters of some kinds. The farthest of them are fainter, so that none pops.
    fn nearest(
        &self,
        kinds: &'static [EmitterKind],
        most: usize,
    ) -> impl Iterator<Item = Emitter> + use<'a> {
        let focus = self.light.focus;
        let distance = move |one: &Emitter| libm::sqrtf(one.squared_distance(focus));
        let all = self.emitters.iter().filter(move |one| kinds.contains(&one.kind));
        let reach = all.clone().nth(most).map_or(REACH_PIXELS, distance).min(REACH_PIXELS);
        all.take(most).map_while(move |one| {
            let share = ((reach - distance(one)) / FADE_PIXELS).min(1.0);
            (share > 0.0).then_some(Emitter { strength: one.strength * share, ..*one })
        })
    }

    /// A fan of triangles in the world. What is too near the eye is pushed ahead, under the picture.
    fn fan<const N: usize>(&mut self, corners: [(Point, u32); N]) {
        let Self { camera, origin, .. } = *self;
        let added = self.triangles.add_vertices(corners.into_iter().map(|(point, light)| {
            let lacking = (LEAST_DEPTH - camera.view(point)[2]).max(0.0);
            let point = moved(point, camera.aim.ahead, lacking / camera.aim.sin.max(0.5));
            let [x, y, z] =
                from_fn(|n| ((point[n] - origin[n] as f32) * POSITION_STEPS as f32) as i16);
            Vertex { x, y, z, light, ..Vertex::default() }
        }));
        self.triangles.add_fan(added);
    }

    /// A level patch that fades out from its middle. `radii` are east and south.
    fn patch(&mut self, middle @ [x, y, z]: Point, radii: [f32; 2], ink: u32) {
        let rim = |[east, south]: [f32; 2]| [x + east * radii[0], y, z + south * radii[1]];
        self.fan(round::<_, 10>((middle, ink), |way| (rim(way), clear(ink))));
    }

    fn fan_on_screen<const N: usize>(&mut self, corners: [([f32; 2], u32); N]) {
        let added = self.triangles.add_vertices(corners.into_iter().map(|(pixel, light)| {
            let [x, y] = pixel.map(|at| floor(at + 0.5) as i16);
            Vertex { x, y, light, ..Vertex::default() }
        }));
        self.triangles.add_fan(added);
    }

    /// With one ink in its middle, and another at its rim.
    fn disc_on_screen(&mut self, middle @ [x, y]: [f32; 2], radius: f32, [inner, outer]: [u32; 2]) {
        let rim = |[right, down]: [f32; 2]| ([x + right * radius, y + down * radius], outer);
        self.fan_on_screen(round::<_, 10>((middle, inner), rim));
    }

    /// One triangle, which covers about a square of `size`.
    fn speck(&mut self, [x, y]: [f32; 2], size: f32, ink: u32) {
        let [x, y] = [floor(x), floor(y)];
        self.fan_on_screen([[x, y], [x, y + size + 1.0], [x + size + 1.0, y]].map(|at| (at, ink)));
    }

    /// Where a point shows and how many pixels one of the world's covers there, if it is within
    /// `margin` of those of the screen.
    fn on_screen(&self, point: Point, margin: f32) -> Option<([f32; 2], f32)> {
        let Camera { lens, viewport, .. } = self.camera;
        let [right, up, depth] = self.camera.view(point);
        let zoom = lens.focal / depth.max(LEAST_DEPTH);
        let [across, down] = [viewport.width / 2.0, viewport.height / 2.0];
        let shows = depth >= LEAST_DEPTH
            && (right.abs() - margin) * zoom < across
            && (up.abs() - margin) * zoom < down;
        shows.then_some(([across + right * zoom, down - up * zoom], zoom))
    }
}

/// A fan's corners: its middle, and as much of the `OCTAGON` as there is room for.
fn round<T: Copy, const N: usize>(middle: T, rim: impl Fn([f32; 2]) -> T) -> [T; N] {
    from_fn(|n| if n == 0 { middle } else { rim(OCTAGON[n - 1]) })
}

fn clear(ink: u32) -> u32 {
    ink & 0x00ff_ffff
}

/// For what fits 32 bits. A PSP has no instruction that libm's would use.
fn floor(value: f32) -> f32 {
    let whole = value as i32 as f32;
    if whole > value { whole - 1.0 } else { whole }
}

fn fraction(value: f32) -> f32 {
    value - floor(value)
}

/// Nearly the sine of some turns, in a few instructions.
fn wave(turns: f32) -> f32 {
    let from_middle = 0.5 - fraction(turns);
    16.0 * from_middle * (0.5 - from_middle.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_is_near_a_sine_on_both_sides_of_zero() {
        for turns in (-40..40).map(|step| step as f32 / 16.0) {
            assert!((wave(turns) - (turns * core::f32::consts::TAU).sin()).abs() < 0.06, "{turns}");
        }
    }
}
