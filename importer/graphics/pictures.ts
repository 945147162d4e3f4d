import type { Picture } from "../../schema/gen/picture.ts";
import type { Rom } from "../rom.ts";
import { decompressPicture } from "./decompress.ts";

/** The pictures that belong to no species and no trainer class. */
const OTHER_PICTURES = [
  "RedPicFront",
  "RedPicBack",
  "OldManPicBack",
  "ShrinkPic1",
  "ShrinkPic2",
  "GhostPic",
  "FossilKabutopsPic",
  "FossilAerodactylPic",
];

/** The pictures at `labels`, and the few that nothing lists. */
export function importPictures(rom: Rom, labels: readonly string[]): Record<string, Picture> {
  const all = [...new Set([...labels, ...OTHER_PICTURES])];
  return Object.fromEntries(all.map((label) => [label, decompressPicture(rom.at(label))]));
}
