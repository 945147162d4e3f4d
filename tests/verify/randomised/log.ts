/** Holds every line of the Universal Pokémon Randomizer's log to the records that the game reads. */

import assert from "node:assert/strict";
import type { Image } from "./seeds.ts";
import { creatureSections } from "./log-creatures.ts";
import { worldSections } from "./log-world.ts";
import type { Section } from "./log-words.ts";

const SECTIONS: Record<string, Section | undefined> = { ...creatureSections, ...worldSections };

const ABOUT_THE_RUN =
  /^(Randomizer Version|Random Seed|Settings String|Randomization of|Time elapsed|RNG Calls|File name|Original ROM|--ROM Diagnostics|-{9})/;

const machinesIn = ({ gen }: Image) =>
  gen.items.flatMap(({ key, teaches }) => !key && teaches || []);
const movesets = ({ gen }: Image) => gen.species.map((one) => [one.firstMoves, one.learnset]);

/** What each line that says "Unchanged" is about. */
const UNCHANGED: Record<string, ((image: Image) => unknown) | undefined> = {
  "Pokemon base stats & type": ({ gen }) => gen.species.map((one) => [one.baseStats, one.types]),
  // The randomiser does not count the power points that it changes for a game of Metronome.
  "Move Data": ({ gen }) => gen.moves.map(({ power, type, accuracy }) => [power, type, accuracy]),
  "Pokemon Movesets": movesets,
  "TM Moves": machinesIn,
  "Trainers": ({ gen }) => gen.trainers.map(({ parties }) => parties.slice(1)),
  "Static Pokemon": ({ gen: { roles, amusements } }) => [roles.eevee, roles.ghost, amusements],
  "Wild Pokemon": ({ gen }) => gen.encounters,
};

const METRONOME: Record<string, ((image: Image) => string[]) | undefined> = {
  "Pokemon Movesets": ({ gen }) =>
    gen.species.flatMap((one) => [...one.firstMoves, ...one.learnset.map(({ move }) => move)]),
  "TM Moves": machinesIn,
};

/** Gives how many lines it has checked. One that it does not understand fails. */
export function checkLog(log: string, image: Image, plain: Image): number {
  const lines = log.split("\n").map((line) => line.trim())
    .filter((line) => line !== "" && !ABOUT_THE_RUN.test(line));
  const sections: [title: string, lines: string[]][] = [["the start", []]];
  for (const line of lines) {
    const [, title] = /^--(.*)--$/.exec(line) ?? [];
    const [, subject, state] = /^(.*): ([Uu]nchanged|Metronome Only)\.?$/.exec(line) ?? [];
    if (title) sections.push([title, []]);
    else if (!subject) sections.at(-1)![1].push(line);
    else if (state === "Metronome Only") {
      assert.deepEqual(new Set(METRONOME[subject]?.(image)), new Set(["METRONOME"]), line);
    } else {
      const part = UNCHANGED[subject] ?? assert.fail(line);
      assert.deepEqual(part(image), part(plain), line);
    }
  }
  for (const [title, lines] of sections.filter(([, lines]) => lines.length > 0)) {
    (SECTIONS[title] ?? assert.fail(`Nothing checks ${title}: ${lines[0]}`))(lines, image, plain);
  }
  return lines.length;
}
