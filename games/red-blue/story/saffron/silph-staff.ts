import type { Talk } from "../../../../guest/script/mod.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { saysUntil } from "../small-talk.ts";

/** Someone who works at Silph Co., before and after it is set free. */
export function hostage(held: Names["text"], freed: Names["text"]): Talk<Names> {
  return saysUntil("BEAT_SILPH_CO_GIOVANNI", held, freed);
}
