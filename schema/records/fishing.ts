import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";
import { Specimen } from "./species.ts";

export const FishingRecord = layout(
  struct("What each rod can land on a map.", {}),
  { oldRod: Specimen, goodRod: Specimen, superRod: Specimen, superRodChances: "bytes" },
);
export type FishingRecord = Decoded<typeof FishingRecord>;
