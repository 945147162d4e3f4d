import type { Pack } from "../../../guest/script/mod.ts";
import { redBluePack } from "../../red-blue/story/mod.ts";

export const yellowPack: Pack = { ...redBluePack };
