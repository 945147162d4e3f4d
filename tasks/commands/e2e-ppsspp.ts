import { BROWSER_SAVE } from "../../player/consoles/table.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cartridge-flags.ts";
import type { Command } from "../command.ts";
import { chapterCheck } from "../console/checks/chapter.ts";
import { clipCheck } from "../console/checks/clip.ts";
import { journeyChecks } from "../console/checks/journey.ts";
import { powerCutCheck } from "../console/checks/power-cuts.ts";
import { runChecks } from "../console/checks/run.ts";
import { saveCheck } from "../console/checks/save.ts";
import { soakCheck } from "../console/checks/soak.ts";
import { soundCheck } from "../console/checks/sound.ts";
import { faultChecks } from "../psp/checks/faults.ts";
import { mannersCheck } from "../psp/checks/manners.ts";
import { probeCheck } from "../psp/checks/probe.ts";
import { stickChecks } from "../psp/checks/stick.ts";
import { remoteCheck } from "../psp/checks/remote.ts";
import { modelFrames } from "../psp/frame-model.ts";
import { openRig } from "../psp/rig.ts";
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
