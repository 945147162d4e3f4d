import { type Pack, story } from "../../../guest/script/mod.ts";
import { celadon } from "./celadon/mod.ts";
import { cerulean } from "./cerulean/mod.ts";
import { cinnabar } from "./cinnabar/mod.ts";
import { cyclingRoad } from "./cycling-road/mod.ts";
import { forest } from "./forest/mod.ts";
import { fuchsia } from "./fuchsia/mod.ts";
import { lavender } from "./lavender/mod.ts";
import { league } from "./league/mod.ts";
import { lifts } from "./lifts.ts";
import { mtMoon } from "./mt-moon/mod.ts";
import { redBlueData } from "./pack-data.ts";
import { pallet } from "./pallet/mod.ts";
import { passages } from "./passages.ts";
import { pewter } from "./pewter/mod.ts";
import { hidden, shelves } from "./readings.ts";
import { saffron } from "./saffron/mod.ts";
import { vermilion } from "./vermilion/mod.ts";
import { seafoam } from "./seafoam/mod.ts";
import { viridian } from "./viridian/mod.ts";

/** The story of Red and Blue, a chapter at a time. */
export const cartridgeStory = story([
  ...pallet,
  ...viridian,
  ...forest,
  ...pewter,
  ...mtMoon,
  ...cerulean,
  ...vermilion,
  ...celadon,
  ...lavender,
  ...cyclingRoad,
  ...fuchsia,
  ...saffron,
  ...cinnabar,
  ...seafoam,
  ...league,
  ...passages,
  ...lifts,
]);

export const redBluePack = { story: cartridgeStory, data: redBlueData, hidden, shelves } as Pack;
