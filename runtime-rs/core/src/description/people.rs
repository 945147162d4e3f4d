//! Who is in view, where they stand, and which of their frames the eye sees.

use super::doorway::short_of_door;
use super::framing::Framing;
use super::land::{CELL_PIXELS, Land};
use crate::camera::Aim;
use crate::geometry::{Point, from_to, mix, moved};
use crate::scene::{Entity, Scene};
use crate::schema::SpriteEntry;
use alloc::vec::Vec;

const SIZE: f32 = CELL_PIXELS as f32;
/// Anyone nearer to the eye than this would only fill the screen, as the player would in first person.
const NEAREST_PIXELS: f32 = 11.0;

/// The facings, as `DIRECTIONS` numbers them, clockwise from up.
const CLOCKWISE: [u8; 4] = [1, 3, 0, 2];
const LEFT: u8 = 2;
const RIGHT: u8 = 3;
/// A sprite has a frame for each facing but right, and may have as many again for walking.
const STANDING_FRAMES: u8 = 3;
/// Something long has only two: from its end, and from its side.
const PROP_FRAMES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardKind {
    Player,
    Person,
    /// Something that is held, such as a rod, which has no shadow of its own.
    Prop,
    /// A boulder, which is a solid.
    Rock,
    /// A bubble that floats over whoever stands there.
    Emote,
}

impl CardKind {
    pub fn is_on_the_ground(self) -> bool {
        !matches!(self, Self::Prop | Self::Emote)
    }
}

/// A square picture, a cell wide, that faces the camera.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub kind: CardKind,
    /// The ground in the middle of its cell.
    pub ground: Point,
    /// How high it is in the air.
    pub hop: f32,
    /// Its place on the people page.
    pub frame: u32,
    pub mirrored: bool,
}

impl Card {
    /// A card leans back with the pitch, which would put its head in the wall behind. So its corners
    /// slide towards the eye, by up to these many pixels, which changes their depth but not where they show.
    pub(crate) const FEET_PULL: f32 = 2.0;
    pub(crate) const HEAD_PULL: f32 = 8.0;

    /// For a card at some depth. Near the eye it is less, or the card would taper too much to draw.
    pub(crate) fn head_pull(depth: f32) -> f32 {
        (Self::FEET_PULL + depth / 16.0).min(Self::HEAD_PULL)
    }

    /// The middle of its card's lower edge.
    pub fn feet(&self, aim: &Aim) -> Point {
        let [x, y, z] = moved(self.ground, aim.ahead, -toe_pixels(aim));
        [x, y + self.hop, z]
    }
}

/// How far before the middle of its cell a card's feet are: enough that its head stays in the cell.
pub(super) fn toe_pixels(aim: &Aim) -> f32 {
    (SIZE * aim.cos - 4.0 * aim.sin - SIZE / 2.0).max(2.0)
}

pub(super) fn list(
    cards: &mut Vec<Card>,
    scene: &Scene,
    land: &Land,
    framing: &Framing,
    behind: f32,
) {
    let Framing { camera, closeness, .. } = framing;
    for (index, entity) in scene.entities.iter().enumerate().filter(|(_, entity)| entity.shown) {
        let position = entity.position.value(scene.tick, behind);
        let (on_grid @ [x, y, z], hop) = (land.middle_of_cell(position), position[1]);
        let (min, max) = (
            [x - 2.0 * SIZE, y, z - 2.0 * SIZE],
            [x + 2.0 * SIZE, y + hop + 3.0 * SIZE, z + 2.0 * SIZE],
        );
        if !camera.sees(min, max) {
            continue;
        }
        let ground = if index == 0 && hop == 0.0 { short_of_door(land, on_grid) } else { on_grid };
        let [east, up, south] =
            from_to(camera.eye, moved(ground, [0.0, 1.0, 0.0], hop + SIZE / 2.0));
        if east * east + south * south < NEAREST_PIXELS * NEAREST_PIXELS && up.abs() < SIZE {
            continue;
        }

        // From close by, walking round someone shows their other sides.
        let ahead = camera.aim.ahead.map(|part| part * (east.abs() + south.abs()));
        let quarter = quarter_of(mix(ahead[0], east, *closeness), mix(ahead[2], south, *closeness));
        if let Some(sprite) = land.store.sprite(entity.sprite) {
            let (frame, mirrored) = frame_of(entity, sprite, quarter);
            let kind = match index {
                _ if sprite.rock != 0 => CardKind::Rock,
                0 => CardKind::Player,
                _ if sprite.frame_count == PROP_FRAMES => CardKind::Prop,
                _ => CardKind::Person,
            };
            let frame = u32::from(sprite.first_frame) + u32::from(frame);
            cards.push(Card { kind, ground, hop, frame, mirrored });
        }
        if let Some(sprite) = land.store.sprite(entity.emote) {
            let frame = sprite.first_frame.into();
            cards.push(Card { kind: CardKind::Emote, ground, hop: 0.0, frame, mirrored: false });
        }
    }
}

/// How many quarter turns clockwise from north a direction is. A diagonal counts as north or south.
fn quarter_of(east: f32, south: f32) -> usize {
    match (east.abs() > 1.01 * south.abs(), east > 0.0, south > 0.0) {
        (false, _, false) => 0,
        (true, true, _) => 1,
        (false, _, true) => 2,
        (true, false, _) => 3,
    }
}

/// A sprite's frame, and whether it is mirrored, for an eye that looks `quarter` turns from north.
fn frame_of(entity: &Entity, sprite: &SpriteEntry, quarter: usize) -> (u8, bool) {
    let Some(turns) = CLOCKWISE.iter().position(|&facing| facing == entity.facing) else {
        return (if entity.pose < sprite.frame_count { entity.pose } else { 0 }, false);
    };
    let facing = CLOCKWISE[(turns + 4 - quarter) % 4];
    match sprite.frame_count {
        1 => (0, false),
        PROP_FRAMES => (u8::from(facing >= LEFT), facing == RIGHT),
        // `SpriteFacingAndAnimationTable`: stand, stride, stand, stride with the other foot.
        count => {
            let pose = if count < 2 * STANDING_FRAMES { 0 } else { entity.pose };
            let mirrored = facing == RIGHT || facing < LEFT && pose == 3;
            (facing.min(LEFT) + (pose & 1) * STANDING_FRAMES, mirrored)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(facing: u8, pose: u8, frame_count: u8) -> [(u8, bool); 4] {
        let sprite = SpriteEntry { frame_count, ..SpriteEntry::default() };
        let entity = Entity { facing, pose, ..Entity::default() };
        [0, 1, 2, 3].map(|quarter| frame_of(&entity, &sprite, quarter))
    }

    #[test]
    fn someone_who_faces_south_is_seen_from_the_front_right_back_and_left() {
        assert_eq!(seen(0, 0, 6), [(0, false), (2, true), (1, false), (2, false)]);
    }

    #[test]
    fn the_second_stride_is_mirrored_only_from_the_front_and_the_back() {
        assert_eq!(seen(LEFT, 3, 6), [(5, false), (3, true), (5, true), (4, true)]);
    }

    #[test]
    fn a_thing_with_no_facing_shows_its_pose_from_every_side() {
        assert_eq!(seen(crate::schema::NO_FACING as u8, 4, 6), [(4, false); 4]);
    }
}
