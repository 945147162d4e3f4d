import assert from "node:assert/strict";
import { battleFixture } from "../../fixtures/battle-fixture.ts";
import { InputError } from "../../schema/input-error.ts";
import { cookRecords } from "./mod.ts";

const FAULTS: [change: (gen: ReturnType<typeof battleFixture>) => unknown, message: RegExp][] = [
  [(gen) => gen.species[0].firstMoves = ["YODEL"], /NEWT names the move YODEL/],
  [(gen) => gen.species[4].evolutions[0].into = "YETI", /GRUB names the species YETI/],
  [(gen) => gen.species[1].id = 1, /MOSS shares its name or its id/],
  [(gen) => gen.moves[0].effect = "MAGIC", /has the effect MAGIC/],
  [(gen) => gen.matchups[0].defender = "WOOD", /matchup names the type WOOD/],
  [
    (gen) => gen.trainers[0].parties[0].members[0].species = "YETI",
    /GENERIC names the species YETI/,
  ],
  [(gen) => gen.encounters.maps[0].map = "MOON", /wild creatures names the map MOON/],
  [(gen) => gen.encounters.slotChances[0]++, /add up to 257/],
];

Deno.test("creatures' data that leads nowhere fails the cook, and the error says whose it is", () => {
  for (const [change, message] of FAULTS) {
    const gen = battleFixture();
    change(gen);
    assert.throws(() => cookRecords(gen), { name: InputError.name, message });
  }
});
