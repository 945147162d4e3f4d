//! Pictures, tiles and panels on the screen.

use super::{OUT_OF_RANGE, Problem, narrow, pick};
use crate::pak::Print;
use crate::schema::{GLYPH_PICTURE, INK_COUNT, MOST_WASHES, Op, SPRITE_SLOTS};
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Picture { print: Print, tile: u16, style: u32 },
    Glyph { ink: u8, tile: u8 },
    Panel { width: u8, height: u8, texel: u8, alpha: u8, rounding: u8 },
}

/// Its corner is in the Game Boy's pixels.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    pub x: i16,
    pub y: i16,
    pub figure: Figure,
}

pub(crate) struct Sprites(pub Vec<Option<Sprite>>);

impl Default for Sprites {
    fn default() -> Self {
        Self(vec![None; SPRITE_SLOTS as usize])
    }
}

/// `None` for picture 0.
pub(super) fn print(picture: i32, style: i32) -> Result<Option<Print>, Problem> {
    if !(0..GLYPH_PICTURE as i32).contains(&picture) {
        return Err(OUT_OF_RANGE);
    }
    let wash = (style as u32 % MOST_WASHES) as u8;
    Ok((picture > 0).then_some(Print { picture: picture as u16, wash }))
}

impl Sprites {
    pub fn apply(&mut self, op: Op) -> Result<(), Problem> {
        let (slot, x, y, figure) = match op {
            Op::Sprite { slot, picture, tile, x, y, style } if picture == GLYPH_PICTURE as i32 => {
                let ink = (style as u32 % INK_COUNT) as u8;
                (slot, x, y, Some(Figure::Glyph { ink, tile: narrow(tile)? }))
            }
            Op::Sprite { slot, picture, tile, x, y, style } => {
                let (print, tile) = (print(picture, style)?, narrow(tile)?);
                (
                    slot,
                    x,
                    y,
                    print.map(|print| Figure::Picture { print, tile, style: style as u32 }),
                )
            }
            Op::Panel { slot, x, y, width, height, fill } => {
                let [texel, alpha, rounding, _] = fill.to_le_bytes();
                let (width, height) = (narrow(width)?, narrow(height)?);
                (slot, x, y, Some(Figure::Panel { width, height, texel, alpha, rounding }))
            }
            Op::HideSprites { first, count } => {
                let slots = self.0.iter_mut().skip(narrow(first)?).take(narrow(count)?);
                slots.for_each(|slot| *slot = None);
                return Ok(());
            }
            _ => return Ok(()),
        };
        // Anything this far out is off the screen, and doubling it cannot overflow.
        let [x, y] = [x, y].map(|pixel| pixel.clamp(-512, 512) as i16);
        *pick(&mut self.0, slot)? = figure.map(|figure| Sprite { x, y, figure });
        Ok(())
    }

    pub fn prints(&self) -> impl Iterator<Item = Print> {
        self.0.iter().flatten().filter_map(|sprite| match sprite.figure {
            Figure::Picture { print, .. } => Some(print),
            _ => None,
        })
    }
}
