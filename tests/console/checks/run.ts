/** Runs a console's checks, and keeps their files. */

import { join } from "node:path";
import { InputError } from "../../../schema/input-error.ts";
import { joinBytes } from "../../../schema/struct.ts";
import { guardFolder } from "../../../tasks/files/output-file.ts";
import { shownPath } from "../../../tasks/root.ts";
import { png } from "../../../headless/sim/image.ts";
import { sizeOfFrame } from "../../support/compare-frames.ts";
import { writeReport } from "../../support/report-files.ts";
import type { TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";

const STATES = ["passed", "failed", "skipped"] as const;

/** Runs the checks named in `only`, or all but the long ones. `folderName` is under the cartridge's output folder. */
export async function runChecks(
  device: TestConsole,
  folderName: string,
  only: readonly string[],
  list: (reports: ReportFolder) => Check[],
) {
  const folder = join(device.graph.out, folderName);
  const all = list(await openReportFolder(folder));
  const names = all.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) {
    throw new InputError(`There is no check "${unknown}". Choose from ${names.join(", ")}.`);
  }

  const checks = [];
  for (
    const check of all.filter(({ name, isLong }) =>
      only.length === 0 ? !isLong : only.includes(name)
    )
  ) {
    const start = performance.now();
    const result = { name: check.name, ...await attempt(check) };
    const took = `${Math.round((performance.now() - start) / 1000)} s`.padStart(5);
    console.error(`${result.state.padEnd(7)} ${result.name.padEnd(14)} ${took}  ${result.detail}`);
    checks.push(result);
  }
  const states = checks.map(({ state }) => state);
  const tally = STATES.map((state) => `${states.filter((one) => one === state).length} ${state}`);
  return {
    text: `${tally.join(", ")} in ${device.emulator}. Frames and logs are in ${shownPath(folder)}.`,
    json: { cartridge: device.graph.cartridge.id, emulator: device.emulator, folder, checks },
    failed: states.includes("failed"),
  };
}

async function attempt(
  { skip, run }: Check,
): Promise<{ state: typeof STATES[number]; detail: string }> {
  if (skip) return { state: "skipped", detail: skip };
  try {
    return { state: "passed", detail: await run() };
  } catch (error) {
    return { state: "failed", detail: (error as Error).message };
  }
}

async function openReportFolder(folder: string): Promise<ReportFolder> {
  guardFolder(folder, shownPath(folder), "--out");
  await Deno.mkdir(folder, { recursive: true });
  const keep = (name: string, bytes: Uint8Array) => writeReport(join(folder, name), bytes);
  return {
    keep,
    keepFrames(name, screens) {
      const { width, height } = sizeOfFrame(screens[0]);
      return keep(
        `${name}.png`,
        png({ width, height: height * screens.length, rgba: joinBytes(screens) }),
      );
    },
  };
}
