/** EBOOT.PBP, the container that the PSP's system menu lists and starts. */

import { joinBytes, struct } from "../../schema/struct.ts";

/** The container's parts, in the order of its header and its body. */
export const PBP_PARTS = [
  "sfo",
  "icon",
  "iconVideo",
  "overlay",
  "background",
  "music",
  "executable",
  "archive",
] as const;
export type PbpParts = Partial<Record<typeof PBP_PARTS[number], Uint8Array>>;

const Word = struct("The header is a magic word, a version and each part's offset.", {
  value: "u32",
});
const MAGIC = 0x50425000;
const VERSION = 0x10000;

/** A part that is left out is empty: it starts where the next one does. */
export function writePbp(parts: PbpParts): Uint8Array {
  const body = PBP_PARTS.map((name) => parts[name] ?? new Uint8Array());
  let end = (2 + body.length) * Word.bytes;
  const offsets = body.map(({ length }) => (end += length) - length);
  const header = Word.encode([MAGIC, VERSION, ...offsets].map((value) => ({ value })));
  return joinBytes([header, ...body]);
}
