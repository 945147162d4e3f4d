//! Lowers figures: those of their faces that look towards the eye, and the shadows under them.

use super::frame::{DrawGroup, Entry, Frame};
use super::quads::{FULL_LIGHT, Quad, picture, region};
use super::{Pass, Role, Standee};
use crate::Camera;
use crate::colour::{Rgb, WHITE, mixed, packed, product, scaled};
use crate::description::figure::pulled;
use crate::description::{Description, Figure};
use crate::geometry::{Point, dot, moved, unit};
use crate::pak::{Face, Page, Panel, Side, Solid, Store};
use crate::palette::PEOPLES_OWN_LIGHT;
use crate::schema::{
    FIGURE_PIXELS, PEOPLE_PAGE, PEOPLE_PALETTE, PICTURE_PALETTE, POSITION_STEPS, SHADOW_FRAME,
    UV_STEPS, Vertex,
};
use core::array::from_fn;

/// Fighters keep more of their colour than people do, so that they can be made out at night.
const FIGHTERS_OWN_LIGHT: f32 = 0.5;
/// A fighter's shadow slides towards the eye by this share of its own pull, and so lies on the
/// grass. In the field a shadow lies under the grass, as a person's does.
const FIGHTERS_SHADOW_PULL: f32 = 0.4;
/// The light that gives a figure its form comes from here: right, up and towards the eye.
const KEY_LIGHT: Point = [-0.24, 0.52, 0.82];
/// In 256ths, at the outline; and the depth from which there is all of it.
const RIM_LIGHT: u32 = 220;
const ROUND_DEPTH: u32 = 9;
/// Corners are added up in whole numbers, so that faces meet exactly. This many bits are a fraction.
const FRACTION_BITS: u32 = 10;
const TEXEL_STEPS: u16 = (UV_STEPS / (2 * FIGURE_PIXELS)) as u16;

pub(super) fn list(frame: &mut Frame, description: &Description, store: &Store) {
    let Description { camera, figures, light, .. } = description;
    let (groups, own, shadow_pull) = match description.is_battle() {
        true => ([DrawGroup::Fighters; 2], FIGHTERS_OWN_LIGHT, FIGHTERS_SHADOW_PULL),
        false => ([DrawGroup::Shadows, DrawGroup::Cards], PEOPLES_OWN_LIGHT, 0.0),
    };
    let Some(people) = store.page(PEOPLE_PAGE as u16) else { return };
    for figure in figures {
        let origin = figure.corner.map(|pixel| pixel as i32);
        frame.quads.push(shadow(figure, shadow_pull, camera, people, origin));
        let (page, palette) = (Some(people.id()), PEOPLE_PALETTE as u16);
        let shadow = Entry { origin, page, palette, ..frame.quads.batch(Pass::Blended) };
        frame.push(groups[0], shadow);
    }

    for figure in figures {
        let Some(solid) = store.figures.get(figure.cast) else { continue };
        let Some(page) = solid.page(figure.cast.print) else { continue };
        // A backend with lights of its own needs only the form.
        let colour = match description.surroundings {
            Some(_) => WHITE,
            None => product(mixed(description.light_on(figure), WHITE, own), light.tint),
        };
        let mesher = Mesher::new(figure, camera, colour);
        let entry = Entry {
            origin: mesher.origin,
            page: Some(page.id()),
            palette: PICTURE_PALETTE as u16,
            role: if figure.is_subject { Role::Subject } else { Role::Scenery },
            ..frame.quads.batch(Pass::Solid)
        };
        let faces = if figure.is_flat { &[] } else { &solid.faces[..] };
        for face in faces.iter().filter(|face| mesher.shows(face)) {
            let corners = frame.triangles.add_vertices(mesher.corners(face).into_iter());
            frame.triangles.add_fan(corners);
        }
        let faces = frame.triangles.finish().replacing(entry);
        frame.push(groups[1], faces);

        let [left, top] = Panel::Cutout.corner();
        let (right, bottom) = (left + u32::from(solid.header.width), top + u32::from(figure.rows));
        let mut texels = region(page, [left, top, right, bottom]);
        if solid.is_coarse || figure.is_flat {
            frame.quads.push(mesher.card(solid, texels));
            let Entry { origin, page, palette, role, .. } = entry;
            let card = Entry { origin, page, palette, role, ..frame.quads.batch(Pass::Cutout) };
            frame.push(groups[1], card);
        }
        if figure.is_mirrored {
            texels.swap(0, 2);
        }
        let &Figure { feet, size, .. } = figure;
        let (page, palette) = (page.id(), PICTURE_PALETTE as u16);
        frame.standees.push(Standee { feet, size, texels, page, palette });
    }
}

fn shadow(figure: &Figure, pull: f32, camera: &Camera, people: &Page, origin: [i32; 3]) -> Quad {
    let ([x, y, z], aim) = (figure.ground, camera.aim);
    let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)].map(|(right, ahead)| {
        let aside = moved([x, y + 0.5, z], aim.right(), right * figure.radius);
        let corner = moved(aside, aim.ahead, (0.85 * ahead + 0.1) * figure.radius);
        let corner = pulled(corner, camera, pull * figure.pull);
        from_fn(|n| ((corner[n] - origin[n] as f32) * POSITION_STEPS as f32) as i16)
    });
    Quad::new(corners, picture(people, 16, SHADOW_FRAME), [FULL_LIGHT; 2])
}

