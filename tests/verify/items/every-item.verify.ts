/** Every item and field move, where it works and where it does not: its words, cues and traces. */

import assert from "node:assert/strict";
import { STATUS } from "../../../guest/rules/party/status.ts";
import type { Action } from "../../../headless/tape/driver.ts";
import { face } from "../../../headless/tape/intent/goto.ts";
import { pickFromBag, startMove } from "../../../headless/tape/intent/menus.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { DIRECTIONS, DOWN, type Facing, LEFT, UP } from "../../../schema/records/facing.ts";
import { isYellow } from "../pack.ts";
import { type Comparison, perform } from "../story/compare-with-rom.ts";
import { gen } from "../story/kanto.ts";
import { answerMenus } from "../story/sweep/compare-talk.ts";

const { A } = BUTTONS;
const SHORE = "PALLET_TOWN:5,13";
const CAVE = "MT_MOON_1F:14,33";

/** Who each item does something for, if not Mew, and what must ail it. */
const PATIENTS: Record<string, { species?: string; status?: number; hp?: number } | undefined> = {
  MOON_STONE: { species: "CLEFAIRY" },
  FIRE_STONE: { species: "EEVEE" },
  WATER_STONE: { species: "EEVEE" },
  THUNDER_STONE: { species: "PIKACHU" },
  LEAF_STONE: { species: "GLOOM" },
  RARE_CANDY: { species: "CHARMANDER" },
  BURN_HEAL: { status: STATUS.burn },
  ICE_HEAL: { status: STATUS.freeze },
  AWAKENING: { status: 1 },
  PARLYZ_HEAL: { status: STATUS.paralysis },
  REVIVE: { hp: 0 },
  MAX_REVIVE: { hp: 0 },
};

/** At 16, Yellow's Eevee would evolve into a move that it has no room for. */
const LEVELS: Record<string, number | undefined> = { MEW: 50, EEVEE: 15 };

/** Every roll is this one, for no fish to bite. */
const idleDice = (roll: number): Comparison => ({
  coach: ({ rng }) => void (rng.byte = () => roll),
  alter: ({ cartridge }) =>
    cartridge.onExecute("Random_", () => {
      cartridge.write("hRandomAdd", roll);
      cartridge.returnNow();
    }),
});

function faultsOf(where: string, comparison: Comparison, action: Action): string[] {
  try {
    perform(comparison, [{ where, action }]);
    return [];
  } catch (error) {
    return [`${where}: ${error}`];
  }
}

Deno.test("every item is used as on the cartridge", { sanitizeResources: false }, () => {
  // Badges and a lift's floors have an item's name, but are never in the bag.
  const items = gen.items.filter(({ name }) => !/BADGE$|^FLOOR_|^ITEM_|^SURFBOARD$/.test(name));
  const faults = items.flatMap(({ id, name }) => {
    const { species = "MEW", status = STATUS.poison, hp = 1 } = PATIENTS[name] ?? {};
    const bag = `${name}:1`;
    // A machine is booted, agreed to, given to Mew, and takes the place of its first move.
    const answers = Array(/^[TH]M_/.test(name) ? 5 : /ETHER|PP_UP/.test(name) ? 3 : 2).fill(A);
    const use: Action = (driver) => {
      pickFromBag(driver, id);
      answerMenus(driver, answers);
    };
    const needed: Comparison = {
      .../^(GOOD|SUPER)_ROD$/.test(name) && idleDice(isYellow && name === "SUPER_ROD" ? 0 : 1),
      warp: name === "ESCAPE_ROPE" ? CAVE : SHORE,
      party: `${species}:${LEVELS[species] ?? 16},MEWTWO:100`,
      bag,
      prepare: ({ progress: { party: [first] } }) =>
        void Object.assign(first, { hp, status: hp && status, pp: first.pp.map(() => 0) }),
    };
    const needless = { warp: "REDS_HOUSE_1F:3,6", party: "METAPOD:100", bag };
    return [
      ...faultsOf(name, needed, use),
      // The machines differ only in their moves.
      ...name.startsWith("TM_") && name !== "TM_BIDE"
        ? []
        : faultsOf(`${name}, in vain`, needless, use),
    ];
  });
  console.log(`${items.length} items`);
  assert.equal(faults.join("\n"), "");
});

/** Where each move works, and which way the player faces there. */
const MOVES: Record<string, readonly [warp: string, facing: Facing]> = {
  CUT: ["VIRIDIAN_CITY:15,4", LEFT],
  FLY: ["VIRIDIAN_CITY:20,26", UP],
  SURF: [SHORE, DOWN],
  STRENGTH: [CAVE, UP],
  FLASH: ["ROCK_TUNNEL_1F:15,4", DOWN],
  DIG: [CAVE, UP],
  TELEPORT: ["VIRIDIAN_CITY:20,26", UP],
  SOFTBOILED: [SHORE, DOWN],
};

Deno.test("every field move is used as on the cartridge", { sanitizeResources: false }, () => {
  const faults = Object.entries(MOVES).flatMap(([move, [warp, facing]]) => {
    const use: Action = (driver) => {
      if (driver.status().facing !== DIRECTIONS[facing]) face(driver, facing);
      startMove(driver, driver.data.id("move", move));
      answerMenus(driver, move === "SOFTBOILED" ? [BUTTONS.UP, A] : move === "FLY" ? [A] : []);
    };
    const setting = (warp: string, badges: number): Comparison => ({
      warp,
      party: "PIDGEY:30,MEW:50",
      moves: [move],
      prepare({ progress }) {
        progress.badges = badges;
        progress.visitedTowns.bytes[0] = 0b11;
        progress.party[0].hp = 1;
      },
    });
    return [
      ...faultsOf(move, setting(warp, 0xff), use),
      ...faultsOf(`${move}, with no badge`, setting(warp, 0), use),
      ...faultsOf(`${move}, indoors`, setting("REDS_HOUSE_1F:2,2", 0xff), use),
    ];
  });
  assert.equal(faults.join("\n"), "");
});
