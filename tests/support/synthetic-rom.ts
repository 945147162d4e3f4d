/** A made-up ROM for the decoders' tests, which run without a cartridge. */

import { type Address, Labels } from "../../importer/manifest/labels.ts";
import { Rom } from "../../importer/rom.ts";

/** A byte, bytes, or a label, which stands for its two-byte address. */
type Part = number | readonly number[] | string;

/** Lays `sections` out one after another in bank 1. `elsewhere` places labels with no bytes. */
export function syntheticRom(
  sections: Record<string, readonly Part[]>,
  elsewhere: Record<string, number> = {},
): Rom {
  const places = new Map<string, Address>();
  for (const [name, address] of Object.entries(elsewhere)) places.set(name, { bank: 0, address });
  let address = 0x4000;
  for (const [name, parts] of Object.entries({ ...sections, End: [] })) {
    places.set(name, { bank: 1, address });
    for (const part of parts) address += typeof part === "string" ? 2 : [part].flat().length;
  }
  const labels = new Labels(places);
  const bytes = new Uint8Array(0x8000);
  const content = Object.values(sections).flat().flatMap((part) => {
    if (typeof part !== "string") return part;
    const { address } = labels.get(part);
    return [address & 0xff, address >> 8];
  });
  bytes.set(content, 0x4000);
  return new Rom(bytes, labels);
}
