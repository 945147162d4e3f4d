//! The one palette resolver: the pak's colours under the scene's light.

use crate::Error;
use crate::colour::{Rgb, WHITE as WHITE_LIGHT, mixed, packed, product, unpacked};
use crate::description::{Light, Surface};
use crate::pak::{Lighting, Section};
use crate::schema::{
    CLEAR_TEXEL, PALETTE_COLOURS, PEOPLE_PALETTE, PICTURE_PALETTE, SKY_GROUP, UI_PALETTE,
};
use alloc::vec::Vec;

const COLOURS: usize = PALETTE_COLOURS as usize;

/// RGBA colours, red in the lowest byte, aligned as the PSP loads them.
#[repr(C, align(16))]
#[derive(Clone)]
pub struct Palette(pub [u32; COLOURS]);

/// People keep this share of their colour in any light, so that they can always be made out.
pub(crate) const PEOPLES_OWN_LIGHT: f32 = 0.22;

/// All that a resolved palette depends on.
#[derive(Clone, Copy, PartialEq)]
struct Shading {
    flat: Rgb,
    tint: Rgb,
    daylight: Rgb,
    saturation: f32,
    lamps: f32,
    sunshine: f32,
}

/// The id of a palette that is not in the pak, which leaves the colour to the vertices.
pub(crate) const WHITE_PALETTE: u16 = u16::MAX;

static WHITE: Palette = {
    let mut colours = [u32::MAX; COLOURS];
    colours[CLEAR_TEXEL as usize] = 0;
    Palette(colours)
};

pub(crate) struct Palettes {
    cooked: Section,
    resolved: Vec<(Option<Shading>, Palette)>,
}

impl Palettes {
    pub fn new(cooked: Section) -> Result<Self, Error> {
        let palettes = cooked.whole::<[u32; COLOURS]>();
        cooked.check((2..=256).contains(&palettes.len()), "has too few or too many palettes")?;
        let resolved = palettes.iter().map(|colours| (None, Palette(*colours))).collect();
        Ok(Self { cooked, resolved })
    }

    pub fn count(&self) -> usize {
        self.resolved.len()
    }

    /// Brings some palettes up to date with the light. The UI's and the pictures' are never lit.
    pub fn resolve(&mut self, ids: impl Iterator<Item = u16>, light: &Light, lighting: &Lighting) {
        let Light { flat, tint, daylight, lamps, sunshine, .. } = *light;
        let saturation = light.grade.saturation;
        let shading = Some(Shading { flat, tint, daylight, saturation, lamps, sunshine });
        let mut latest = UI_PALETTE as u16;
        for id in ids.filter(|&id| ![UI_PALETTE, PICTURE_PALETTE].contains(&id.into())) {
            if core::mem::replace(&mut latest, id) != id
                && let Some((applied, palette)) = self.resolved.get_mut(usize::from(id))
                && *applied != shading
            {
                let own = if u32::from(id) == PEOPLE_PALETTE { PEOPLES_OWN_LIGHT } else { 0.0 };
                let cooked = &self.cooked.whole::<[u32; COLOURS]>()[usize::from(id)];
                shade(palette, cooked, product(mixed(flat, WHITE_LIGHT, own), tint), saturation);
                for surface in lighting.surfaces(id).iter().map(Surface::from) {
                    let (glow, share) = light.glow(&surface);
                    let colour = &mut palette.0[usize::from(surface.texel)];
                    let (lit, alpha) = unpacked(*colour);
                    *colour = packed(mixed(lit, product(glow, tint), share), alpha);
                }
                *applied = shading;
            }
        }
    }

    /// A palette as it is in the pak.
    pub fn cooked(&self, id: u16) -> &[u32; COLOURS] {
        self.cooked.whole().get(usize::from(id)).unwrap_or(&WHITE.0)
    }

    /// The look's own sky, from the zenith to the horizon.
    pub fn sky(&self, id: u16) -> [Rgb; 4] {
        self.cooked(id).as_chunks::<4>().0[SKY_GROUP as usize].map(|colour| unpacked(colour).0)
    }

    pub fn get(&self, id: u16) -> &Palette {
        self.resolved.get(usize::from(id)).map_or(&WHITE, |(_, palette)| palette)
    }

    pub fn resident_bytes(&self) -> usize {
        2 * self.cooked.bytes().len()
    }
}

/// In whole numbers, since a console does it in the middle of a frame.
fn shade(palette: &mut Palette, cooked: &[u32; COLOURS], light: Rgb, saturation: f32) {
    let in_256ths = |share: f32| (share * 256.0 + 0.5) as u32;
    let (light, kept) = (light.map(in_256ths), in_256ths(saturation.min(1.0)));
    for (shaded, colour) in palette.0.iter_mut().zip(cooked) {
        let [red, green, blue, alpha] = colour.to_le_bytes().map(u32::from);
        let grey = ((77 * red + 151 * green + 28 * blue) >> 8) * (256 - kept);
        let level = |own: u32, light: u32| ((((own * kept + grey) >> 8) * light) >> 8).min(255);
        *shaded = level(red, light[0])
            | level(green, light[1]) << 8
            | level(blue, light[2]) << 16
            | alpha << 24;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shading_scales_each_channel_greys_it_and_leaves_alpha() {
        let shaded = |light, saturation| {
            let mut palette = WHITE.clone();
            shade(
                &mut palette,
                &[u32::from_le_bytes([200, 100, 200, 77]); COLOURS],
                light,
                saturation,
            );
            palette.0[0].to_le_bytes()
        };
        assert_eq!(shaded([0.5, 1.0, 2.0], 1.0), [100, 100, 255, 77]);
        assert_eq!(shaded([1.0; 3], 0.0), [141, 141, 141, 77]);
    }
}
