/** A long game's worth of lasting state, for the tests of saves. It fits any cartridge. */

import { BAG_STACKS } from "../../../guest/rules/party/bag.ts";
import { type Creature, newCreature, rollDvs } from "../../../guest/rules/party/creature.ts";
import { BOX_SIZE, PARTY_SIZE } from "../../../guest/rules/party/player.ts";
import { statsFrom } from "../../../guest/rules/party/stats.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { PC_STACKS } from "../../../guest/rules/progress.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { BOXES, changeBox } from "../../../guest/rules/save/mod.ts";
import { CODES } from "../../../schema/charmap.ts";
import type { Host } from "../../../schema/host.ts";
import type { Table } from "../../../schema/records/tables.ts";
import { type Game, TestGame } from "../test-game.ts";

const LETTER_A = CODES.get("A")!;

/** Fills the party, all twelve boxes, the bag and the PC. The story's flags are left alone. */
export function fillLateGame({ data, progress, settings }: Game, seed: number): void {
  const rng = seededRng(seed);
  const below = (limit: number) => (rng.byte() << 16 | rng.byte() << 8 | rng.byte()) % limit;
  const many = <T>(length: number, make: () => T) => Array.from({ length }, make);
  const name = (most: number) => Uint8Array.from(many(1 + below(most), () => LETTER_A + below(26)));
  function anyOf(table: Table): () => number {
    const ids = Array.from({ length: 256 }, (_, id) => id).filter((id) => data.has(table, id));
    return () => ids[below(ids.length)];
  }
  const [species, item] = [anyOf("species"), anyOf("items")];
  const stack = () => ({ item: item(), count: 1 + below(99) });
  function creature(): Creature {
    const owner = { playerId: below(0x10000), playerName: name(7) };
    const born = newCreature(data.battleData, species(), 2 + below(99), rollDvs(rng), owner);
    return {
      ...born,
      nickname: name(10),
      hp: 1 + below(born.hp),
      status: [0, STATUS.burn, STATUS.paralysis][below(3)],
      statExperience: statsFrom(() => below(0x10000)),
    };
  }
  function boxed() {
    const { stats: _, ...rest } = creature();
    return rest;
  }

  for (let box = BOXES - 1; box >= 0; box--) {
    changeBox(progress, box);
    progress.box = many(BOX_SIZE, boxed);
  }
  changeBox(progress, below(BOXES));
  Object.assign(
    progress,
    {
      ...{ playerName: name(7), rivalName: name(7), playerId: below(0x10000) },
      ...{ party: many(PARTY_SIZE, creature), dayCare: boxed() },
      ...{ bag: many(BAG_STACKS, stack), pcItems: many(PC_STACKS, stack) },
      ...{ money: below(1_000_000), coins: below(10_000), badges: rng.byte() },
      ...{ playerStarter: species(), rivalStarter: species(), doneTrades: below(0x400) },
      ...{ fossilItem: item(), fossilSpecies: species(), playTicks: below(2 ** 24) },
      ...{ safariSteps: 1 + below(502), safariBalls: 1 + below(30) },
    } satisfies Partial<typeof progress>,
  );
  const { dexSeen, dexOwned, hiddenItems, hiddenCoins, trashCans } = progress;
  for (const bytes of [dexSeen, dexOwned, hiddenItems.bytes, hiddenCoins.bytes, trashCans]) {
    bytes.set(many(bytes.length, () => rng.byte() & 0x7f));
  }
  settings.letterTicks = [1, 3, 5][below(3)];
  settings.battleShift = below(2) === 0;
  settings.battleAnimations = below(2) === 0;
}

/** A save from late in the game, at `MAP:X,Y`. */
export function lateGameSave(record: Host["record"], warp: string, seed: number): Uint8Array {
  const { game } = new TestGame(record, { warp });
  fillLateGame(game, seed);
  return game.saves.toBytes();
}
