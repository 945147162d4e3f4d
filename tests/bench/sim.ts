import { packOf } from "../../schema/releases.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { buildSim } from "../../tasks/headless.ts";
import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

const KANTO_LAP = "goto VIRIDIAN_CITY fleeing\nheal\ngoto OAKS_LAB fleeing\n";
/** A story, and a walk that can be taken again and again after it. */
const TAPES = {
  demo: ["demo/adventure.tape", "goto CHANDLERY_CELLAR\ngoto KEEPERS_HOUSE_2F\n"],
  "red-blue": ["red.tape", KANTO_LAP],
  yellow: ["yellow.tape", KANTO_LAP],
};
const TRIAL_LAPS = 50;
/** Laps differ in length, so a few more are taken than should be needed. */
const TIMES_AS_LONG = 10.5;
const MARKS = 300;

/** The memory of `./run sim` with nothing to build: its own process, and the renderer's. */
export default (async (graph) => {
  const { cartridge, stages } = graph;
  await Promise.all([build([stages.cook, stages.guest]), buildSim("native")]);
  await using scratch = await scratchFolder();
  const [file, lap] = TAPES[packOf(cartridge.id)];
  const rom = cartridge.id === "demo" ? [] : ["--rom", cartridge.path];

  async function play(tape: string, ...flags: string[]) {
    await Deno.writeTextFile(scratch.at("tape"), tape);
    const sim = [fromRoot("run"), "sim", ...rom, "--out", graph.out, "--tape", scratch.at("tape")];
    const { cpuSeconds, peakBytes, childPeakBytes } = await measure(
      ["sh", "-c", 'exec "$@" --json > "$0"', scratch.at("json"), ...sim, ...flags],
    );
    const { ticks } = JSON.parse(await Deno.readTextFile(scratch.at("json")));
    return {
      ticks,
      cpuSeconds: Math.round(cpuSeconds),
      peakBytes,
      rendererPeakBytes: childPeakBytes,
    };
  }

  const told = `include ${fromRoot("fixtures", "tapes", file)}\n`;
  const story = await play(told, "--title");
  const trial = await play(told + lap.repeat(TRIAL_LAPS), "--title");
  const laps = (TIMES_AS_LONG - 1) * story.ticks / (trial.ticks - story.ticks) * TRIAL_LAPS;
  const shots = ["--mark-shots", scratch.at("shots")];
  return {
    story,
    tenTimesAsLong: await play(told + lap.repeat(laps), "--title"),
    marks: await play("hold LEFT 20\nhold RIGHT 20\nmark step\n".repeat(MARKS), ...shots),
  };
}) satisfies Benchmark;
