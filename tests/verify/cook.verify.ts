import assert from "node:assert/strict";
import { join } from "node:path";
import { zipSync } from "fflate";
import { readPak } from "../../schema/pak-file.ts";
import { run, stagesRun } from "../support/cli.ts";
import { digestPath } from "../../tasks/runner/digest.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { isYellow } from "./pack.ts";
import { cooked, rom } from "./reference.ts";

const MAPS = isYellow ? 223 : 222;

Deno.test(`the pak holds all ${MAPS} maps in at most 12 MB`, async () => {
  const pak = await Deno.readFile(join(await cooked(), "game.vxpak"));
  assert.equal(readPak(pak).filter(({ kind }) => kind === "map").length, MAPS);
  assert.ok(pak.length <= 12e6, `${pak.length} bytes`);
});

Deno.test("a second cook, from a zipped dump with a copier header, makes the same bytes", async () => {
  const first = await cooked();
  await using home = await scratchFolder();
  const file = "Pokémon (USA, Europe) [!].zip";
  const dump = new Uint8Array(512 + rom.length);
  dump.set(rom, 512);
  await Deno.writeFile(home.at(file), zipSync({ "GAME.GB": dump }));

  const args = ["cook", "--rom", file, "--out", "out", "--json"];
  assert.match((await run(home.path, args)).stderr, /Trimmed a 512-byte copier header/);
  for (const name of ["gen", "game.vxpak", "guest.js"]) {
    assert.equal(await digestPath(home.at("out", name)), await digestPath(join(first, name)), name);
  }
  assert.deepEqual(stagesRun(await run(home.path, args)), []);
});
