//! Lowers people: cards that face the camera, and the shadows that they stand on.

use super::frame::{DrawGroup, Entry, Frame};
use super::quads::{FULL_LIGHT, Quad, picture};
use super::{Pass, Role, rock};
use crate::Camera;
use crate::description::land::CELL_PIXELS;
use crate::description::{Card, CardKind, Description};
use crate::geometry::{Point, dot, from_to, mix, moved};
use crate::pak::{Page, Store};
use crate::schema::{PEOPLE_PAGE, PEOPLE_PALETTE, POSITION_STEPS, SHADOW_FRAME};

const SIZE: f32 = CELL_PIXELS as f32;

/// Cards that overlap in one plane would flicker on a GPU, so the later slides this much more.
const OVERLAP_PULL: f32 = 0.25;

/// A tapered quad's picture bends at its diagonal. Strips keep that within this many screen pixels.
const MOST_BEND: f32 = 0.25;

/// Keeps a shadow clear of the ground in a 16-bit depth buffer.
const SHADOW_LIFT: f32 = 0.5;
/// What is this high in the air, such as smoke, has no shadow.
const SHADOWLESS_HOP: f32 = 40.0;
/// How far from a draw's origin a card's 16-bit positions can lie.
const REACH_PIXELS: f32 = (i16::MAX as u32 / POSITION_STEPS) as f32 - 4.0 * SIZE;

struct Painter<'a> {
    camera: &'a Camera,
    page: &'a Page,
    origin: [i32; 3],
}

pub(super) fn list(
    frame: &mut Frame,
    Description { camera, cards, .. }: &Description,
    store: &Store,
) {
    let (Some(page), Some(first)) = (store.page(PEOPLE_PAGE as u16), cards.first()) else {
        return;
    };
    let origin = first.ground.map(|pixel| pixel as i32);
    let painter = Painter { camera, page, origin };
    let end = |frame: &mut Frame, group, pass, role| {
        let (page, palette) = (Some(page.id()), PEOPLE_PALETTE as u16);
        let entry = Entry { origin, page, palette, role, ..frame.quads.batch(pass) };
        frame.push(group, entry);
    };
    let in_reach =
        |one: &Card| from_to(first.ground, one.ground).iter().all(|way| way.abs() < REACH_PIXELS);
    let all =
        |kind| cards.iter().enumerate().filter(move |(_, one)| one.kind == kind && in_reach(one));

    for (_, one) in [CardKind::Player, CardKind::Person, CardKind::Rock].into_iter().flat_map(all) {
        if one.hop < SHADOWLESS_HOP {
            frame.quads.push(painter.shadow(one));
        }
    }
    end(frame, DrawGroup::Shadows, Pass::Blended, Role::Scenery);

    all(CardKind::Player)
        .flat_map(|(_, one)| painter.person(one, &[]))
        .for_each(|quad| frame.quads.push(quad));
    end(frame, DrawGroup::Cards, Pass::Cutout, Role::Subject);

    let rocks = all(CardKind::Rock).flat_map(|(_, one)| painter.rock(one));
    let people = [CardKind::Person, CardKind::Prop]
        .into_iter()
        .flat_map(all)
        .flat_map(|(index, one)| painter.person(one, &cards[..index]));
    let emotes = all(CardKind::Emote).flat_map(|(_, one)| painter.emote(one));
    rocks.chain(people).chain(emotes).for_each(|quad| frame.quads.push(quad));
    end(frame, DrawGroup::Cards, Pass::Cutout, Role::Scenery);
}

impl Painter<'_> {
    fn shadow(&self, card: &Card) -> Quad {
        let ([x, y, z], aim) = (card.ground, self.camera.aim);
        let corners = [(-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5)].map(|(right, ahead)| {
            let aside = moved([x, y + SHADOW_LIFT, z], aim.right(), right * SIZE);
            self.steps(moved(aside, aim.ahead, ahead * SIZE - 2.0))
        });
        Quad::new(corners, picture(self.page, CELL_PIXELS as u32, SHADOW_FRAME), [FULL_LIGHT; 2])
    }

    fn person(&self, card: &Card, earlier: &[Card]) -> impl Iterator<Item = Quad> {
        let aim = self.camera.aim;
        let overlaps = |other: &&Card| {
            let way = from_to(card.ground, other.ground);
            dot(way, aim.ahead).abs() < 0.5 && dot(way, aim.right()).abs() < SIZE
        };
        let more = earlier.iter().filter(overlaps).count() as f32 * OVERLAP_PULL;
        let feet = card.feet(&aim);
        let pulls = [Card::FEET_PULL, Card::head_pull(self.camera.view(feet)[2])];
        self.card(feet, card, pulls.map(|pull| pull + more))
    }

    /// Each facet wears the middle of the sprite, which has no outline in it.
    fn rock(&self, card: &Card) -> impl Iterator<Item = Quad> {
        let [left, top, right, bottom] = picture(self.page, CELL_PIXELS as u32, card.frame);
        let (u, v) = ((right - left) / 16 * 5, (bottom - top) / 16 * 5);
        let texels = [left + u, top + v, right - u, bottom - v];
        let [x, y, z] = card.ground;
        rock::facets([x, y + card.hop, z], self.camera.eye).map(move |facet| {
            Quad::new(facet.corners.map(|corner| self.steps(corner)), texels, [facet.light; 2])
        })
    }

    fn emote(&self, card: &Card) -> impl Iterator<Item = Quad> {
        let aim = self.camera.aim;
        self.card(moved(card.feet(&aim), aim.up(), SIZE), card, [4.0 * Card::HEAD_PULL; 2])
    }

    /// Its strips, from the feet up; or none, if it is too near to be drawn whole.
    fn card(&self, feet: Point, card: &Card, pulls: [f32; 2]) -> impl Iterator<Item = Quad> {
        let Camera { eye, aim, lens, .. } = *self.camera;
        let depth = self.camera.view(feet)[2];
        let most = (1.0 - 1.1 * lens.near / depth).min(0.5);
        // These run evenly up a flat card, as the eye sees it.
        let [low, high] = pulls.map(|pull| 1.0 / (1.0 - (pull / depth).min(most)));
        let bend = SIZE * lens.focal / depth * (high / low - 1.0) / 4.0;
        let strips = ((bend / MOST_BEND) as u16 + 1).next_power_of_two().min(CELL_PIXELS as u16);
        let [mut left, top, mut right, bottom] = picture(self.page, CELL_PIXELS as u32, card.frame);
        if card.mirrored {
            (left, right) = (right, left);
        }
        (0..strips).filter(move |_| depth >= 1.5 * lens.near).map(move |strip| {
            let corners = [(-0.5, 1), (-0.5, 0), (0.5, 0), (0.5, 1)].map(|(across, up)| {
                let up = f32::from(strip + up) / f32::from(strips);
                let corner = moved(moved(feet, aim.right(), across * SIZE), aim.up(), up * SIZE);
                self.steps(moved(eye, from_to(eye, corner), 1.0 / mix(low, high, up)))
            });
            let [above, below] = [1, 0].map(|up| bottom - (bottom - top) / strips * (strip + up));
            Quad::new(corners, [left, above, right, below], [FULL_LIGHT; 2])
        })
    }

    fn steps(&self, point: Point) -> [i16; 3] {
        let steps = |n: usize| (point[n] - self.origin[n] as f32) * POSITION_STEPS as f32;
        core::array::from_fn(|n| libm::roundf(steps(n)) as i16)
    }
}
