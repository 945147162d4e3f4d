/** The import against the cartridge itself, running in an emulator. */

import assert from "node:assert/strict";
import { changesOf } from "../../../importer/manifest/mod.ts";
import { decodeRom, importRom } from "../../../importer/mod.ts";
import { type Gen, gen as genSchema } from "../../../schema/gen/mod.ts";
import { isYellow } from "../pack.ts";
import { rom, version } from "../reference.ts";
import { plantFaults } from "./faults.ts";
import { amusementChecks } from "./memory/amusements.ts";
import { animationCheck } from "./memory/animations.ts";
import { battleChecks } from "./memory/battle.ts";
import { creditsCheck } from "./memory/credits.ts";
import { filmChecks } from "./memory/film.ts";
import { hiddenEventChecks } from "./memory/hidden-events.ts";
import { graphicsChecks } from "./memory/graphics.ts";
import { mapTextCheck } from "./memory/map-texts.ts";
import { mapChecks } from "./memory/maps.ts";
import { menuChecks } from "./memory/menus.ts";
import { labels, Probe } from "./memory/probe.ts";
import { rideChecks } from "./memory/rides.ts";
import { speciesChecks } from "./memory/species.ts";
import { textCheck } from "./memory/texts.ts";
import { tilesetChecks } from "./memory/tilesets.ts";
import { warpingChecks } from "./memory/warping.ts";
import { type CrossCheck, entriesOf, Reading } from "./cross-check.ts";
import { wordCheck } from "./memory/words.ts";
import { surfingCheck } from "./memory/yellow-sheets.ts";

const crossChecks = [
  mapChecks,
  warpingChecks,
  rideChecks,
  mapTextCheck,
  tilesetChecks,
  graphicsChecks,
  textCheck,
  wordCheck,
  speciesChecks,
  battleChecks,
  animationCheck,
  hiddenEventChecks,
  amusementChecks,
  menuChecks,
  filmChecks,
  creditsCheck,
  isYellow ? surfingCheck : [],
].flat();

const gen = importRom(rom);
const probe = new Probe();
addEventListener("unload", () => probe[Symbol.dispose]());

const heard = new Map<CrossCheck<Probe>, Reading>();

function hear(crossCheck: CrossCheck<Probe>): Reading {
  if (!heard.has(crossCheck)) heard.set(crossCheck, new Reading(crossCheck, probe, gen));
  return heard.get(crossCheck)!;
}

Deno.test("the import fits the schema, is the same each time, and leaves nothing out", () => {
  assert.deepEqual(genSchema.parse(gen), importRom(rom));
  const counts = {
    ...{ maps: 222, tilesets: 24, sprites: 84, species: 151, moves: 165, types: 16, items: 152 },
    ...{ trainers: 47, leaderMoves: 8, trades: 10, hiddenEvents: 217, pictures: 355 },
    ...isYellow &&
      { maps: 223, tilesets: 25, sprites: 99, leaderMoves: 0, hiddenEvents: 213, pictures: 356 },
  };
  for (const [dataset, count] of Object.entries(counts)) {
    assert.equal(entriesOf(gen, dataset as keyof typeof counts).length, count, dataset);
  }
});

for (const crossCheck of crossChecks) {
  Deno.test(`the cartridge agrees on ${crossCheck.dataset}: ${crossCheck.subject}`, () => {
    hear(crossCheck).assertAgrees(gen);
  });
}

Deno.test("a fault planted in any kind of field is noticed", () => {
  const fields = plantFaults(gen, crossChecks.map(hear));
  // Flags are only names, which the sources check. Sound, the partner, the fixes and what a
  // randomiser changes in scripts have checks of their own. Yellow's title shows no parade.
  // The cartridge has no sky, so it cannot say which maps are open to it.
  const unnoticed = [...fields].filter(([field, noticed]) =>
    !noticed && !/^(flags|sound|partner|roles|cartridge.(fixes|pcItem)|maps.openAir)/.test(field) &&
    !(isYellow && field === "menus.parade")
  );
  assert.deepEqual(unnoticed.map(([field]) => field), []);
  console.log(`${[...fields.values()].filter(Boolean).length} kinds of field`);
});

Deno.test("one wrong bit in what the importer reads is noticed", () => {
  const faults = [["PalletTown_Blocks", 5], ["MewPicFront", 90], ["Moves", 8], ["RedSprite", 9]];
  const check = (gen: Gen) =>
    crossChecks.forEach((crossCheck) => hear(crossCheck).assertAgrees(gen));
  check(gen);
  for (const [label, offset] of faults as [string, number][]) {
    const { bank, address } = labels.get(label);
    const damaged = rom.slice();
    damaged[(bank - 1) * 0x4000 + address + offset] ^= 1;
    const faulty = decodeRom(damaged, version, changesOf(version));
    assert.throws(() => check(faulty), /differ/);
  }
});
