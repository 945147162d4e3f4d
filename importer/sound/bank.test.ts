import assert from "node:assert/strict";
import { Labels } from "../manifest/labels.ts";
import { Rom } from "../rom.ts";
import { importBank } from "./bank.ts";

/** A bank with one effect and one song, each label at its place among the bytes. */
const PARTS: [label: string, bytes: number[]][] = [
  ["SFX_Headers_3", [0xff, 0xff, 0xff]],
  ["SFX_Ledge_3", [0x44, 0x1e, 0x40, 0x07, 0x23, 0x40]],
  ["Music_Surfing", [0x00, 0x28, 0x40]],
  ["Audio3_WavePointers", [0x0e, 0x40]],
  ["Wave", Array.from({ length: 16 }, (_, index) => index)],
  ["Tone", [0x23, 0xf1, 0x00, 0x07, 0xff]],
  ["Noise", [0x29, 0xa1, 0x33, 0xff]],
  ["NotSound", [0x99]],
  ["Tune", [0xd4, 0xc2, 0x01, 0xfe, 0x00, 0x2a, 0x40]],
];

function syntheticRom(): Rom {
  const bytes = new Uint8Array(0x8000);
  let end = 0x4000;
  const labels = PARTS.map(([label, part]) => {
    bytes.set(part, end);
    end += part.length;
    return [label, { bank: 1, address: end - part.length }] as const;
  });
  return new Rom(bytes, new Labels(labels));
}

Deno.test("a bank's headers become named, ranked and timed sounds", () => {
  const { sounds, waves } = importBank(syntheticRom(), 3, 3);
  assert.deepEqual(sounds, [{
    ...{ name: "SFX_LEDGE", rank: 1, ticks: 11, loops: false },
    tracks: [{ voice: 4, address: 0x401e, ticks: 5 }, { voice: 7, address: 0x4023, ticks: 11 }],
  }, {
    ...{ name: "MUSIC_SURFING", rank: 3, ticks: 9, loops: true },
    tracks: [{ voice: 0, address: 0x4028, ticks: 9 }],
  }]);
  assert.deepEqual(waves, ["000102030405060708090a0b0c0d0e0f"]);
});

Deno.test("only the bytes that tracks read are kept", () => {
  const { code } = importBank(syntheticRom(), 3, 3);
  assert.equal(code, `${"00".repeat(0x1e)}23f10007ff29a133ff00d4c201fe002a40`);
});
