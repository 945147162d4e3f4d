import type { ThingSource } from "../../../schema/look/mod.ts";

export type Parts = ThingSource["parts"];

/** The fields of a thing whose builds take turns. */
export function varied([parts, ...variants]: Parts[]) {
  return { parts, variants };
}
