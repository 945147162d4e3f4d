//! What gives light or gives something off.

use voxelmon_core::Point;
use voxelmon_core::description::{Description, Emitter, Surroundings};
use voxelmon_core::schema::{EmitterKind, Source, SourceKind, Uniforms};

/// How often a ring spreads from someone who floats.
const BOB_SECONDS: f32 = 1.8;

pub fn list(
    sources: &mut Vec<Source>,
    description: &Description,
    around: &Surroundings,
    uniforms: &Uniforms,
) {
    let Description { emitters, light, cards, figures, .. } = description;
    sources.clear();
    sources.extend(emitters.iter().filter(|one| one.kind != EmitterKind::Shore).map(emitted));
    sources.extend(light.pool.map(|pool| Source {
        colour: pool.light.map(f32::sqrt),
        ..source(SourceKind::Pool, pool.middle, pool.radius, 1.0)
    }));

    let is_afloat = |ground: &Point| (ground[1] - uniforms.water_level).abs() < 1.0;
    let bobs = cards.iter().filter(|one| one.kind.is_on_the_ground());
    let bobs = bobs.map(|one| one.ground).chain(figures.iter().map(|one| one.ground));
    let bobs = bobs.map(|ground| (ground, (uniforms.seconds / BOB_SECONDS).fract()));
    let rings =
        bobs.chain(around.trail.into_iter().flatten()).filter(|(ground, _)| is_afloat(ground));
    sources
        .extend(rings.map(|(at, age)| source(SourceKind::Ripple, at, 7.0 + 15.0 * age, 1.0 - age)));
}

fn emitted(
    &Emitter { kind, position, floor, facing, size, colour, strength, .. }: &Emitter,
) -> Source {
    let (kind, facing) = (kind as u8 as f32, [facing[0], facing[2]]);
    Source { position, kind, facing, floor, size, colour, strength }
}

fn source(kind: SourceKind, position: Point, size: f32, strength: f32) -> Source {
    Source {
        position,
        kind: kind as u8 as f32,
        floor: position[1],
        size,
        strength,
        ..Source::default()
    }
}
