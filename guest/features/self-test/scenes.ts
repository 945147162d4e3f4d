/** What the self-test plays. Each scene is a new game in the largest town, which plays itself. */

import { type BootOptions, BUTTONS } from "../../../schema/host.ts";
import { type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { seededRng } from "../../base/rng.ts";
import type { GameData } from "../../data/game-data.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import { TOWNS } from "../../rules/progress.ts";
import type { SceneName } from "../../ui/words/self-test.ts";
import type { FieldContext } from "../../world/context.ts";
import { meetWild } from "../../world/encounters.ts";
import { playScript } from "../../world/script-state.ts";
import { passage } from "../../world/terrain.ts";

const { A, B, START, DOWN, UP, LEFT, RIGHT } = BUTTONS;
/** By facing. */
const PADS = [DOWN, UP, LEFT, RIGHT];
const LEVEL = 50;
const BAG_ITEMS = 12;
const IDS = 256;
/** The START menu's first entries. Saving comes later. */
const SCREENS = 3;

/** Gives each tick's buttons, without end. */
type Pilot = Generator<number, void, void>;

export interface Scene {
  readonly name: SceneName;
  /** Of the whole test's time. */
  readonly share: number;
  readonly options?: BootOptions;
  pilot(game: FieldContext): Pilot;
}

export const SCENES: readonly Scene[] = [
  { name: "town", share: 2 / 15, pilot: wander },
  {
    name: "rain",
    share: 2 / 15,
    options: { time: "night", weather: "rain", zoom: 1.5 },
    pilot: wander,
  },
  { name: "third", share: 2 / 15, options: { camera: "third" }, pilot: wander },
  { name: "first", share: 2 / 15, options: { camera: "first" }, pilot: wander },
  { name: "menus", share: 2 / 15, pilot: browse },
  { name: "battle", share: 5 / 15, pilot: fight },
];

/** What every scene starts with. */
export function commonStart(data: GameData): BootOptions {
  const towns = firstIds(TOWNS, TOWNS, (id) => data.has("maps", id)).map((id) => data.map(id));
  const [town] = towns.filter(({ flyTo }) => flyTo.length > 0)
    .sort((a, b) => b.blocks.length - a.blocks.length || a.id - b.id);
  const species = firstIds(PARTY_SIZE, IDS, (id) => data.has("species", id));
  const items = firstIds(BAG_ITEMS, IDS, (id) => data.has("items", id));
  return {
    skipTitle: true,
    warp: town && { map: town.id, ...town.flyTo[0] },
    party: species.map((species) => ({ species, level: LEVEL })),
    bag: items.map((item) => ({ item, count: 1 })),
    mapDirections: true,
    time: "day",
    weather: "clear",
  };
}

function firstIds(count: number, below: number, exists: (id: number) => boolean): number[] {
  const ids = [];
  for (let id = 0; id < below && ids.length < count; id++) if (exists(id)) ids.push(id);
  return ids;
}

/** Walks on until something is in the way, and takes no door. */
function* wander({ world }: FieldContext): Pilot {
  const [{ player }, rng] = [world, seededRng(0)];
  for (let facing = PADS.indexOf(LEFT) as Facing;;) {
    const { area } = world, { targetX, targetY } = player;
    const x = targetX + STEP_X[facing], y = targetY + STEP_Y[facing];
    const isOpen = area.contains(x, y) && passage(world, targetX, targetY, facing) === "open" &&
      !area.warpAt(x, y) && !area.hasPersonAt(x, y);
    if (!isOpen) facing = (facing & 2 ^ 2 | rng.byte() & 1) as Facing;
    yield isOpen ? PADS[facing] : 0;
  }
}

function* hold(buttons: number, ticks: number): Pilot {
  for (let tick = 0; tick < ticks; tick++) yield buttons;
}

function* tap(button: number): Pilot {
  yield* hold(button, 2);
  yield* hold(0, 10);
}

function* browse({ joypad }: FieldContext): Pilot {
  while (joypad.menu?.name !== "start") yield* tap(START);
  for (let screen = 0;; screen = (screen + 1) % SCREENS) {
    while (joypad.menu?.cursor !== screen) yield* tap(screen === 0 ? UP : DOWN);
    yield* tap(A);
    yield* hold(DOWN, 90);
    do yield* tap(B); while (joypad.menu?.name !== "start");
  }
}

function* fight(game: FieldContext): Pilot {
  const { species } = game.progress.party.at(-1)!;
  playScript(game, meetWild(game, { kind: "wild", species, level: LEVEL }));
  while (true) yield* tap(A);
}
