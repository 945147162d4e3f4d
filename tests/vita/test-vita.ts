/** The built VPK, and Vitas to play it on. */

import { basename } from "node:path/posix";
import { unzipSync } from "fflate";
import {
  decodeFigures,
  encodePlan,
  FIGURES_FILE,
  type Plan,
  PLAN_FILE,
  RESULT_FILE,
} from "../console/autopilot.ts";
import {
  type AutopilotRun,
  type FileChange,
  type Folder,
  prepareTestConsole,
  type TestConsole,
} from "../console/test-console.ts";
import type { Graph } from "../../tasks/graph.ts";
import { build } from "../../tasks/runner/build.ts";
import { provide } from "../../tasks/tools/tool.ts";
import { unicorn } from "../../tasks/tools/unicorn.ts";
import { BASES, type Setup, Vita } from "../emulators/vita/vita.ts";

/** To boot, and to write the last of a run's files. */
const SPARE_FRAMES = 600;

export interface TestVita extends TestConsole {
  /** The files of what `./run vita` built. */
  readonly installed: Folder;
  /** A fresh Vita with that installed. Each is loaded at other addresses than the one before. */
  start(setup?: Partial<Setup>): Vita;
}

export interface VitaRun
  extends AutopilotRun, Pick<Vita["gxm"], "loads">, Pick<Vita["card"], "staleCalls"> {
  /** Left and right in turn. */
  readonly stereo: Int16Array;
}

export async function openTestConsole(graph: Graph): Promise<TestVita> {
  await provide(unicorn);
  const { vita } = graph.stages;
  await build([vita]);
  const installed = unzipSync(await Deno.readFile(vita.outputs.vpk.path));
  let starts = 0;
  const start = (setup?: Partial<Setup>) => {
    const bases = BASES[starts++ % BASES.length];
    return new Vita({ installed, cartridge: graph.cartridge.id, bases, ...setup });
  };
  return {
    ...await prepareTestConsole(graph, "vita"),
    emulator: "Unicorn",
    hasSpeaker: true,
    tracesFiles: true,
    installed,
    start,
    runAutopilot: (plan, files) => Promise.try(() => runAutopilot(start, plan, { files })),
  };
}

/** Has a fresh Vita's autopilot play. `meddle` may run it for a while first. */
export function runAutopilot(
  start: TestVita["start"],
  plan: Plan,
  setup: Partial<Setup> = {},
  meddle?: (vita: Vita) => void,
): VitaRun {
  using vita = start({ ...setup, files: { ...setup.files, [PLAN_FILE]: encodePlan(plan) } });
  const changes: FileChange[][] = [];
  if (plan.traced) {
    vita.card.onChange = (...paths) =>
      changes.push(paths.map((path) => {
        return {
          frame: vita.display.blanks,
          name: basename(path),
          bytes: vita.card.files.get(path),
        };
      }));
  }
  meddle?.(vita);
  vita.runUntilFile(RESULT_FILE, SPARE_FRAMES + 2 * plan.buttons.length);
  const [written, stereo] = [vita.files(), vita.speaker.samples()];
  const samples = new Float32Array(stereo.length / 2).map((_, frame) => stereo[2 * frame] / 32768);
  return {
    written,
    changes,
    fault: vita.text(RESULT_FILE) || undefined,
    figures: decodeFigures(written[FIGURES_FILE]),
    log: vita.machine.log,
    audio: { samplesPerSecond: vita.speaker.samplesPerSecond, samples },
    stereo,
    loads: vita.gxm.loads,
    staleCalls: vita.card.staleCalls,
  };
}
