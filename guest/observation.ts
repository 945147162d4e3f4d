import type { Status } from "../schema/host.ts";
import { DIRECTIONS } from "../schema/records/facing.ts";
import type { Observation } from "../schema/observation.ts";
import { readScreen, readWords } from "./ui/view/reading.ts";
import { mapOutside } from "./world/warp.ts";
import type { Creature } from "./rules/party/creature.ts";
import { PP_BITS } from "./rules/party/moves.ts";
import type { FieldContext } from "./world/context.ts";
import { battleStatusOf } from "./features/battle/status.ts";

export function statusOf(
  { data, field: { battle }, joypad: { menu }, stack, world }: FieldContext,
): Status {
  const { area, player } = world;
  return {
    mapId: area.map.id,
    x: player.cellX,
    y: player.cellY,
    facing: DIRECTIONS[player.facing],
    mode: battle ? "battle" : stack.top.mode,
    waiting: stack.top.waiting,
    menu,
    battle: battle && menu && battleStatusOf(battle, data.battleData),
  };
}

/** A copy of what a tape may look at. */
export function observationOf(game: FieldContext): Observation {
  const { creatures: { follower, wildlife }, display, progress, settings, world: { area } } = game;
  const [{ figure }, { partner }] = [follower, progress];
  const views = readScreen(display.screen);
  return {
    camera: display.view.camera,
    views,
    ...readWords(views, game.joypad.menu),
    blocks: Array.from(area.blocks),
    warps: area.warps.map(({ map, warp }) => ({ map, warp })),
    people: area.people.filter(({ visible }) => visible)
      .map(({ entry, targetX, targetY }) => ({ textId: entry.textId, x: targetX, y: targetY })),
    wildlife: wildlife.creatures.filter(({ isInSight }) => isInSight).map((one) => ({
      ...{ species: one.species, level: one.level },
      ...{ x: one.area!.originX + one.targetX, y: one.area!.originY + one.targetY },
    })),
    touchEncounters: settings.touchEncounters,
    ...figure.isOut &&
      { follower: { species: follower.species, x: figure.cellX, y: figure.cellY } },
    ...partner.isOut && !partner.isInBall &&
      { partner: { x: partner.cellX, y: partner.cellY, isStaying: partner.isStaying } },
    lastMap: mapOutside(game),
    surfing: progress.travel === "surf",
    events: Array.from(progress.events.bytes),
    hiddenToggles: Array.from(progress.hiddenToggles.bytes),
    party: progress.party.map((one) => ({
      species: one.species,
      level: one.level,
      hp: one.hp,
      moves: one.moves.filter((move) => move !== 0),
      hurt: isHurt(one),
    })),
    bag: progress.bag.map(({ item, count }) => ({ item, count })),
    money: progress.money,
    badges: progress.badges,
  };
}

function isHurt({ hp, stats, status, moves, pp }: Creature): boolean {
  const spent = moves.some((move, slot) => move !== 0 && (pp[slot] & PP_BITS) === 0);
  return spent || status !== 0 || hp * 2 < stats.hp;
}
