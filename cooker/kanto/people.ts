import type { Look } from "../../schema/look/mod.ts";

export const people: Look["people"] = {
  materials: { red: ["#ffffff", "#ffdcb8", "#e84838", "#302438"] },
  outfits: [],
};
