import type { Pack } from "../../../guest/script/mod.ts";
import { redBluePack } from "../../red-blue/story/mod.ts";
import { screens } from "../screens/mod.ts";
import { celadon } from "./celadon/mod.ts";
import { centers } from "./centers.ts";
import { cerulean } from "./cerulean/mod.ts";
import { cinnabarGym } from "./cinnabar.ts";
import { changesToRed } from "./from-red.ts";
import { fuchsia } from "./fuchsia/mod.ts";
import { lavender } from "./lavender.ts";
import { league } from "./league.ts";
import { mtMoon } from "./mt-moon.ts";
import { yellowData } from "./pack-data.ts";
import { pallet } from "./pallet/mod.ts";
import { pewter } from "./pewter.ts";
import { saffron } from "./saffron.ts";
import { vermilion } from "./vermilion/mod.ts";
import { viridian } from "./viridian.ts";
import { withPikachu } from "./pikachu/mod.ts";

/** The story of Yellow: what differs from Red's, a chapter at a time. */
const story = withPikachu(changesToRed([
  ...pallet,
  ...viridian,
  ...pewter,
  mtMoon,
  ...cerulean,
  ...vermilion,
  ...celadon,
  ...lavender,
  ...fuchsia,
  ...saffron,
  cinnabarGym,
  ...league,
  ...centers,
]));

export const yellowPack: Pack = { ...redBluePack, story, data: yellowData, screens };
