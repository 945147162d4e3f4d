import assert from "node:assert/strict";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { InputError } from "../../schema/input-error.ts";
import { writePak } from "../../schema/pak-file.ts";
import { packageVita, type VitaGame } from "./vpk.ts";

const GAME: VitaGame = {
  cartridge: "red",
  title: "A title",
  runtime: Uint8Array.of(1, 2, 3),
  bytecode: Uint8Array.of(4, 5),
  pak: writePak([{ kind: "records", id: 0, bytes: new Uint8Array(8) }]),
};
const vpk = packageVita(GAME);
const files = unzipSync(vpk);
const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

Deno.test("a VPK holds the whole game, and is dated the same in every time zone", () => {
  assert.deepEqual([files["eboot.bin"], files["game.vxpak"]], [GAME.runtime, GAME.pak]);
  assert.deepEqual(files["guest.bin"].slice(-2), GAME.bytecode);
  assert.deepEqual([...vpk.subarray(10, 14)], [0x00, 0x60, 0x21, 0x28], "noon on 1 January 2000");
});

Deno.test("each cartridge installs as an application of its own, with its own saves", () => {
  const blue = unzipSync(packageVita({ ...GAME, cartridge: "blue" }));
  const facts = [files, blue].map((all) => [
    /\0([A-Z]{4}\d{5})\0/.exec(text(all["sce_sys/param.sfo"]))?.[1],
    text(all["cartridge.txt"]),
  ]);
  assert.deepEqual(facts, [["VXMN00002", "red"], ["VXMN00003", "blue"]]);
});

// The rules are those of hammerill/livearea-specs. It is pic0.png that needs all 256 entries.
Deno.test("every picture is an opaque 8-bit PNG with 256 palette entries, of the right size", () => {
  const pictures = Object.keys(files).filter((name) => name.endsWith(".png")).map((name) => {
    const { width, height, depth, palette, data } = decode(files[name]);
    assert.deepEqual([depth, palette?.length, palette?.[0].length], [8, 256, 3], name);
    assert.ok(new Set(data).size > 20, name);
    return `${name} ${width}×${height}`;
  });
  assert.deepEqual(pictures, [
    "sce_sys/icon0.png 128×128",
    "sce_sys/pic0.png 960×544",
    "sce_sys/livearea/contents/bg.png 840×500",
    "sce_sys/livearea/contents/startup.png 280×158",
  ]);
});

Deno.test("the LiveArea's template names the pictures that are beside it", () => {
  const folder = "sce_sys/livearea/contents/";
  const named = text(files[`${folder}template.xml`]).match(/[^>]+\.png/g)!;
  assert.deepEqual(named.map((name) => folder + name in files), [true, true]);
});

Deno.test("a damaged pak and a title too long for the home screen are refused", () => {
  assert.throws(() => packageVita({ ...GAME, pak: GAME.pak.subarray(0, 30) }), InputError);
  assert.throws(() => packageVita({ ...GAME, title: "é".repeat(26) }), /STITLE of under 52 bytes/);
});
