/** Saves with random damage under a correct checksum, and the play that they must survive. */

import { GameData } from "../../../guest/data/game-data.ts";
import { type Rng, seededRng } from "../../../guest/base/rng.ts";
import { SaveFault } from "../../../guest/rules/save/fault.ts";
import { seal } from "../../../guest/rules/save/image.ts";
import { readSave } from "../../../guest/rules/save/mod.ts";
import type { Story } from "../../../guest/script/mod.ts";
import type { Host, Mode } from "../../../schema/host.ts";
import { AT } from "../../../schema/save/layout.ts";
import { TestGame } from "../test-game.ts";
import { playRandomly } from "./random-play.ts";

const PRESSES_EACH = 300;
/** Damage starts near a variable, since most of the file is unused or kept as it is. */
const TARGETS = [...Object.values(AT), ...Array(8).fill(AT.wPartyCount + 8)];

export interface MutantRun {
  readonly record: Host["record"];
  readonly story: Story;
  /** Mutant number N comes from save N, counting round. */
  readonly saves: readonly Uint8Array[];
  readonly mutants: number;
}

/**
 * Plays, saves and reloads every mutant that loads. It returns their count and the modes that they
 * reached, and throws on any crash.
 */
export function playMutants({ record, story, saves, mutants }: MutantRun) {
  const data = new GameData({ record });
  const modes = new Set<Mode>();
  let played = 0;
  for (let seed = 0; seed < mutants; seed++) {
    const rng = seededRng(seed);
    const saved = mutant(saves[seed % saves.length], rng);
    try {
      readSave(saved, data);
    } catch (error) {
      if (error instanceof SaveFault) continue;
      throw new Error(`Mutant ${seed} crashed the reader`, { cause: error });
    }
    try {
      const testGame = new TestGame(record, { saved, seed }, story);
      for (const mode of playRandomly(testGame, rng, PRESSES_EACH)) modes.add(mode);
      readSave(testGame.game.saves.toBytes(), data);
    } catch (error) {
      throw new Error(`Mutant ${seed} crashed the game`, { cause: error });
    }
    played++;
  }
  return { played, modes };
}

function mutant(save: Uint8Array, rng: Rng): Uint8Array {
  const image = save.slice();
  for (let wounds = 1 + rng.byte() % 12; wounds > 0; wounds--) {
    const at = TARGETS[rng.byte() % TARGETS.length] + (rng.byte() >> rng.byte() % 9);
    const value = [0, 0xff, rng.byte(), image[at] ^ 1 << rng.byte() % 8][rng.byte() % 4];
    image.fill(value, at, at + (rng.byte() < 32 ? 1 + rng.byte() % 32 : 1));
  }
  seal(image);
  return image;
}
