/** Red's people with a line or two, for Yellow's names. */

import * as red from "../../red-blue/story/small-talk.ts";
import { fromRed } from "./from-red.ts";

export const pet = fromRed(red.pet);
export const saysAtRandom = fromRed(red.saysAtRandom);
