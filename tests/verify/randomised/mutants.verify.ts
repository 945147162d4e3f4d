/** Whatever is done to an image, it is refused with a reason or it is a game that works. */

import assert from "node:assert/strict";
import { cook } from "../../../cooker/mod.ts";
import { lookOf } from "../../../games/mod.ts";
import { startBattle, update } from "../../../guest/rules/battle/mod.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { takeRom } from "../../../importer/intake/mod.ts";
import { OUTLINES } from "../../../importer/intake/randomised/mod.ts";
import { type Field, fieldsOf } from "../../../importer/intake/randomised/outline.ts";
import { gen as genSchema } from "../../../schema/gen/mod.ts";
import { InputError } from "../../../schema/input-error.ts";
import { gameOf, isRandomised, RELEASES } from "../../../schema/releases.ts";
import { Dice } from "../../support/battle/dice.ts";
import { randomChoice } from "../../support/battle/random-choice.ts";
import { Scenarios } from "../../support/battle/scenario.ts";
import { runMonkey } from "../../support/monkey.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { rom, version } from "../reference.ts";
import { Image } from "./seeds.ts";

const MUTANTS = 1000;
const [BATTLES, MOST_CHOICES] = [4, 60];
/** One in so many is changed all through its tables. The monkey plays those, and the first is cooked. */
const THOROUGH = 100;
const MOST_PAK_BYTES = 12e6;

const { tables, growth, code, starterDex } = OUTLINES[RELEASES[version].game]!;
const tableFields = Object.values(tables).map(fieldsOf);
const otherFields = [
  ...Object.values(growth),
  ...[...Object.values(code), starterDex ?? []].flat().map(({ at }) => at),
]
  .map(fieldsOf);

/** Values that may well be accepted, which a random byte seldom is, and the edges of each range. */
const EDGES = [0, 1, 2, 40, 41, 0x4f, 0x50, 0x57, 100, 101, 190, 191, 255];

function mutate(seed: number): Uint8Array {
  const [dice, image] = [new Dice(seed), rom.slice()];
  const within = ({ offset, bytes }: Field) => offset + dice.below(bytes);
  if (seed % THOROUGH === 0) {
    // Names, texts and whatever has copies would be refused.
    for (const table of ["base stats", "moves", "TMs", "wild creatures", "trainers' parties"]) {
      const fields = fieldsOf(tables[table]).filter(({ kind }) =>
        !"mM".includes(kind) || table === "TMs"
      );
      for (const kin of Map.groupBy(fields, ({ kind }) => kind).values()) {
        for (const field of kin) {
          const extremes = { b: [0, 1, 255], l: [1, 100], p: [0, 1] }[field.kind as string];
          image[within(field)] = extremes && dice.oneIn(2)
            ? dice.pick(extremes)
            : rom[within(dice.pick(kin))];
        }
      }
    }
    return image;
  }
  for (let left = dice.between(1, 3); left > 0; left--) {
    const fields = dice.pick([...tableFields, ...otherFields].filter(({ length }) => length > 0));
    const at = dice.oneIn(4)
      ? dice.below(1024) << 10 | dice.below(1024)
      : within(dice.pick(fields));
    for (let step = dice.oneIn(8) ? dice.below(32) : 0; step >= 0; step--) {
      image[at + step] = dice.oneIn(2) ? dice.pick(EDGES) : dice.below(256);
    }
  }
  return image;
}

function fight({ gen, data: { battleData } }: Image, seed: number): void {
  const { owner, opponent, options } = new Scenarios(gen, battleData).make(seed);
  const [dice, rng] = [new Dice(seed), seededRng(seed)];
  const { battle } = startBattle(owner, opponent, options, battleData, rng);
  for (let left = MOST_CHOICES; left > 0 && battle.request?.kind !== "over"; left--) {
    update(battle, randomChoice(battleData, battle, dice), battleData, rng);
  }
}

function play(image: Image, seed: number): void {
  genSchema.parse(image.gen);
  for (let battle = 0; battle < BATTLES; battle++) fight(image, seed * BATTLES + battle);
  if (seed % THOROUGH !== 0) return;
  const testGame = image.play({ warp: "VIRIDIAN_FOREST:16,42", seed });
  fillLateGame(testGame.game, seed);
  runMonkey(testGame, seed, 1);
  if (seed === 0) assert.ok(cook(image.gen, lookOf(version)).pak.length <= MOST_PAK_BYTES);
}

Deno.test({
  name: `${MUTANTS} random changes give a refusal that says where, or a game that works`,
  // A translation has no outline: any change to one is refused.
  ignore: version !== gameOf(version),
}, () => {
  const counts = { refused: 0, played: 0, unchanged: 0 };
  for (let seed = 0; seed < MUTANTS; seed++) {
    const image = mutate(seed);
    let id: string;
    try {
      id = takeRom(image).version;
    } catch (error) {
      if (!(error instanceof InputError) || seed % THOROUGH === 0) throw error;
      const hasSameHeader = image.subarray(0x134, 0x150).every((byte, at) =>
        byte === rom[0x134 + at]
      );
      if (hasSameHeader) assert.match(error.message, /0x[0-9A-F]+/, `Mutant ${seed}`);
      counts.refused++;
      continue;
    }
    assert.equal(isRandomised(id), image.some((byte, at) => byte !== rom[at]), `Mutant ${seed}`);
    counts[isRandomised(id) ? "played" : "unchanged"]++;
    try {
      play(new Image(image), seed);
    } catch (cause) {
      throw new Error(`Mutant ${seed} was accepted, and then: ${cause}`, { cause });
    }
  }
  console.log(counts);
  assert.ok(counts.refused > MUTANTS / 2 && counts.played > MUTANTS / 20);
});
