/** A resume point's file: a whole save, then a footer, so that it also loads as a plain `.sav`. */

import { AT, SAVE_BYTES } from "../../../schema/save/layout.ts";
import { joinBytes, struct, type Values } from "../../../schema/struct.ts";

/** "VXR1". The digit is the format's version. */
const MAGIC = 0x31525856;

const Footer = struct("What follows the save in a resume point.", {
  magic: "u32",
  /** Counts up from 1 with each point. */
  serial: "u32",
  /** The serial of a point that the player passed over, which no later one may replace; or 0. */
  spared: "u32",
  /** The `stampOf` the save that was stored when this was taken; or 0. */
  saveStamp: "u32",
  facing: "u8",
  repelSteps: "u8",
});
export type Footer = Omit<Values<typeof Footer>, "magic">;

const PLAY_TIME = [0, 2, 3, 4].map((byte) => AT.wPlayTimeHours + byte);
const STAMPED = [...PLAY_TIME, AT.wPlayerID, AT.wCurMap, AT.wXCoord, AT.wYCoord];

/** Tells one save from another, by its checksum, its clock and its place. */
export function stampOf(image: Uint8Array): number {
  const mix = (stamp: number, at: number) => Math.imul(stamp, 257) + image[at] >>> 0;
  return STAMPED.reduce(mix, image[AT.sMainDataCheckSum] + 1);
}

export function resumeFile(image: Uint8Array, footer: Footer): ArrayBuffer {
  return joinBytes([image, Footer.encode([{ magic: MAGIC, ...footer }])]).buffer as ArrayBuffer;
}

export function footerOf(file: Uint8Array): Footer | undefined {
  if (file.length !== SAVE_BYTES + Footer.bytes) return undefined;
  const { magic, ...footer } = Footer.decode(file, SAVE_BYTES);
  return magic === MAGIC ? footer : undefined;
}
