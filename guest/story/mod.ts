import { story } from "../script/mod.ts";
import { passages } from "./passages.ts";

/** The story of Red and Blue. */
export const cartridgeStory = story(passages);
