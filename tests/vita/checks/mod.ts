import type { Album, Check } from "../../console/checks/check.ts";
import { clipCheck } from "../../console/checks/clip.ts";
import { journeyChecks } from "../../console/checks/journey.ts";
import { powerCutCheck } from "../../console/checks/power-cuts.ts";
import { saveCheck } from "../../console/checks/save.ts";
import { soundCheck } from "../../console/checks/sound.ts";
import type { VitaRig } from "../rig.ts";
import { faultChecks } from "./faults.ts";
import { playerChecks } from "./player.ts";
import { playthroughChecks } from "./playthrough.ts";
import { remoteCheck } from "./remote.ts";
import { samenessChecks } from "./sameness.ts";

/** Every line of `e2e:vita`. */
export function vitaChecks(rig: VitaRig, album: Album): Check[] {
  return [
    ...journeyChecks(rig, album),
    soundCheck(rig),
    saveCheck(rig),
    // Here only waiting takes time, so this finds a frame that waited for the card.
    powerCutCheck(rig, (run) => run.slice(1).map((tick) => tick.guestMicros + tick.ioMicros)),
    clipCheck(rig, album),
    remoteCheck(rig, album),
    ...playthroughChecks(rig, album),
    ...samenessChecks(rig),
    ...playerChecks(rig, album),
    ...faultChecks(rig, album),
  ];
}
