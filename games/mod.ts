import { packOf, type ReleaseId } from "../schema/releases.ts";
import { kantoLook } from "./red-blue/theme/mod.ts";

const LOOKS = { kanto: kantoLook };

/** The look that a release is cooked with, by the command line and by the page. */
export const lookOf = (release: ReleaseId) => LOOKS[packOf(release)];

export { redBlueData } from "./red-blue/story/pack-data.ts";
