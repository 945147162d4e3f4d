/** A game in this process with its insides in reach, for tests and checks. */

import { cookRecords, type RecordSource } from "../../cooker/records/mod.ts";
import { bootGame, type Game } from "../../guest/game.ts";
import type { Pack, Story } from "../../guest/script/mod.ts";
import { observationOf } from "../../guest/observation.ts";
import { type Host, OP_BUFFER_WORDS } from "../../schema/host.ts";
import { INPUT, INPUT_WORDS } from "../../schema/input.ts";
import { type OpName, OPS } from "../../schema/ops.ts";
import { recordReader, writeRecords } from "../../schema/record-section.ts";
import { playLines } from "../../headless/tape/lines.ts";
import { parseTape } from "../../headless/tape/parse.ts";
import { Recorder } from "../../headless/tape/play.ts";
import { bootOptions, type Start, storageFor } from "../../headless/tape/start.ts";
import { packFor } from "./packs.ts";

// A unit test imports no layer above its own, so it takes what starts a scene from here.
export { soundNames } from "../../cooker/mod.ts";
export { type Story, story } from "../../guest/script/mod.ts";
export { battleFoe, type Foe } from "../../guest/script/verbs/battle.ts";
export { playScript } from "../../guest/world/script-state.ts";
export type { Game, Start };

export type Op = readonly [name: OpName, ...args: number[]];

const OP_NAMES = new Map(Object.entries(OPS).map(([name, op]) => [+op.code, name as OpName]));

/** The `record` call of a pak, which may know the pack that it is played with. */
export type Records = Host["record"] & { readonly pack?: Pack };

export function recordsOf(gen: RecordSource): Records {
  const record = recordReader([writeRecords(cookRecords(gen))]);
  return Object.assign(record, { pack: packFor(gen.cartridge.id) });
}

export function decodeOps(words: Int32Array): Op[] {
  const ops: Op[] = [];
  for (let at = 0; at < words.length; at += 1 + (words[at] >> 16)) {
    const args = words.subarray(at + 1, at + 1 + (words[at] >> 16));
    ops.push([OP_NAMES.get(words[at] & 0xffff)!, ...args]);
  }
  return ops;
}

export class TestGame extends Recorder {
  readonly game: Game;
  /** The game as a save, at each mark that was made in the field. */
  readonly saves = new Map<string, Uint8Array>();

  constructor(
    record: Records,
    start: Start = {},
    /** The rest of the pack is that of the records, or else Red's. */
    story: Story = new Map(),
    storage = storageFor(start),
  ) {
    const words = new Int32Array(OP_BUFFER_WORDS);
    const input = new Int32Array(INPUT_WORDS);
    input.set(start.size ?? []);
    const game = bootGame(
      { ops: words.buffer, input: input.buffer, record, storage },
      { ...record.pack ?? packFor("red"), story },
      bootOptions({ resuming: true, ...start }, record),
    );
    super({
      frame: (buttons) => words.slice(0, game.frame(buttons)),
      setInput: (word, value) => input[INPUT[word]] = value,
      status: () => game.status(),
      observation: () => observationOf(game),
      record,
    });
    this.game = game;
  }

  /** Where the player is, as `MAP:X,Y`. */
  get place(): string {
    const { area, player } = this.game.world;
    return `${area.map.name}:${player.cellX},${player.cellY}`;
  }

  override mark(name: string): void {
    super.mark(name);
    if (this.status().mode === "field") this.saves.set(name, this.game.saves.toBytes().slice());
  }

  /** Plays lines of a tape, and returns the ops that they caused. */
  play(...lines: string[]): Op[] {
    const from = this.ops.length;
    playLines(parseTape(lines.join("\n"), "the test"), this);
    return this.ops.slice(from).flatMap(decodeOps);
  }

  /** All that the screen says, a line for each run of text. */
  get screen(): string {
    return this.observation().texts.join("\n");
  }

  /** The words of the entry under the cursor. */
  get pointedAt(): string {
    return this.observation().pointedAt.join(" ").trim();
  }

  /** The talk box's lines that have words, and its arrow. */
  get talk(): readonly string[] {
    return this.observation().talk;
  }
}
