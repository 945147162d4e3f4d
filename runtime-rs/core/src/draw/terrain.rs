//! Lowers the description's pieces. Most are drawn from where they lie. One that the cutaway opens,
//! or that reaches far off the screen, is cut into triangles of its own.

use super::carver::Carving;
use super::frame::{DrawGroup, Entry, Frame, Geometry};
use super::{Pass, Role};
use crate::Lens;
use crate::description::{Description, Instance};
use crate::geometry::{Plane, moved};
use crate::pak::Store;
use crate::schema::{GUARD_BAND_PIXELS, Layer};

/// Through the usual lens, no face that is all this far from the eye can reach from the screen past the guard band.
const SAFE_DEPTH: f32 = 14.0;

pub(super) fn list(frame: &mut Frame, description: &Description, store: &Store) {
    let Description { camera, cutaway, .. } = description;
    let band = GUARD_BAND_PIXELS as f32;
    let guard =
        camera.sides([camera.viewport.width, camera.viewport.height].map(|it| it.max(band)));
    let forward = camera.aim.forward();
    let zoom =
        if description.is_battle() { camera.lens.focal / Lens::default().focal } else { 1.0 };
    let safe = Plane::through(moved(camera.eye, forward, SAFE_DEPTH * zoom.max(1.0)), forward);

    for instance in &description.instances {
        let (group, pass, role) = match instance.layer {
            Layer::Terrain | Layer::Vessel => (DrawGroup::Terrain, Pass::Solid, Role::Solid),
            Layer::Water => (DrawGroup::Water, Pass::Solid, Role::Scenery),
            Layer::NorthWall
            | Layer::SouthWall
            | Layer::WestWall
            | Layer::EastWall
            | Layer::Overhead => (DrawGroup::Terrain, Pass::Solid, Role::Solid),
            Layer::Ceiling => (DrawGroup::Terrain, Pass::Solid, Role::Scenery),
            Layer::Cutout => (DrawGroup::Cutouts, Pass::Cutout, Role::Scenery),
            Layer::Grass => (DrawGroup::Grass, Pass::Cutout, Role::Scenery),
            Layer::Flowers => (DrawGroup::Flowers, Pass::Cutout, Role::Scenery),
        };
        let piece = instance.piece(store);
        let whole = Entry {
            pass,
            geometry: Geometry::Bank(instance.bank),
            first_vertex: piece.first_vertex,
            first_index: piece.first_index,
            vertex_count: piece.vertex_count,
            index_count: instance.index_count,
            origin: instance.origin,
            page: Some(piece.page),
            palette: instance.palette,
            role,
        };
        let Instance { min, max, .. } = *instance;
        let guard = (safe.least(min, max) < 0.0).then_some(&guard[..]);
        let hole = cutaway.as_ref().filter(|it| it.opens(instance)).map(|it| &it.volume[..]);
        let carving = Carving {
            instance,
            store,
            eye: camera.eye,
            is_solid: pass == Pass::Solid,
            guard,
            hole,
        };
        match frame.carver.carve(&carving, &mut frame.triangles) {
            None => frame.push(group, whole),
            Some([kept, thinned]) => {
                frame.push(group, kept.replacing(whole));
                let blended = Entry { pass: Pass::Blended, role: Role::Thinned, ..whole };
                frame.push(DrawGroup::Thinned, thinned.replacing(blended));
            }
        }
    }
}
