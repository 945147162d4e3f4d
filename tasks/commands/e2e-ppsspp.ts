import { BROWSER_SAVE } from "../../player/consoles/table.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import type { Command } from "../cli/command.ts";
import { chapterCheck } from "../../tests/console/checks/chapter.ts";
import { clipCheck } from "../../tests/console/checks/clip.ts";
import { tapeChecks } from "../../tests/console/checks/tape.ts";
import { fastForwardCheck } from "../../tests/console/checks/fast-forward.ts";
import { modCheck } from "../../tests/console/checks/mod.ts";
import { powerCutCheck } from "../../tests/console/checks/power-cuts.ts";
import { runChecks } from "../../tests/console/checks/run.ts";
import { saveCheck } from "../../tests/console/checks/save.ts";
import { selfTestCheck } from "../../tests/console/checks/self-test.ts";
import { soakCheck } from "../../tests/console/checks/soak.ts";
import { soundCheck } from "../../tests/console/checks/sound.ts";
import { faultChecks } from "../../tests/psp/checks/faults.ts";
import { figuresAndExitCheck } from "../../tests/psp/checks/figures-and-exit.ts";
import { cameraCheck } from "../../tests/psp/checks/camera.ts";
import { halfRateCheck } from "../../tests/psp/checks/half-rate.ts";
import { hardwareModelCheck } from "../../tests/psp/checks/hardware-model.ts";
import { probeCheck } from "../../tests/psp/checks/probe.ts";
import { stickChecks } from "../../tests/psp/checks/stick.ts";
import { remoteCheck } from "../../tests/psp/checks/remote.ts";
import { modelFrames } from "../../tests/psp/frame-model.ts";
import { openTestConsole } from "../../tests/psp/test-psp.ts";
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
    await using device = await openTestConsole(await openGraph(flags));
    return await runChecks(device, "e2e-ppsspp", only, (reports) => [
      ...tapeChecks(device, reports),
      modCheck(device, reports, openTestConsole),
      hardwareModelCheck(device),
      cameraCheck(device),
      halfRateCheck(device),
      soundCheck(device),
      saveCheck(device),
      fastForwardCheck(device),
      selfTestCheck(device, reports),
      saveCheck(device, "browser-save", BROWSER_SAVE),
      powerCutCheck(device, (run) => modelFrames(run).map(({ micros }) => micros)),
      clipCheck(device, reports),
      remoteCheck(device, reports),
      probeCheck(device, reports),
      ...faultChecks(device, reports),
      ...stickChecks(device, reports),
      figuresAndExitCheck(device, reports),
      chapterCheck(device, reports),
      soakCheck(device, reports, MOST_BYTES),
    ]);
  },
} satisfies Command<CartridgeFlags>;
