import { packOf, type ReleaseId } from "../schema/releases.ts";
import { kantoLook } from "./red-blue/theme/mod.ts";
import { yellowLook } from "./yellow/theme/mod.ts";

const LOOKS = { "red-blue": kantoLook, yellow: yellowLook };

/** The look that a release is cooked with, by the command line and by the page. */
export const lookOf = (release: ReleaseId) => LOOKS[packOf(release)];

export { redBlueData } from "./red-blue/story/pack-data.ts";
