import type { Story } from "../../../../guest/script/mod.ts";
import { withAdditions } from "./additions.ts";
import { billsHouse } from "./bill.ts";
import { fanClub } from "./fan-club.ts";
import { lullaby } from "./lullaby.ts";
import { makingWay } from "./making-way.ts";

/** A story with Pikachu's part in its scenes. */
export function withPikachu(story: Story): Story {
  return withAdditions(story, [...makingWay, ...lullaby, billsHouse, ...fanClub]);
}
