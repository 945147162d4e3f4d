/** Stages as a user's script declares them. The commands never replace what these have made. */

import { cookStage as ownCookStage } from "./graph.ts";
import { stage as ownStage } from "./runner/stage.ts";

const SCRIPTED = { isScripted: true };

/** Declares a stage. Its inputs must exist before it does, so a cycle cannot be written. */
export const stage: typeof ownStage = (declared) => Object.assign(ownStage(declared), SCRIPTED);

/** Gen JSON and a look → a pak. Give it another look, and a folder of its own, to recolour. */
export const cookStage: typeof ownCookStage = (...declared) =>
  Object.assign(ownCookStage(...declared), SCRIPTED);
