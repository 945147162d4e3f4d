/** The real image in every form that players have it, opened as the command line opens it. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { acceptedForms, refusedForms } from "../../support/player-files.ts";
import { openRom } from "../../../tasks/cartridge.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { rom, version } from "../reference.ts";

async function open(bytes: Uint8Array) {
  await using scratch = await scratchFolder();
  const path = join(scratch.path, "Pokémon (USA, Europe) [!].GB");
  await Deno.writeFile(path, bytes);
  return await openRom(path);
}

for (const [what, file, said] of acceptedForms(rom)) {
  Deno.test(`${what} opens as the clean image`, async () => {
    const opened = await open(file());
    assert.equal(opened.id, version);
    assert.ok(opened.rom.length === rom.length && opened.rom.every((byte, i) => byte === rom[i]));
    assert.match(opened.notes.join(" "), said);
  });
}

for (const [what, file, message] of refusedForms(rom)) {
  Deno.test(`${what} is refused by name`, async () => {
    await assert.rejects(open(file()), { name: "InputError", message });
  });
}
