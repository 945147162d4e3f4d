import { BROWSER_SAVE } from "../../player/consoles/table.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cartridge-flags.ts";
import type { Command } from "../command.ts";
import { chapterCheck } from "../../tests/console/checks/chapter.ts";
import { clipCheck } from "../../tests/console/checks/clip.ts";
import { journeyChecks } from "../../tests/console/checks/journey.ts";
import { powerCutCheck } from "../../tests/console/checks/power-cuts.ts";
import { runChecks } from "../../tests/console/checks/run.ts";
import { saveCheck } from "../../tests/console/checks/save.ts";
import { soakCheck } from "../../tests/console/checks/soak.ts";
import { soundCheck } from "../../tests/console/checks/sound.ts";
import { faultChecks } from "../../tests/psp/checks/faults.ts";
import { mannersCheck } from "../../tests/psp/checks/manners.ts";
import { probeCheck } from "../../tests/psp/checks/probe.ts";
import { stickChecks } from "../../tests/psp/checks/stick.ts";
import { remoteCheck } from "../../tests/psp/checks/remote.ts";
import { modelFrames } from "../../tests/psp/frame-model.ts";
import { openRig } from "../../tests/psp/rig.ts";
import { chromium } from "../tools/chromium.ts";
import { ffmpeg } from "../tools/ffmpeg.ts";
import { provideAll } from "../tools/tool.ts";
import { xvfb } from "../tools/xvfb.ts";

/** Of a PSP-1000's 24 MiB. */
const MOST_BYTES = 20e6;

export default {
  declare: (parser) => cartridgeFlags(parser).argument("[checks...]", "run only these"),
  async run(flags, only) {
    await provideAll([chromium, xvfb, ffmpeg]);
    await using rig = await openRig(await openGraph(flags));
    return await runChecks(rig, "e2e-ppsspp", only, (album) => [
      ...journeyChecks(rig, album),
      soundCheck(rig),
      saveCheck(rig),
      saveCheck(rig, "browser-save", BROWSER_SAVE),
      powerCutCheck(rig, (run) => modelFrames(run).map(({ micros }) => micros)),
      clipCheck(rig, album),
      remoteCheck(rig, album),
      probeCheck(rig, album),
      ...faultChecks(rig, album),
      ...stickChecks(rig, album),
      mannersCheck(rig, album),
      chapterCheck(rig, album),
      soakCheck(rig, album, MOST_BYTES),
    ]);
  },
} satisfies Command<CartridgeFlags>;
