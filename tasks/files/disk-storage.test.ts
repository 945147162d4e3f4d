import assert from "node:assert/strict";
import { fieldFixture } from "../../fixtures/field-fixture.ts";
import { readSave } from "../../guest/rules/save/mod.ts";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "./scratch.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import { readSaveFile, writeSaveFile } from "./saves.ts";

const { data, progress, saves } = new TestGame(recordsOf(fieldFixture())).game;

function saveWith(money: number): Uint8Array {
  progress.money = money;
  return saves.toBytes();
}

const moneyIn = async (path: string) =>
  readSave(await readSaveFile(path, data), data).progress.money;

Deno.test("a process killed at any point of a save leaves the last save, and one before", async () => {
  await using scratch = await scratchFolder();
  const [path, previous, source] = ["a.sav", "a.previous.sav", "new"].map((at) => scratch.at(at));
  await Deno.writeFile(source, saveWith(3));
  const writer = ["run", "-A", fromRoot("tests/support/saves/dying-writer.ts"), path, source];
  const outcomes = [];
  for (let fatal = 1, killed = true; killed; fatal++) {
    await Deno.writeFile(previous, saveWith(1));
    await Deno.writeFile(path, saveWith(2));
    const args = [...writer, String(fatal)];
    const ending = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
    killed = ending.signal === "SIGKILL";
    outcomes.push(`${await moneyIn(previous)},${await moneyIn(path)}`);
  }
  // Each file is opened, written in two halves and renamed.
  assert.deepEqual(outcomes, [...Array(4).fill("1,2"), ...Array(4).fill("2,2"), "2,3"]);
});

Deno.test("a damaged save is never written over, and the previous one is offered", async () => {
  await using scratch = await scratchFolder();
  const path = scratch.at("new", "red.srm");
  for (const money of [1, 2]) await writeSaveFile(path, saveWith(money), data);
  const damaged = saveWith(2).with(0x2600, 1);
  await Deno.writeFile(path, damaged);
  await assert.rejects(
    readSaveFile(path, data),
    /checksum is wrong.*--save \S+red\.previous\.srm$/,
  );
  await assert.rejects(writeSaveFile(path, saveWith(3), data), /left as it is/);
  assert.deepEqual(await Deno.readFile(path), damaged);
  assert.equal(await moneyIn(scratch.at("new", "red.previous.srm")), 1);
});

Deno.test("saving through a link keeps the link, and an empty file may be written over", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("real.sav"), new Uint8Array(0));
  await Deno.symlink(scratch.at("real.sav"), scratch.at("link.sav"));
  await writeSaveFile(scratch.at("link.sav"), saveWith(5), data);
  assert.equal(await moneyIn(scratch.at("real.sav")), 5);
  const names = [...Deno.readDirSync(scratch.path)].map(({ name }) => name);
  assert.deepEqual(names.sort(), ["link.sav", "real.sav"]);
});

Deno.test("a path that is no save is refused with its cause", async () => {
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("file"), saveWith(1));
  await assert.rejects(readSaveFile(scratch.at("none.sav"), data), /no such file/);
  await assert.rejects(readSaveFile(scratch.path, data), /is a folder/);
  await assert.rejects(writeSaveFile(scratch.path, saveWith(1), data), /is a folder/);
  const underFile = writeSaveFile(scratch.at("file", "a.sav"), saveWith(1), data);
  await assert.rejects(underFile, /Cannot write .*a\.sav: Not a directory/);
});
