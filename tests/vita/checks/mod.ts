import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { clipCheck } from "../../console/checks/clip.ts";
import { tapeChecks } from "../../console/checks/tape.ts";
import { fastForwardCheck } from "../../console/checks/fast-forward.ts";
import { modCheck } from "../../console/checks/mod.ts";
import { powerCutCheck } from "../../console/checks/power-cuts.ts";
import { saveCheck } from "../../console/checks/save.ts";
import { selfTestCheck } from "../../console/checks/self-test.ts";
import { soundCheck } from "../../console/checks/sound.ts";
import { openTestConsole, type TestVita } from "../test-vita.ts";
import { faultChecks } from "./faults.ts";
import { overlapCheck } from "./overlap.ts";
import { playerChecks } from "./player.ts";
import { playthroughChecks } from "./playthrough.ts";
import { remoteCheck } from "./remote.ts";
import { invarianceChecks } from "./invariance.ts";

/** Every line of `e2e:vita`. */
export function vitaChecks(device: TestVita, reports: ReportFolder): Check[] {
  return [
    ...tapeChecks(device, reports),
    modCheck(device, reports, openTestConsole),
    soundCheck(device),
    saveCheck(device),
    fastForwardCheck(device),
    selfTestCheck(device, reports),
    // Here only waiting takes time, so this finds a frame that waited for the card.
    powerCutCheck(device, (run) => run.slice(1).map((tick) => tick.guestMicros + tick.ioMicros)),
    clipCheck(device, reports),
    remoteCheck(device, reports),
    ...playthroughChecks(device, reports),
    ...invarianceChecks(device),
    overlapCheck(device),
    ...playerChecks(device, reports),
    ...faultChecks(device, reports),
  ];
}
