//! Shades a row of pixels, four at a time.

use super::corner::lane;
use super::{Canvas, Owner, Shading};
use bytemuck::cast;
use voxelmon_core::draw::{Draw, DrawList, Pass, Role};
use wide::{f32x4, f32x8, i32x4};

pub const LANES: usize = 4;
const COLUMNS: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

pub struct Span {
    pub offset: usize,
    pub length: usize,
    /// The varying lanes at the first pixel.
    pub first: f32x8,
}

/// What holds across a whole triangle.
pub struct Surface {
    pub per_column: f32x8,
    /// The least and greatest of its corners' lanes. A pixel on its very edge samples within them.
    pub least: f32x8,
    pub most: f32x8,
}

#[derive(Clone, Copy)]
struct Texture<'a> {
    texels: &'a [u8],
    palette: &'a [u32; 256],
    width_bits: u32,
    last: [f32; 2],
}

impl Texture<'_> {
    fn sample(&self, u: f32x4, v: f32x4, surface: &Surface) -> i32x4 {
        let [u, v] =
            [(u, lane::U, self.last[0]), (v, lane::V, self.last[1])].map(|(at, lane, last)| {
                let least = f32x4::splat(surface.least.as_array()[lane]);
                let most = f32x4::splat(surface.most.as_array()[lane].min(last));
                clamp(at, most).fast_max(least).fast_min(most).fast_trunc_int()
            });
        let masked = |value: i32x4, mask: i32| value & i32x4::splat(mask);
        let square = (masked(v, !7) << self.width_bits) + (masked(u, !15) << 3);
        let swizzled: i32x4 = square + (masked(v, 7) << 4) + masked(u, 15);
        cast(swizzled.to_array().map(|at| self.palette[usize::from(self.texels[at as usize])]))
    }
}

/// Keeps values from 0 to `most`. Anything that is not a number becomes 0, on every platform.
fn clamp(value: f32x4, most: f32x4) -> f32x4 {
    (value & value.simd_gt(f32x4::ZERO)).fast_min(most)
}

fn channel(colours: i32x4, index: i32) -> f32x4 {
    let byte: i32x4 = (colours >> (8 * index)) & i32x4::splat(0xff);
    byte.round_float()
}

/// How one draw colours its pixels.
pub struct Brush<'a> {
    pass: Pass,
    subject: bool,
    shading: Shading,
    /// `None` leaves the pixel to whoever had it.
    owner: Option<Owner>,
    texture: Option<Texture<'a>>,
    fog: [f32; 4],
    /// Where fog begins, and how much of it each pixel beyond adds.
    fog_depth: f32,
    fog_slope: f32,
    /// Multiplies its nearness.
    bias: f32,
}

impl<'a> Brush<'a> {
    pub fn new(draw: &Draw<'a>, list: &DrawList, shading: Shading) -> Self {
        let lens = list.camera.lens;
        Self {
            pass: draw.pass,
            subject: draw.role == Role::Subject,
            shading,
            owner: match (draw.pass, draw.role) {
                (Pass::Sky, Role::Scenery) => Some(Owner::Sky),
                (Pass::Blended, _) | (_, Role::Effect(_)) => None,
                (_, Role::Subject) => Some(Owner::Subject),
                _ => Some(Owner::Scenery),
            },
            texture: draw.page.map(|page| Texture {
                texels: page.texels_at(list.tick),
                palette: &draw.palette.0,
                width_bits: page.width().trailing_zeros(),
                last: [page.width(), page.height()].map(|texels| texels as f32 - 0.5),
            }),
            fog: list.fog.to_le_bytes().map(f32::from),
            fog_depth: if draw.pass.in_world() { lens.fog } else { f32::MAX },
            fog_slope: 1.0 / (lens.far - lens.fog),
            bias: 1.0,
        }
    }

    /// Marks the backs of faces. They lose to any front that lies on them.
    pub fn for_backs(&self) -> Self {
        Self { owner: Some(Owner::Inside), bias: 0.99, ..*self }
    }

