/** The log's sections on species and moves. */

import assert from "node:assert/strict";
import { EVOLVES_BY, type SpeciesRecord } from "../../../schema/records/species.ts";
import {
  assertLines,
  moveName,
  parts,
  type Section,
  speciesIn,
  speciesName,
  speciesNamed,
  spelt,
  typeName,
} from "./log-words.ts";
import type { Image } from "./seeds.ts";

const listed = new Intl.ListFormat("en-GB");

const movesIn = ({ gen, data }: Image) => gen.moves.map(({ id }) => data.battleData.move(id));

/** The log cuts a percentage that it has not chosen itself, and the cartridge rounds one that it has. */
const isAccuracy = (byte: number, percent: string) => Math.abs(byte / 2.55 - Number(percent)) < 1;

/** The TMs and then the HMs, with their moves. */
function machines({ gen, data }: Image): { name: string; move: number }[] {
  return gen.items.filter(({ teaches }) => teaches).sort((a, b) => Number(a.key) - Number(b.key))
    .map(({ id }) => data.battleData.item(id))
    .map(({ displayName, teaches }) => ({ name: spelt(displayName), move: teaches }));
}

const offspring = (image: Image, { evolutions }: SpeciesRecord) =>
  evolutions.map(({ into }) => speciesName(image, into));

const levelEvolutions = (pattern: RegExp): Section => (lines, image) => {
  for (const line of lines) {
    const [from, into, level] = parts(line, pattern);
    const step = speciesNamed(image, from).evolutions
      .find((step) => speciesName(image, step.into) === into);
    assert.deepEqual([step?.by, step?.needs], [EVOLVES_BY.level, Number(level)], line);
  }
};

export const creatureSections: Record<string, Section> = {
  "Pokemon Base Stats & Types": (lines, image) =>
    assertLines(
      speciesIn(image).map((one) => {
        const types = [...new Set([one.type1, one.type2])].map((id) => typeName(image, id));
        const stats = [one.hp, one.attack, one.defense, one.speed, one.special];
        return [one.dexNumber, spelt(one.displayName), types.join("/"), ...stats].join("|");
      }),
      lines.slice(1),
    ),

  "Randomized Evolutions": (lines, image) =>
    assertLines(
      speciesIn(image).filter(({ evolutions }) => evolutions.length > 0)
        .map((one) => `${spelt(one.displayName)} -> ${listed.format(offspring(image, one))}`),
      lines,
    ),

  "Removing Impossible Evolutions": levelEvolutions(/^(.*) -> (.*) at level (\d+)$/),
  "Making Evolutions Easier": levelEvolutions(
    /^(.*) now evolves into (.*) at minimum level (\d+)$/,
  ),

  "Pokemon Movesets": (lines, image) =>
    assertLines(
      speciesIn(image).flatMap((one) => [
        `${String(one.dexNumber).padStart(3, "0")} ${spelt(one.displayName)} -> ${
          offspring(image, one)[0] ?? "(no evolution)"
        }`,
        ...[`HP ${one.hp}`, `ATK ${one.attack}`, `DEF ${one.defense}`],
        ...[`SPEC ${one.special}`, `SPE ${one.speed}`],
        ...[...Array.from(one.firstMoves, (move) => ({ level: 1, move })), ...one.learnset]
          .map(({ level, move }) => `Level ${String(level).padEnd(2)}: ${moveName(image, move)}`),
      ]),
      lines,
    ),

  "Move Data"(lines, image) {
    const moves = movesIn(image);
    assert.equal(lines.length, moves.length + 1);
    for (const line of lines.slice(1)) {
      const [id, name, type, power, accuracy, pp] = parts(
        line,
        /^(.*)\|(.*)\|(.*)\|(.*)\|(.*)\|(.*)$/,
      );
      const move = moves[Number(id) - 1];
      const ours = [spelt(move.displayName), typeName(image, move.type), move.power, move.pp];
      assert.deepEqual(ours, [name, type, Number(power), Number(pp)]);
      assert.ok(isAccuracy(move.accuracy, accuracy), line);
    }
  },

  "Move Updates"(lines, image) {
    for (const line of lines) {
      const [name, changes] = parts(line, /^Made (.*?) (?:be|have) (.*)$/);
      const move = movesIn(image).find(({ displayName }) => spelt(displayName) === name)!;
      const facts = [`${typeName(image, move.type)}-type`, `${move.power} power`, `${move.pp} PP`];
      for (const change of changes.split(/ and (?:have )?|, /)) {
        const [, percent] = /^(\d+)% accuracy$/.exec(change) ?? [];
        assert.ok(percent ? isAccuracy(move.accuracy, percent) : facts.includes(change), line);
      }
    }
  },

  "TM Moves": (lines, image) =>
    assertLines(
      machines(image).filter(({ name }) => name.startsWith("TM"))
        .map(({ name, move }) => `${name} ${moveName(image, move)}`),
      lines,
    ),

  "TM Compatibility"(lines, image) {
    const all = machines(image);
    const row = ({ dexNumber, displayName, machineMoves }: SpeciesRecord) => [
      `${dexNumber} ${spelt(displayName)}`,
      ...all.map(({ name, move }) =>
        machineMoves.includes(move) ? `${name} ${moveName(image, move)}` : "-"
      ),
    ];
    assertLines(speciesIn(image).map((one) => `${row(one).join("|")}|`), lines);
  },
};
