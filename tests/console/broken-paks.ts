/** Ways that a copy of the game can be broken, and what a console must say of each. */

import assert from "node:assert/strict";
import { readPak, writePak } from "../../schema/pak-file.ts";
import { SCREEN_WIDTH } from "../../schema/view.ts";
import { sizeOfFrame } from "../support/compare-frames.ts";

/** The first line of the message, between the heading and the rest. */
const MESSAGE_ROWS = [48, 56];

export function flipped(bytes: Uint8Array, offset: number): Uint8Array {
  return bytes.with(offset, bytes.at(offset)! ^ 1);
}

/** A pak that is left out is missing. */
export function brokenPaks(pak: Uint8Array): { name: string; pak?: Uint8Array; message: RegExp }[] {
  const sections = readPak(pak);
  // A page is not read until the first frame, so this fault comes while the game is running.
  const page = sections.find(({ kind }) => kind === "page")!;
  return [
    { name: "missing-pak", message: /Cannot read game\.vxpak: it is missing/ },
    {
      name: "damaged-pak",
      pak: flipped(pak, page.bytes.byteOffset - pak.byteOffset + 100),
      message: /pak is damaged: section Page 0 fails its checksum/,
    },
    {
      name: "other-pak",
      pak: writePak([...sections, { kind: "map", id: 0xffff, bytes: new Uint8Array(1) }]),
      message: /from another build/,
    },
  ];
}

export function assertShowsMessage(screen: Uint8Array): void {
  const { width } = sizeOfFrame(screen);
  const pixels = new Uint32Array(screen.slice().buffer);
  const line = pixels.subarray(...MESSAGE_ROWS.map((row) => row * width * width / SCREEN_WIDTH));
  assert.ok(line.some((pixel) => pixel !== pixels[0]), "The message is not on the screen");
}
