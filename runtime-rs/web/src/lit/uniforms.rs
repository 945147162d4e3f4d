//! What every shader knows of a lit frame.

use crate::painter::Graphics;
use crate::plain;
use std::array::from_fn;
use voxelmon_core::description::{Body, Description, Light, Surroundings};
use voxelmon_core::draw::DrawList;
use voxelmon_core::schema::{Effect, GPU_MAP_TEXELS, Motes, Uniforms};
use voxelmon_core::{Camera, Plane, Point, Rgb, dot};

/// The maps' square moves by this many pixels, which must be a whole number of their texels.
const BLOCK_PIXELS: f32 = 32.0;
/// The light is never lower than this slope, or one house would shade a whole town.
const LEAST_SLOPE: f32 = 0.48;
/// The wind's speed in a storm, in pixels a second.
const GALE: f32 = 16.0;
/// Lower than any water.
const NO_WATER: f32 = -1000.0;

pub fn of(
    list: &DrawList,
    around: &Surroundings,
    graphics: Graphics,
    water_level: Option<f32>,
) -> Uniforms {
    let Description { light, cutaway, .. } = list.description;
    let &Surroundings { area, subject, region_offset, .. } = around;
    let camera @ Camera { eye, aim, lens, .. } = list.camera;
    let only = |effect, amount: f32| if graphics.has(effect) { amount } else { 0.0 };
    let (to_light, direct) = key_light(light);
    let square_side = square_side(area.radius);
    let [near, far] = subject.ends.map(|end| dot(aim.ahead, from_fn(|n| end[n] - eye[n])));
    let air_depth = camera.view(subject.ends[0])[2].max(64.0);
    let from_eye = |Plane { normal: [x, y, z], offset }| [x, y, z, offset + dot([x, y, z], eye)];

    Uniforms {
        cutaway: cutaway.map_or_else(Default::default, |it| it.volume.map(from_eye)),
        walkers: walkers(list.description, around),
        sky: light.sky.map(|[red, green, blue]| [red, green, blue, 1.0]),
        seconds: if graphics.is_still() { 0.0 } else { light.seconds },
        eye,
        focal: lens.focal,
        right: aim.right(),
        up: aim.up(),
        forward: aim.forward(),
        near_depth: lens.near,
        water_level: water_level.unwrap_or(NO_WATER),
        floor_level: subject.ends[0][1],
        mist: only(Effect::Haze, light.mist),
        rain: only(Effect::Particles, light.rain),
        wind: only(Effect::Wind, light.wind[0].hypot(light.wind[1]) / GALE),
        clouds: only(Effect::Clouds, light.clouds),
        stars: only(Effect::Clouds, light.stars),
        to_light,
        direct,
        ambient: light.ambient,
        bounce: light.bounce,
        to_sun: light.sun.direction,
        to_moon: light.moon.direction,
        outdoors: light.outdoors.into(),
        hour: light.hour,
        cloud_colour: light.cloud_colour,
        saturation: light.grade.saturation,
        contrast: light.grade.contrast,
        bloom: light.grade.bloom,
        tint: light.tint,
        vignette_colour: light.vignette.0,
        vignette: only(Effect::Haze, light.vignette.1),
        air: from_fn(|n| eye[n] + aim.forward()[n] * air_depth),
        air_size: 2.4 * air_depth,
        square_corner: area.middle.map(|pixel| pixel - square_side / 2.0),
        square_side,
        region_offset,
        sharp: [near.min(far), near.max(far)],
        blur_length: subject.depth_of_field,
        motes: light.motes.unwrap_or(Motes::None) as i32,
        level: graphics.level as i32,
        effects: graphics.effects as i32,
        ..plain::uniforms(list)
    }
}

/// The way to the sun or the moon, and its light.
fn key_light(light: &Light) -> (Point, Rgb) {
    let Body { direction: [east, up, south], light } =
        if light.sun.direction[1] >= 0.0 { light.sun } else { light.moon };
    let raised = [east, up.max(LEAST_SLOPE * east.hypot(south)), south];
    (raised.map(|part| part / dot(raised, raised).sqrt()), light)
}

/// Wide enough for the radius, with a whole number of texels to a block, so that shadows never swim.
fn square_side(radius: f32) -> f32 {
    let texels = GPU_MAP_TEXELS as f32 * BLOCK_PIXELS / (2.0 * (radius + 2.0 * BLOCK_PIXELS));
    let steps = [24.0, 16.0, 12.0, 8.0, 6.0, 4.0, 3.0];
    GPU_MAP_TEXELS as f32 * BLOCK_PIXELS / steps.into_iter().find(|&it| it <= texels).unwrap_or(2.0)
}

/// The player, their latest footprints, and the first few others.
fn walkers(
    Description { cards, figures, .. }: &Description,
    around: &Surroundings,
) -> [[f32; 4]; 6] {
    let footprints =
        around.trail.iter().flatten().take(2).map(|&(at, age)| (at, (1.0 - 5.0 * age).max(0.0)));
    let people = cards.iter().filter(|one| one.kind.is_on_the_ground());
    let standing = people.map(|one| one.ground).chain(figures.iter().map(|one| one.ground));
    let mut all = footprints.chain(standing.map(|ground| (ground, 1.0)));
    from_fn(|_| all.next().map_or([0.0; 4], |([x, y, z], push)| [x, y, z, push]))
}
