//! A figure's page: four panels, each laid out as its picture is.

use super::Solid;
use crate::Error;
use crate::pak::{Page, Print};
use crate::schema::{CLEAR_TEXEL, FIGURE_PIXELS, FigureColumn};

#[derive(Clone, Copy)]
pub(crate) enum Panel {
    Front,
    Back,
    Sides,
    /// The front, clear outside the figure. The others have no clear texel.
    Cutout,
}

impl Panel {
    /// Its top left texel.
    pub fn corner(self) -> [u32; 2] {
        [self as u32 % 2 * FIGURE_PIXELS, self as u32 / 2 * FIGURE_PIXELS]
    }
}

/// Between the ids of cooked pages and those of pictures.
pub(super) fn page_id(print: Print) -> u16 {
    print.page_id() & 0x3fff | 0x4000
}

pub(super) fn page(
    Solid { header, columns, group, .. }: &Solid,
    print: Print,
) -> Result<Page, Error> {
    const SIDE: usize = FIGURE_PIXELS as usize;
    let first = 4 * if print.wash == 0 { *group } else { print.wash };
    let mut page = Page::filled(page_id(print), 2 * FIGURE_PIXELS, 2 * FIGURE_PIXELS, first)?;
    let [mut upper, mut lower] = [[first; 2 * SIDE], [CLEAR_TEXEL as u8; 2 * SIDE]];
    lower[..SIDE].fill(first);
    for (y, row) in columns.chunks(header.width.into()).enumerate() {
        for (x, &FigureColumn { depth, shades }) in row.iter().enumerate() {
            let [front, back, sides] = [0, 2, 4].map(|shift| first + (shades >> shift & 3));
            (upper[x], upper[SIDE + x], lower[x]) = (front, back, sides);
            lower[SIDE + x] = if depth > 0 { front } else { CLEAR_TEXEL as u8 };
        }
        page.set_row(y, &upper);
        page.set_row(SIDE + y, &lower);
    }
    Ok(page)
}
