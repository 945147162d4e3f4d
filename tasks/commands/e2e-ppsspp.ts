import { join } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { joinBytes } from "../../schema/struct.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../schema/view.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cartridge-flags.ts";
import type { Command } from "../command.ts";
import type { Album, Check } from "../psp/checks/check.ts";
import { faultChecks } from "../psp/checks/faults.ts";
import { journeyChecks } from "../psp/checks/journey.ts";
import { probeCheck } from "../psp/checks/probe.ts";
import { saveCheck } from "../psp/checks/save.ts";
import { soundCheck } from "../psp/checks/sound.ts";
import { openRig } from "../psp/rig.ts";
import { shownPath } from "../root.ts";
import { png } from "../sim/image.ts";

const STATES = ["passed", "failed", "skipped"] as const;

export default {
  declare: (parser) => cartridgeFlags(parser).argument("[checks...]", "run only these"),
  async run(flags, only) {
    await using rig = await openRig(await openGraph(flags));
    const folder = join(rig.graph.out, "e2e-ppsspp");
    const album = await openAlbum(folder);
    const all = [
      ...journeyChecks(rig, album),
      soundCheck(rig),
      saveCheck(rig),
      probeCheck(rig, album),
      ...faultChecks(rig, album),
    ];
    const names = all.map(({ name }) => name);
    const unknown = only.find((name) => !names.includes(name));
    if (unknown) {
      throw new InputError(`There is no check "${unknown}". Choose from ${names.join(", ")}.`);
    }

    const checks = [];
    for (const check of all.filter(({ name }) => only.length === 0 || only.includes(name))) {
      const result = { name: check.name, ...await attempt(check) };
      console.error(`${result.state.padEnd(7)} ${result.name.padEnd(14)} ${result.detail}`);
      checks.push(result);
    }
    const states = checks.map(({ state }) => state);
    const tally = STATES.map((state) => `${states.filter((one) => one === state).length} ${state}`);
    return {
      text: `${tally.join(", ")} in ${rig.ppsspp.name}. Frames and logs are in ${
        shownPath(folder)
      }.`,
      json: { cartridge: rig.graph.cartridge.id, emulator: rig.ppsspp.name, folder, checks },
      failed: states.includes("failed"),
    };
  },
} satisfies Command<CartridgeFlags>;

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

async function openAlbum(folder: string): Promise<Album> {
  await Deno.mkdir(folder, { recursive: true });
  const keep = (name: string, bytes: Uint8Array) => Deno.writeFile(join(folder, name), bytes);
  return {
    keep,
    keepFrames(name, screens) {
      const height = SCREEN_HEIGHT * screens.length;
      return keep(`${name}.png`, png({ width: SCREEN_WIDTH, height, rgba: joinBytes(screens) }));
    },
  };
}
