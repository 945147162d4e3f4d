import assert from "node:assert/strict";
import { decode } from "fast-png";
import { QuickJS } from "quickjs-wasi";
import { GuestHeader } from "../../schema/console.ts";
import { crc32 } from "../../schema/crc32.ts";
import { InputError } from "../../schema/input-error.ts";
import { writePak } from "../../schema/pak-file.ts";
import { PakHeader } from "../../schema/pak.ts";
import { compileGuest } from "../bytecode.ts";
import { packagePsp } from "./eboot.ts";
import { PBP_PARTS } from "./pbp.ts";

const game = {
  title: "A test",
  runtime: Uint8Array.of(1, 2, 3),
  bytecode: Uint8Array.of(4, 5),
  pak: writePak([{ kind: "records", id: 0, bytes: new Uint8Array(4) }]),
};

function part(eboot: Uint8Array, name: typeof PBP_PARTS[number]): Uint8Array {
  const offsets = [...new Uint32Array(eboot.slice(8, 40).buffer), eboot.length];
  const index = PBP_PARTS.indexOf(name);
  return eboot.slice(offsets[index], offsets[index + 1]);
}

Deno.test("an EBOOT holds the runtime, and the guest tied to its pak", () => {
  const { "EBOOT.PBP": eboot, "game.vxpak": pak } = packagePsp(game);
  assert.deepEqual([...eboot.slice(0, 8)], [0, 0x50, 0x42, 0x50, 0, 0, 1, 0]);
  assert.deepEqual(part(eboot, "executable"), game.runtime);
  assert.deepEqual(part(eboot, "archive").slice(GuestHeader.bytes), game.bytecode);
  const header = GuestHeader.decode(part(eboot, "archive"), 0);
  assert.equal(header.bytecodeCrc, crc32(game.bytecode));
  assert.equal(header.pakDirectoryCrc, PakHeader.decode(pak, 0).directoryCrc);
});

Deno.test("an EBOOT has a title and pictures of the menu's sizes, and asks for no extra memory", () => {
  const eboot = packagePsp(game)["EBOOT.PBP"];
  const sizes = [part(eboot, "icon"), part(eboot, "background")]
    .map((png) => decode(png)).map(({ width, height }) => [width, height]);
  assert.deepEqual(sizes, [[144, 80], [480, 272]]);
  const sfo = new TextDecoder().decode(part(eboot, "sfo"));
  assert.match(sfo, /A test\0/);
  assert.doesNotMatch(sfo, /MEMSIZE/);
});

Deno.test("packaging gives the same bytes twice, and refuses a damaged pak", () => {
  assert.deepEqual(packagePsp(game), packagePsp(game));
  assert.throws(() => packagePsp({ ...game, pak: game.pak.slice(0, -1) }), InputError);
});

Deno.test("the guest's bytecode runs, and carries no source", async () => {
  const wasm = await Deno.readFile(new URL(import.meta.resolve("quickjs-wasi/quickjs.wasm")));
  const bytecode = await compileGuest("(function () { /* a remark */ return 6 * 7; })()", wasm);
  assert.doesNotMatch(new TextDecoder().decode(bytecode), /remark/);
  using engine = await QuickJS.create({ wasm });
  assert.equal(engine.evalBytecode(bytecode).toNumber(), 42);
});
