import { join } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { fromRoot } from "../../tasks/root.ts";
import { digestPath } from "../../tasks/runner/digest.ts";
import { exists } from "../../tasks/runner/missing.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

const ROUNDS = 3;
const RERUNS = 5;

type Run = Awaited<ReturnType<typeof measure>>;

/**
 * `./run cook` as a user runs it: into empty folders, then again with nothing changed. Another
 * checkout that is `beside` it takes turns at the first, so that both meet the same machine.
 */
export default (async ({ cartridge }, { beside }) => {
  if (beside && !await exists(join(beside, "run"))) {
    throw new InputError(`${beside} has no ./run. For cook, give --beside another checkout.`);
  }
  await using scratch = await scratchFolder();
  const rom = cartridge.id === "demo" ? [] : ["--rom", cartridge.path];
  const checkouts = beside ? [fromRoot(), beside] : [fromRoot()];
  const cook = (checkout: number, round: number) => {
    const out = scratch.at(`${checkout}-${round}`);
    return measure([join(checkouts[checkout], "run"), "cook", ...rom, "--out", out]);
  };

  const runs = checkouts.map((): Run[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const checkout of checkouts.keys()) runs[checkout].push(await cook(checkout, round));
  }
  // The first round also fetches libraries and fills Deno's compile cache, which count as tools.
  const [own, other] = runs.map((some) => medians(some.slice(1)));
  const reruns: Run[] = [];
  while (reruns.length < RERUNS) reruns.push(await cook(0, ROUNDS));

  const contents = (out: string) => {
    const names = ["gen", "game.vxpak", "guest.js"];
    return Promise.all(names.map((name) => digestPath(scratch.at(out, name)))).then(String);
  };
  const results = {
    ...own,
    pakBytes: (await Deno.stat(scratch.at("0-0", "game.vxpak"))).size,
    rerunSeconds: medians(reruns).wallSeconds,
    rerunCpuSeconds: medians(reruns).cpuSeconds,
    identicalTwice: await contents("0-0") === await contents("0-1") ? "yes" : "no",
  };
  if (!other) return results;
  const ratio = (figure: keyof typeof own) => Number((own[figure] / other[figure]).toFixed(2));
  const ratios = {
    cpu: ratio("cpuSeconds"),
    wall: ratio("wallSeconds"),
    memory: ratio("peakBytes"),
  };
  return { ...results, beside: other, ratios };
}) satisfies Benchmark;

function medians(runs: readonly Run[]) {
  const median = (figure: keyof Run) =>
    Number(runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1].toFixed(2));
  return {
    cpuSeconds: median("cpuSeconds"),
    wallSeconds: median("seconds"),
    peakBytes: median("totalPeakBytes"),
  };
}
