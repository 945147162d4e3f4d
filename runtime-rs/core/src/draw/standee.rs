//! People and figures as they stand in the world. Their cards lean back to face the eye, so what
//! casts a shadow or shows in water is an upright picture in the same place.

use super::quads::picture;
use crate::description::Description;
use crate::description::land::CELL_PIXELS;
use crate::geometry::Point;
use crate::pak::Store;
use crate::schema::{PEOPLE_PAGE, PEOPLE_PALETTE};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Standee {
    /// The middle of its lower edge.
    pub feet: Point,
    pub size: [f32; 2],
    /// The left, top, right and bottom of its picture, in `UV_STEPS`.
    pub texels: [u16; 4],
    pub page: u16,
    pub palette: u16,
}

pub(super) fn list(standees: &mut Vec<Standee>, description: &Description, store: &Store) {
    let Some(page) = store.page(PEOPLE_PAGE as u16) else { return };
    for card in description.cards.iter().filter(|one| one.kind.is_on_the_ground()) {
        let mut texels = picture(page, CELL_PIXELS as u32, card.frame);
        if card.mirrored {
            texels.swap(0, 2);
        }
        standees.push(Standee {
            feet: card.feet(&description.camera.aim),
            size: [CELL_PIXELS as f32; 2],
            texels,
            page: page.id(),
            palette: PEOPLE_PALETTE as u16,
        });
    }
}
