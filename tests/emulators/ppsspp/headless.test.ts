import assert from "node:assert/strict";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { headlessPpsspp } from "./headless.ts";

const session = {
  folder: { "EBOOT.PBP": Uint8Array.of(7) },
  until: "result.txt",
  timeoutSeconds: 5,
};

/** Plays the session with a shell script in the emulator's place. */
async function playWith(script: string) {
  await using scratch = await scratchFolder();
  await Deno.writeTextFile(scratch.at("stand-in"), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return await headlessPpsspp(scratch.at("stand-in")).play(session);
}

Deno.test("the headless driver collects new files and the log, and stops the emulator", async () => {
  const { written, log } = await playWith(
    'echo booted; cp "$1" "${1%/*}/result.txt"; exec sleep 60',
  );
  assert.deepEqual(written, { "result.txt": Uint8Array.of(7) });
  assert.deepEqual(log, ["booted"]);
});

Deno.test("an emulator that ends early fails with its log", async () => {
  await assert.rejects(playWith("echo crashed >&2"), /no result\.txt\ncrashed/);
});

Deno.test("a bad memory access fails a session that finishes", async () => {
  const script = 'echo "Invalid access at 00000001"; touch "${1%/*}/result.txt"';
  await assert.rejects(playWith(script), /did not finish: Invalid access/);
});
