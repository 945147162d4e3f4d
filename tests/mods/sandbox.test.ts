/** What a mod's code cannot reach, and what becomes of one that goes wrong. */

import assert from "node:assert/strict";
import { bootInV8 } from "../../headless/tape/engine.ts";
import { FILES, memoryStorage } from "../../schema/save/storage.ts";
import { bootModded, moddedGame, patched, written } from "../support/modded-game.ts";

const HOST_NAMES = `Deno process fetch XMLHttpRequest WebSocket Worker importScripts document window
  navigator localStorage indexedDB WebAssembly setTimeout std os host record load store`.split(
  /\s+/,
);

/** Throws if any of the host's names is there, asked in each way that code can ask. */
const PROBE = `{
  const found = ${JSON.stringify(HOST_NAMES)}
    .filter((name) => name in globalThis || Function("return typeof " + name)() !== "undefined");
  if (found.length > 0) throw new Error("found " + found);
}`;

const talking = (name: string, body: string, fields = "") =>
  written(name, `${fields} scripts: { CHANDLERY: { talk: { *Chandler(scene) { ${body} } } } }`);
const IN_SHOP = { warp: "CHANDLERY:2,3", resuming: true };

Deno.test("neither as it is built nor as it plays does a mod find anything of its host", async () => {
  await patched([written("probe", "", PROBE)]);
  const game = await moddedGame([
    talking("probe", `${PROBE} scene.addItem("NUGGET"); yield* scene.say("WickhavenCat");`),
  ]);
  using guest = await bootModded(game, IN_SHOP);
  guest.play("talk Chandler", "expect item NUGGET");
  assert.throws(() => bootInV8(game, {}), /Mods run only in QuickJS/);
});

const WRONG_ENTRIES: [source: string, error: RegExp][] = [
  [`require("node:fs")`, /mod.ts imports node:fs, but a mod may import only/],
  [`require("../other/mod.ts")`, /imports ..\/other\/mod.ts, but/],
  [`throw new Error("no\\x1b[2J luck")`, /under test failed: no \[2J luck/],
  [`for (;;);`, /under test ran for too long, and was stopped/],
  [`for (const all = [];;) all.push(new Uint8Array(1e6));`, /took too much memory/],
  [`(function down() { down(); })();`, /under test failed: .*stack/],
  // It would close the function that it is put in.
  [`}], ["other.ts", function () {`, /under test failed/],
];

Deno.test("an entry that reaches out, throws, loops or hoards is named and refused", async () => {
  for (const [source, message] of WRONG_ENTRIES) {
    await assert.rejects(patched([written("wrong", "", source)]), { name: "InputError", message });
  }
});

const WRONG_SCRIPTS: [body: string, error: RegExp][] = [
  [`throw new Error("oops");`, /The mod wrong failed: oops/],
  [`yield* scene.say("NoSuchText");`, /The mod wrong failed: .*no text named NoSuchText/],
  [`for (;;) try { for (;;); } catch {}`, /The mod wrong ran for too long, and was stopped/],
  [`for (exports.all = [];;) exports.all.push([{}]);`, /The mod wrong took too much memory/],
  [`(function down() { down(); })();`, /The mod wrong failed: .*stack/],
  // Each would let it listen in on the engine.
  [`Object.prototype.begin = () => {};`, /The mod wrong failed: .*not extensible/],
  [`Uint8Array.prototype.__proto__.slice = () => {};`, /The mod wrong failed: .*read-only/],
  [`voxelmon.frame = () => 0;`, /The mod wrong failed: .*read-only/],
];

Deno.test("a script that goes wrong is named and stopped, and nothing more is stored", async () => {
  const bystander = written(
    "bystander",
    `scripts: { CHANDLERY: { talk: { Chandler: (scene, usual) => usual() } } }`,
  );
  for (const [body, message] of WRONG_SCRIPTS) {
    const game = await moddedGame([
      talking("wrong", `scene.progress.money = 1; ${body}`),
      bystander,
    ]);
    const files = new Map<number, Uint8Array>();
    using guest = await bootModded(game, IN_SHOP, memoryStorage(files));
    guest.play("walk RIGHT 1");
    guest.suspend();
    const before = structuredClone(files);
    assert.ok(before.has(FILES.resume));
    assert.throws(() => guest.play("talk Chandler"), { name: "InputError", message });
    assert.throws(guest.suspend, { message, mod: "wrong" });
    assert.deepEqual(files, before);
  }
});

Deno.test("a mod that keeps more than a save holds is named, and spoils no file", async () => {
  const mod = talking(
    "diary",
    `scene.state.words = "x".repeat(5000); yield* scene.say("WickhavenCat");`,
    `state: { words: "" },`,
  );
  const files = new Map<number, Uint8Array>();
  using guest = await bootModded(await moddedGame([mod]), IN_SHOP, memoryStorage(files));
  assert.throws(() => {
    guest.play("talk Chandler");
    guest.suspend();
  }, /The mod diary keeps more than a save has room for/);
  assert.deepEqual([...files.keys()], []);
});

Deno.test("a rule that gives no answer is named", async () => {
  const game = await moddedGame([written("mute", `rules: { damage() {} }`)]);
  using guest = await bootModded(game, { warp: "GULL_WALK:9,15", party: "DEWDAB:9" });
  assert.throws(
    () => guest.play("walk RIGHT 1", "prowl RIGHT", "fight"),
    /mute failed: rules.damage must give a number/,
  );
});