    pub fn paint(&self, canvas: &mut Canvas, span: &Span, surface: &Surface) {
        // The common passes are compiled on their own, with their tests folded away.
        match self.pass {
            Pass::Sky => self.paint_as(Pass::Sky, canvas, span, surface),
            Pass::Solid => self.paint_as(Pass::Solid, canvas, span, surface),
            pass => self.paint_as(pass, canvas, span, surface),
        }
    }

    #[inline(always)]
    fn paint_as(&self, pass: Pass, canvas: &mut Canvas, span: &Span, surface: &Surface) {
        let (first, per_column) = (span.first.as_array(), surface.per_column.as_array());
        let reach = span.offset..span.offset + span.length.next_multiple_of(LANES);
        let colours = canvas.colours[reach.clone()].as_chunks_mut::<LANES>().0;
        let subjects = canvas.subject[reach.clone()].as_chunks_mut::<LANES>().0;
        let nearnesses = canvas.nearness[reach].as_chunks_mut::<LANES>().0;
        let opaque = matches!(pass, Pass::Sky | Pass::Solid);

        let mut columns = COLUMNS - LANES as f32;
        for (index, (colours, nearnesses)) in colours.iter_mut().zip(nearnesses).enumerate() {
            columns += f32x4::splat(LANES as f32);
            let varying = |lane: usize| columns * per_column[lane] + first[lane];
            let inside = columns.simd_lt(f32x4::splat(span.length as f32));
            let (nearness, old_nearness) =
                (varying(lane::NEARNESS) * self.bias, f32x4::from_array(*nearnesses));
            let mut drawn = match pass {
                Pass::Sky | Pass::Screen => inside,
                _ => inside & nearness.simd_ge(old_nearness),
            };
            if drawn.none() && !self.subject {
                continue;
            }

            let old: i32x4 = cast(*colours);
            let mut new = match self.owner {
                Some(owner) => i32x4::splat((owner as i32) << 24),
                None => old & i32x4::splat(0xff << 24),
            };
            let mut covered = inside;
            if !(opaque && self.shading == Shading::Flat) {
                let depth = f32x4::ONE / nearness;
                let value = |lane: usize| varying(lane) * depth;
                let light_scale = if self.shading == Shading::Psp { f32x4::ONE } else { depth };
                let light = |lane: usize| varying(lane) * light_scale;
                let texel = match &self.texture {
                    Some(texture) => texture.sample(value(lane::U), value(lane::V), surface),
                    None => i32x4::splat(-1),
                };
                let alpha = channel(texel, 3) * light(lane::ALPHA) * (1.0 / 255.0);
                if !opaque {
                    let inked = alpha.simd_gt(f32x4::ZERO);
                    (drawn, covered) = (drawn & inked, covered & inked);
                }

                let fog_share = (depth - self.fog_depth) * self.fog_slope;
                let fog_share = clamp(fog_share, f32x4::ONE);
                for (index, lane) in [(0, lane::RED), (1, lane::GREEN), (2, lane::BLUE)] {
                    let mut level = channel(texel, index) * light(lane);
                    level += (self.fog[index as usize] - level) * fog_share;
                    if !opaque && pass != Pass::Cutout {
                        level = channel(old, index) + (level - channel(old, index)) * alpha;
                    }
                    new |= clamp(level + 0.5, f32x4::splat(255.0)).fast_trunc_int() << (8 * index);
                }
            }

            if self.subject {
                subjects[index] =
                    cast(cast::<_, i32x4>(subjects[index]) | cast::<_, i32x4>(covered));
            }
            let mask: i32x4 = cast(drawn);
            *colours = cast((new & mask) | (old & !mask));
            if matches!(pass, Pass::Solid | Pass::Cutout) {
                *nearnesses = ((nearness & drawn) | (old_nearness & !drawn)).to_array();
            }
        }
    }
}