/// Places one figure's faces.
struct Mesher {
    origin: [i32; 3],
    corner: [i32; 3],
    steps: [[i32; 3]; 3],
    /// In the figure's own pixels, doubled and odd, so that it is never in a face's plane.
    eye: [i32; 3],
    /// For each `Side`.
    lights: [u32; 6],
    rows: u8,
    is_mirrored: bool,
}

impl Mesher {
    fn new(figure: &Figure, camera: &Camera, colour: Rgb) -> Self {
        let fixed = |pixels: f32| (pixels * (POSITION_STEPS << FRACTION_BITS) as f32) as i32;
        let origin = figure.corner.map(|pixel| pixel as i32);
        let (aim, [right, up, towards]) = (camera.aim, KEY_LIGHT);
        let key = moved(aim.right().map(|part| part * right), aim.up(), up);
        let key = moved(key, aim.forward(), -towards);
        let [x, y, z] = figure.steps.map(|step| dot(unit(step), key));
        let light = |lean: f32| packed(scaled(colour, (0.76 + 0.36 * lean).clamp(0.66, 1.0)), 1.0);
        Self {
            origin,
            corner: from_fn(|n| fixed(figure.corner[n] - origin[n] as f32)),
            steps: figure.steps.map(|step| step.map(fixed)),
            eye: figure.own(camera.eye).map(|pixel| (2.0 * pixel) as i32 | 1),
            lights: [-x, x, -y, y, z, -z].map(light),
            rows: figure.rows,
            is_mirrored: figure.is_mirrored,
        }
    }

    fn shows(&self, &Face { side, area, depth }: &Face) -> bool {
        let ([left, top, right, bottom], [x, y, z]) = (area.map(|it| 2 * i32::from(it)), self.eye);
        area[1] < self.rows
            && match side {
                Side::Left => x < left,
                Side::Right => x > right,
                Side::Top => y < top,
                Side::Bottom => y > bottom,
                Side::Front => z > 2 * i32::from(depth),
                Side::Back => z < -2 * i32::from(depth),
            }
    }

    /// The thinner a part is, the more it has curved away from the light.
    fn light(&self, side: Side, depth: u8) -> u32 {
        let share = RIM_LIGHT + (256 - RIM_LIGHT) * u32::from(depth).min(ROUND_DEPTH) / ROUND_DEPTH;
        let scaled =
            |channels: u32| ((self.lights[side as usize] & channels) * share) >> 8 & channels;
        0xff00_0000 | scaled(0x00ff_00ff) | scaled(0x0000_ff00)
    }

    fn position(&self, [x, y, z]: [i32; 3]) -> [i16; 3] {
        let ([right, down, front], corner) = (&self.steps, &self.corner);
        let at =
            |n: usize| (corner[n] + right[n] * x + down[n] * y + front[n] * z) >> FRACTION_BITS;
        [at(0) as i16, at(1) as i16, at(2) as i16]
    }

    /// Anticlockwise from outside. A wall wears the middle of its voxels, drawn out from front to back.
    fn corners(&self, &Face { side, area, depth }: &Face) -> [Vertex; 4] {
        let [l, t, r, b] = [area[0], area[1], area[2], area[3].min(self.rows)].map(i32::from);
        let z = i32::from(depth);
        let (panel, mut corners) = match side {
            Side::Left => (Panel::Sides, [[l, t, -z], [l, b, -z], [l, b, z], [l, t, z]]),
            Side::Right => (Panel::Sides, [[r, t, z], [r, b, z], [r, b, -z], [r, t, -z]]),
            Side::Top => (Panel::Sides, [[l, t, -z], [l, t, z], [r, t, z], [r, t, -z]]),
            Side::Bottom => (Panel::Sides, [[l, b, z], [l, b, -z], [r, b, -z], [r, b, z]]),
            Side::Front => (Panel::Front, [[l, t, z], [l, b, z], [r, b, z], [r, t, z]]),
            Side::Back => (Panel::Back, [[r, t, -z], [r, b, -z], [l, b, -z], [l, t, -z]]),
        };
        if self.is_mirrored {
            corners.swap(1, 3);
        }
        let ([west, north], light) = (panel.corner(), self.light(side, depth));
        let middle = |from: i32, to: i32| ((from + to) / 2) as u16 * TEXEL_STEPS + TEXEL_STEPS / 2;
        corners.map(|corner| {
            let [u, v] = [corner[0] as u16 * TEXEL_STEPS, corner[1] as u16 * TEXEL_STEPS];
            let [u, v] = match side {
                Side::Left | Side::Right => [middle(l, r), v],
                Side::Top | Side::Bottom => [u, middle(t, b)],
                Side::Front | Side::Back => [u, v],
            };
            let (u, v) = (u + west as u16 * TEXEL_STEPS, v + north as u16 * TEXEL_STEPS);
            let [x, y, z] = self.position(corner);
            Vertex { u, v, light, x, y, z, spare: 0 }
        })
    }

    fn card(&self, solid: &Solid, texels: [u16; 4]) -> Quad {
        let (right, bottom) = (solid.header.width.into(), self.rows.into());
        let corners = [[0, 0, 0], [0, bottom, 0], [right, bottom, 0], [right, 0, 0]];
        let side = if self.eye[2] > 0 { Side::Front } else { Side::Back };
        Quad::new(corners.map(|at| self.position(at)), texels, [self.light(side, 0); 2])
    }
}
