//! The video plane as quads on a page of its own.

use super::quads::{FULL_LIGHT, Quad, Quads, region};
use super::screen::rectangle;
use crate::Error;
use crate::pak::Page;
use crate::palette::Palette;
use crate::schema::{PLANE_HEIGHT, PLANE_WIDTH};
use crate::video::Video;
use alloc::boxed::Box;

/// Beside the font's.
pub(super) const PAGE: u16 = 0x7ffe;

/// The PSP's texture cache is small, so a wide picture is drawn in upright strips.
const STRIP_WIDTH: u32 = 64;
const _: () = assert!(PLANE_WIDTH.is_multiple_of(STRIP_WIDTH));

/// The GPU's copy of the picture. It changes only while the GPU is idle.
#[derive(Default)]
pub(super) struct Plane {
    pub page: Option<Page>,
    pub palette: Option<Box<Palette>>,
    /// It outlives the page, so that no backend's cache mistakes a new picture for an old one.
    revision: u32,
}

impl Plane {
    pub fn list(&mut self, quads: &mut Quads, video: &mut Video) -> Result<(), Error> {
        video.write_caption();
        let ([x, y], [width, height]) = (video.corner, video.size);
        let across = |column: u32| x + (column * width as u32 / PLANE_WIDTH) as i16;
        let Some(picture) = video.picture() else {
            (self.page, self.palette) = (None, None);
            return Ok(());
        };
        let page = match &mut self.page {
            Some(page) => page,
            none => {
                picture.touch_all();
                none.insert(Page::filled(PAGE, PLANE_WIDTH, PLANE_HEIGHT, 0)?)
            }
        };
        let mut changed = false;
        for (row, texels) in picture.take_changed_rows() {
            page.set_row(row, texels);
            changed = true;
        }
        if changed {
            self.revision = self.revision.wrapping_add(1);
            page.set_revision(self.revision);
            self.palette.get_or_insert_with(|| Box::new(Palette([0; _]))).0 = picture.colours;
        }

        for left in (0..PLANE_WIDTH).step_by(STRIP_WIDTH as usize) {
            let (right, bottom) = (left + STRIP_WIDTH, PLANE_HEIGHT);
            let corners = rectangle(across(left), y, across(right), y + height);
            quads.push(Quad::new(corners, region(page, [left, 0, right, bottom]), [FULL_LIGHT; 2]));
        }
        Ok(())
    }
}
