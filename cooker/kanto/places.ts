import type { Look } from "../../schema/look/mod.ts";

export const places: Look["places"] = [];
