import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Picture } from "../../schema/gen/picture.ts";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { decompressPicture } from "./decompress.ts";

function decompress(bits: string): Picture {
  const bytes = bits.replaceAll(" ", "").match(/.{1,8}/g)!.map((b) =>
    parseInt(b.padEnd(8, "0"), 2)
  );
  return decompressPicture(syntheticRom({ Picture: bytes }).at("Picture"));
}

function packPlane(plane: number[], width: number): string {
  const pairs: string[] = [];
  for (let x = 0; x < width; x += 2) {
    for (let at = x; at < plane.length; at += width) pairs.push(`${plane[at]}${plane[at + 1]},`);
  }
  const runs = pairs.join("").match(/(00,)+|((?!00)..,)+/g)!;
  return (runs[0].startsWith("00") ? "0" : "1") + runs.map((run, i) => {
    if (!run.startsWith("00")) return run.replaceAll(",", "") + (i < runs.length - 1 ? "00" : "");
    const digits = (run.length / 3 + 1).toString(2).slice(1);
    return `${"1".repeat(digits.length - 1)}0${digits}`;
  }).join("");
}

function compress({ widthTiles, heightTiles, shades }: Picture, swap: boolean, mode: number) {
  const width = widthTiles * 8;
  const [first, second] = (swap ? [1, 0] : [0, 1]).map((n) => [...shades].map((s) => +s >> n & 1));
  const differences = (plane: number[]) => plane.map((v, i) => i % width ? v ^ plane[i - 1] : v);
  const mixed = mode === 0 ? second : second.map((bit, i) => bit ^ first[i]);
  return (widthTiles << 4 | heightTiles).toString(2).padStart(8, "0") + Number(swap) +
    packPlane(differences(first), width) + ["0", "10", "11"][mode] +
    packPlane(mode === 1 ? mixed : differences(mixed), width);
}

Deno.test("a picture spelled out bit by bit has one line along its top", () => {
  // One tile; a literal pair and a run of 31; mode 0; a run of 32.
  const picture = decompress("0001 0001 0  1 10 00 11110 00000  0  0 11110 00001");
  assert.deepEqual(picture, { widthTiles: 1, heightTiles: 1, shades: "11111111".padEnd(64, "0") });
});

Deno.test("any picture survives compression in every mode and order of planes", () => {
  const side = fc.integer({ min: 1, max: 7 });
  const runs = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 90 })), { minLength: 1 });
  const survives = fc.property(side, side, runs, fc.boolean(), fc.nat(2), (w, h, r, swap, mode) => {
    const pattern = r.map(([shade, length]) => String(shade).repeat(length)).join("");
    const picture = { widthTiles: w, heightTiles: h, shades: "".padEnd(w * h * 64, pattern) };
    assert.deepEqual(decompress(compress(picture, swap, mode)), picture);
  });
  fc.assert(survives, { seed: 1, numRuns: 120 });
});
