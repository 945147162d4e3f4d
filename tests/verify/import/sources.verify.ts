/** The import against pokered's sources, when a checkout is given. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importRom } from "../../../importer/mod.ts";
import { gameOf } from "../../../schema/releases.ts";
import { MANIFEST_FOLDER, manifestFiles } from "../../../tasks/commands/manifest/mod.ts";
import { language, pokered, rom, version } from "../reference.ts";
import { battleChecks } from "./sources/battle.ts";
import { Checkout } from "./sources/checkout.ts";
import { mapChecks } from "./sources/maps.ts";
import { textCheck } from "./sources/texts.ts";
import { Reading } from "./cross-check.ts";

const gen = importRom(rom);
// Only pret's sources are read. The translations' are older, and have other macros and files.
const checkout = pokered && language === "en" ? new Checkout(pokered, version) : undefined;

function withSources(name: string, check: (checkout: Checkout) => void): void {
  Deno.test({ name, ignore: !checkout, fn: () => check(checkout!) });
}

for (const crossCheck of [...mapChecks, textCheck, ...battleChecks]) {
  withSources(`the sources agree on ${crossCheck.dataset}: ${crossCheck.subject}`, (checkout) => {
    new Reading(crossCheck, checkout, gen).assertAgrees(gen);
  });
}

withSources("every text of the sources was imported", (checkout) => {
  const labels = checkout.lines().filter(({ macro }) => /^text(_far|_ram|_start)?$/.test(macro))
    .flatMap(({ labels }) => labels);
  assert.ok(labels.length > 4000);
  assert.deepEqual(labels.filter((label) => !(label in gen.texts)), []);
});

withSources("each hideable person has the flag that the sources name", (checkout) => {
  const states = checkout.uses("data/maps/toggleable_objects.asm", "toggle_object_state");
  const toggles = gen.maps.flatMap(({ people }) => people.flatMap(({ toggle }) => toggle ?? []));
  // Yellow has three more, in rows that no map leads to.
  const names = Object.keys(gen.flags.toggles).filter((name) => !name.endsWith("_COPY"));
  assert.equal(names.length, states.length);
  for (const { index, visible } of toggles) assert.equal(states[index][1], visible ? "ON" : "OFF");
});

Deno.test({
  name: "the manifest is what the checkout's build gives",
  ignore: !pokered || !existsSync(join(pokered!, `poke${gameOf(version)}.sym`)),
  fn() {
    for (const [name, text] of Object.entries(manifestFiles(pokered!))) {
      const committed = readFileSync(new URL(name, MANIFEST_FOLDER), "utf8");
      assert.ok(committed === text, `${name} differs: run ./run manifest --pokered DIR`);
    }
  },
});
