//! The description as commands for the renderer with lights. The draw list gives it only the sky's
//! colours, the cards and the interface.

mod palettes;
mod scenery;
mod sources;
mod standees;
mod uniforms;

use crate::commands::{Commands, place};
use crate::painter::Graphics;
use scenery::Scenery;
use standees::draw_standees;
use voxelmon_core::Point;
use voxelmon_core::description::Surroundings;
use voxelmon_core::draw::{Draw, DrawList, Pass, Role};
use voxelmon_core::schema::{Effect, Level, Material, Source, Step, Uniforms};

/// The scenery's shadows are drawn again once the way to the light has changed by this much.
const LIGHT_STEP: f32 = 0.0015;

#[derive(Default)]
pub struct Lit {
    scenery: Scenery,
    sources: Vec<Source>,
    /// What the maps of the ground and of shadows were drawn for.
    square: ([f32; 2], f32),
    to_light: Point,
}

impl Lit {
    pub fn write(
        &mut self,
        list: &DrawList,
        around: &Surroundings,
        graphics: Graphics,
        commands: &mut Commands,
    ) -> Uniforms {
        let is_new = self.scenery.update(list, commands);
        let water_level = self.scenery.water_level(list);
        let mut uniforms = uniforms::of(list, around, graphics, water_level);
        sources::list(&mut self.sources, list.description, around, &uniforms);
        commands.send_sources(&self.sources);

        let square = (uniforms.square_corner, uniforms.square_side);
        let has_moved = std::mem::replace(&mut self.square, square) != square || is_new;
        if has_moved {
            commands.begin(Step::Ground);
            self.scenery.draw_ground(commands);
        }
        if graphics.has(Effect::Shadows) {
            self.draw_shadows(list, &mut uniforms, has_moved, commands);
        }
        if let Some(level) = water_level.filter(|_| graphics.has(Effect::Reflections)) {
            commands.begin(Step::Mirror);
            draw_standees(list, Material::Mirrored, list.camera.aim.right(), commands);
            self.scenery.draw_mirrored(&list.camera, level, graphics.level > Level::Low, commands);
        }
        self.draw_view(list, graphics, commands);
        uniforms
    }

    fn draw_shadows(
        &mut self,
        list: &DrawList,
        uniforms: &mut Uniforms,
        has_moved: bool,
        commands: &mut Commands,
    ) {
        let has_turned = |n: usize| (uniforms.to_light[n] - self.to_light[n]).abs() > LIGHT_STEP;
        if has_moved || (0..3).any(has_turned) {
            self.to_light = uniforms.to_light;
            commands.begin(Step::Shadows);
            self.scenery.draw_casters(commands);
        }
        uniforms.to_light = self.to_light;
        let [east, _, south] = self.to_light;
        let across = [south, 0.0, -east].map(|part| part / east.hypot(south).max(0.001));
        commands.begin(Step::FigureShadows);
        draw_standees(list, Material::CutoutCaster, across, commands);
    }

    fn draw_view(&self, list: &DrawList, graphics: Graphics, commands: &mut Commands) {
        // The consoles' cards for light and weather give way to the real thing.
        let stays = |draw: &Draw| !matches!(draw.role, Role::Effect(_));
        let listed = |pass| list.draws().filter(stays).filter(move |draw| draw.pass == pass);

        // Cut-outs come before solids, since they leave the glow of what they cover as it is.
        commands.begin(Step::World);
        for draw in listed(Pass::Cutout).chain(listed(Pass::Solid)) {
            let (run, page) = (commands.run_of(&draw), commands.page(draw.page, list.tick));
            let row = palettes::send(list, draw.palette_id, commands);
            let is_fighter = list.description.is_battle();
            let material = if is_fighter { Material::Fighter } else { Material::LitCard };
            commands.draw(material, run, page, place(draw.origin, row));
        }
        self.scenery.draw_seen(list, commands);
        listed(Pass::Sky).for_each(|it| commands.draw_listed(Material::Backdrop, &it, list.tick));

        if graphics.has(Effect::Clouds) && list.description.light.outdoors {
            commands.begin(Step::Heavens);
        }
        commands.begin(Step::OverWorld);
        listed(Pass::Blended)
            .for_each(|it| commands.draw_listed(Material::Blended, &it, list.tick));
        self.scenery.draw_thinned(list, commands);

        commands.begin(Step::Interface);
        listed(Pass::Screen).for_each(|it| commands.draw_listed(Material::Screen, &it, list.tick));
    }
}
