//! What is in the picture, before it is any backend's triangles: the camera, the pieces that it can
//! see, the people, and the hole that shows the player. `draw` lowers it to the draw list.

pub(crate) mod arena;
mod boom;
mod creatures;
mod cutaway;
mod detail;
mod doorway;
pub(crate) mod figure;
mod framing;
mod free_camera;
pub(crate) mod land;
mod light;
mod people;
mod room;
mod rows;
mod surroundings;
mod terrain;

pub use cutaway::Cutaway;
pub use figure::Figure;
pub use free_camera::FreeCamera;
pub use light::emitters::Emitter;
pub use light::{Body, Grade, Light, Pool, Surface};
pub use people::{Card, CardKind};
pub use surroundings::{Subject, Surroundings};
pub use terrain::Instance;

use crate::colour::{Rgb, mixed};
use crate::pak::Store;
use crate::palette::Palettes;
use crate::scene::Scene;
use crate::schema::{EmitterKind, PICTURE_PALETTE};
use crate::volume::Volume;
use crate::{Camera, Lens};
use alloc::vec::Vec;
use arena::{Arena, Particle};
use framing::Framing;
use land::Land;

/// What a host may ask of one picture. None of it changes the scene.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// How much of a tick before the latest the picture is taken, for displays faster than 60 Hz.
    pub behind: f32,
    /// Keeps the faces that look away from the eye, for a check that none of them shows.
    pub whole_pieces: bool,
    /// For a backend with lights of its own: reads the pak's `emitters` section, and lists those too.
    pub all_emitters: bool,
    /// For the same: lists the pieces of the view's `Surroundings`, and lowers none of them.
    pub surroundings: bool,
    /// In place of the field's camera or the battle's.
    pub free_camera: Option<FreeCamera>,
    pub hides_interface: bool,
}

/// Once warm, describing a scene allocates nothing.
#[derive(Default)]
pub struct Description {
    pub camera: Camera,
    /// The palette that has the sky's colours. Without a map there is none, and no world.
    pub sky_palette: Option<u16>,
    pub has_horizon: bool,
    /// Roughly from front to back.
    pub instances: Vec<Instance>,
    pub cards: Vec<Card>,
    pub figures: Vec<Figure>,
    pub(crate) particles: Vec<Particle>,
    pub cutaway: Option<Cutaway>,
    pub shows_interface: bool,
    pub light: Light,
    /// The nearest to the player come first.
    pub emitters: Vec<Emitter>,
    /// Only if it was asked for.
    pub surroundings: Option<Surroundings>,
    /// Kept from frame to frame, since the search is long.
    pub(crate) arena: Option<Arena>,
    rigs: arena::Rigs,
    volume: Volume,
}

impl Description {
    pub fn is_battle(&self) -> bool {
        self.arena.is_some()
    }

    /// The flat light, with that of a glow that reaches a figure.
    pub(crate) fn light_on(&self, figure: &Figure) -> Rgb {
        let share = |one: &Emitter| {
            one.strength * (1.0 - one.squared_distance(figure.ground) / (one.size * one.size))
        };
        let glows = self.emitters.iter().filter(|one| one.kind == EmitterKind::Glow);
        let glow = glows.take(2).find(|one| share(one) > 0.0);
        glow.map_or(self.light.flat, |one| mixed(self.light.flat, one.colour, share(one).min(1.0)))
    }

    pub(crate) fn describe(
        &mut self,
        scene: &Scene,
        store: &Store,
        palettes: &Palettes,
        options: Options,
    ) {
        self.instances.clear();
        self.cards.clear();
        self.figures.clear();
        self.particles.clear();
        self.emitters.clear();
        self.cutaway = None;
        self.surroundings = None;
        self.shows_interface = !options.hides_interface;
        self.camera.viewport = scene.picture_size().viewport();
        let place = scene.battle.map(|battle| battle.place);
        self.arena.take_if(|arena| Some(arena.place) != place);

        let land = Land::new(scene, store);
        self.sky_palette = land.as_ref().map(Land::palette);
        let Some(mut land) = land else { return };
        self.has_horizon = land.room.is_none();
        let player = land.middle_of_cell(scene.view.followed.value(scene.tick, options.behind));
        let (mood, sky) = (store.lighting.mood(land.map()), palettes.sky(land.palette()));
        self.light = Light::new(scene, &mood, sky, player, options.behind);
        let viewport = self.camera.viewport;
        let free = options.free_camera.map(|it| it.frame(&land, player, scene.rung, viewport));
        if let Some(battle) = &scene.battle {
            let arena =
                self.arena.get_or_insert_with(|| Arena::search(&land, &self.rigs, battle.place));
            land.clearing = Some(&arena.clearing);
            let (rig, behind) = (arena.rig, options.behind);
            let filmed =
                || rig.camera(&battle.filming.shot(behind), battle.jolt(), viewport, scene.rung);
            self.camera = self.light.fogged(free.map_or_else(filmed, |it| it.camera));
            light::emitters::list(&mut self.emitters, &land, &self.camera, &self.light, options);
            let subject = Subject::fighters([rig.feet[0], rig.feet[1]]);
            self.surroundings = Surroundings::of(&self.camera, subject, scene, &land, options);
            terrain::list(
                &mut self.instances,
                &land,
                &self.surroundings.as_ref().map_or(self.camera, |it| it.seen_by(self.camera)),
                // No cut to another lens changes the detail.
                detail::blocks_ahead(Lens::default(), viewport),
                scene.rung,
                options,
            );
            arena::actors::list(&mut self.figures, scene, &rig, store, &self.camera, behind);
            arena::balls::list(self, scene, &rig, behind);
            let colours = palettes.cooked(PICTURE_PALETTE as u16);
            return arena::bursts::list(self, scene, &rig, colours, behind);
        }

        let framing = free.unwrap_or_else(|| Framing::new(scene, &land, options.behind));
        self.camera = self.light.fogged(framing.camera);
        light::emitters::list(&mut self.emitters, &land, &self.camera, &self.light, options);
        let first = scene.view.first.value(options.behind);
        land.room = land.room.map(|room| room.seen_from(framing.closeness, first));
        let subject = Subject::player(player, &framing);
        self.surroundings = Surroundings::of(&self.camera, subject, scene, &land, options);
        terrain::list(
            &mut self.instances,
            &land,
            &self.surroundings.as_ref().map_or(self.camera, |it| it.seen_by(self.camera)),
            framing.blocks,
            scene.rung,
            options,
        );
        people::list(&mut self.cards, scene, &land, &framing, options.behind);
        creatures::list(&mut self.figures, scene, &land, &framing, options.behind);
        let player = self.cards.iter().find(|card| card.kind == CardKind::Player);
        self.cutaway = player.filter(|_| options.free_camera.is_none()).and_then(|it| {
            Cutaway::over(it, &self.camera, &self.instances, store, &mut self.volume)
        });
    }
}
