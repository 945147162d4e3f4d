/** The randomised images of `verify --randomised`, and games to play them in. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GameData } from "../../../guest/data/game-data.ts";
import { takeRom } from "../../../importer/intake/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import type { Gen } from "../../../schema/gen/mod.ts";
import { releaseOf } from "../../../schema/releases.ts";
import { type Records, recordsOf, type Start, TestGame } from "../../support/test-game.ts";
import { pack } from "../pack.ts";
import { randomised, version } from "../reference.ts";

/** An image of the cartridge that is being checked, imported. */
export class Image {
  readonly gen: Gen;
  readonly record: Records;
  readonly data: GameData;

  constructor(readonly rom: Uint8Array) {
    this.gen = importRom(rom);
    this.record = recordsOf(this.gen);
    this.data = new GameData({ record: this.record }, pack.data);
  }

  play(start: Start): TestGame {
    return new TestGame(this.record, start, pack.story);
  }
}

export interface Seed {
  readonly name: string;
  readonly rom: Uint8Array;
  /** The randomiser writes it beside the image, with `.log` added to its name. */
  readonly log: string;
}

/** Those that were made from the cartridge that is being checked. Throws if any is refused. */
export function seeds(): Seed[] {
  const folder = randomised;
  if (!folder) return [];
  return readdirSync(folder).filter((name) => /\.gbc?$/i.test(name)).sort()
    .map((name) => ({ name, rom: Deno.readFileSync(join(folder, name)) }))
    .filter(({ rom }) => releaseOf(takeRom(rom).version) === version)
    .map((seed) => ({ ...seed, log: Deno.readTextFileSync(join(folder, `${seed.name}.log`)) }));
}
