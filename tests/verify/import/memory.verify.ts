/** The import against the cartridge itself, running in an emulator. */

import assert from "node:assert/strict";
import { decodeRom, importRom } from "../../../importer/mod.ts";
import { type Gen, gen as genSchema } from "../../../schema/gen/mod.ts";
import { rom, version } from "../reference.ts";
import { plantFaults } from "./faults.ts";
import { amusementWitnesses } from "./memory/amusements.ts";
import { animationWitness } from "./memory/animations.ts";
import { battleWitnesses } from "./memory/battle.ts";
import { creditsWitness } from "./memory/credits.ts";
import { findWitnesses } from "./memory/finds.ts";
import { graphicsWitnesses } from "./memory/graphics.ts";
import { mapTextWitness } from "./memory/map-texts.ts";
import { mapWitnesses } from "./memory/maps.ts";
import { menuWitnesses } from "./memory/menus.ts";
import { labels, Probe } from "./memory/probe.ts";
import { rideWitnesses } from "./memory/rides.ts";
import { speciesWitnesses } from "./memory/species.ts";
import { textWitness } from "./memory/texts.ts";
import { tilesetWitnesses } from "./memory/tilesets.ts";
import { warpingWitnesses } from "./memory/warping.ts";
import { entriesOf, Testimony, type Witness } from "./witness.ts";

const witnesses = [
  mapWitnesses,
  warpingWitnesses,
  rideWitnesses,
  mapTextWitness,
  tilesetWitnesses,
  graphicsWitnesses,
  textWitness,
  speciesWitnesses,
  battleWitnesses,
  animationWitness,
  findWitnesses,
  amusementWitnesses,
  menuWitnesses,
  creditsWitness,
].flat();

const gen = importRom(rom);
const probe = new Probe();
addEventListener("unload", () => probe[Symbol.dispose]());

const heard = new Map<Witness<Probe>, Testimony>();

function hear(witness: Witness<Probe>): Testimony {
  if (!heard.has(witness)) heard.set(witness, new Testimony(witness, probe, gen));
  return heard.get(witness)!;
}

Deno.test("the import fits the schema, is the same each time, and leaves nothing out", () => {
  assert.deepEqual(genSchema.parse(gen), importRom(rom));
  const counts = {
    ...{ maps: 222, tilesets: 24, sprites: 81, species: 151, moves: 165, types: 16, items: 152 },
    ...{ trainers: 47, leaderMoves: 8, trades: 10, hiddenEvents: 217, pictures: 355 },
  };
  for (const [dataset, count] of Object.entries(counts)) {
    assert.equal(entriesOf(gen, dataset as keyof typeof counts).length, count, dataset);
  }
});

for (const witness of witnesses) {
  Deno.test(`the cartridge agrees on ${witness.dataset}: ${witness.subject}`, () => {
    hear(witness).assertAgrees(gen);
  });
}

Deno.test("a fault planted in any kind of field is noticed", () => {
  const fields = plantFaults(gen, witnesses.map(hear));
  // Flags are only names, which the sources check. Sound has checks of its own.
  const unnoticed = [...fields].filter(([field, noticed]) =>
    !noticed && !/^(flags|sound)/.test(field)
  );
  assert.deepEqual(unnoticed.map(([field]) => field), []);
  console.log(`${[...fields.values()].filter(Boolean).length} kinds of field`);
});

Deno.test("one wrong bit in what the importer reads is noticed", () => {
  const faults = [["PalletTown_Blocks", 5], ["MewPicFront", 90], ["Moves", 8], ["RedSprite", 9]];
  const check = (gen: Gen) => witnesses.forEach((witness) => hear(witness).assertAgrees(gen));
  check(gen);
  for (const [label, offset] of faults as [string, number][]) {
    const { bank, address } = labels.get(label);
    const damaged = rom.slice();
    damaged[(bank - 1) * 0x4000 + address + offset] ^= 1;
    const faulty = decodeRom(damaged, version);
    assert.throws(() => check(faulty), /differ/);
  }
});
