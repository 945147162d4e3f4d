import type { Pack } from "../../../guest/script/mod.ts";
import { redBluePack } from "../../red-blue/story/mod.ts";
import { changesToRed } from "./from-red.ts";
import { yellowData } from "./pack-data.ts";

/** The story of Yellow: what differs from Red's, a chapter at a time. */
const story = changesToRed([]);

export const yellowPack: Pack = { ...redBluePack, story, data: yellowData };
