/**
 * A program for disk.test.ts: `SAVE NEW_SAVE N` saves as the sim does, and is killed just before
 * its Nth change to the disk. Writes are made short, so that it also dies halfway through a file.
 */

import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { GameData } from "../../../guest/data/game-data.ts";
import { recordsOf } from "../test-game.ts";
import { writeSaveFile } from "../../../tasks/files/saves.ts";

const SHORT_WRITE_BYTES = 0x4000;

const [path, source, fatal] = Deno.args;
let changes = 0;

function mortal<Args extends unknown[], Result>(call: (...args: Args) => Result) {
  return (...args: Args): Result => {
    if (++changes === Number(fatal)) Deno.kill(Deno.pid, "SIGKILL");
    return call(...args);
  };
}

const { openSync, renameSync } = Deno;
Deno.renameSync = mortal(renameSync);
Deno.openSync = mortal((path, options) => {
  const file = openSync(path, options);
  const write = file.writeSync.bind(file);
  file.writeSync = mortal((bytes) => write(bytes.subarray(0, SHORT_WRITE_BYTES)));
  return file;
});

await writeSaveFile(
  path,
  await Deno.readFile(source),
  new GameData({ record: recordsOf(fieldFixture()) }),
);
