import { readSounds } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { simInput } from "../../headless/sim/trace.ts";
import { catalogue } from "../../headless/sound/catalogue.ts";
import { type Cue, soundPak, ticksOf } from "../../headless/sound/cues.ts";
import { listeningTrace } from "../../headless/sound/listen.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

/** Enough sound that the shell's 10 ms clock can time it. */
const LEAST_TICKS = 60 * 60 * 20;

/** The native sim's whole CPU time for 44.1 kHz stereo: the driver, the synth and its output. */
export default (async (graph) => {
  const sounds = await readSounds(graph);
  await build([graph.stages.sim]);
  const sim = graph.stages.sim.outputs.binary.path;
  await using scratch = await scratchFolder();

  const timesRealTime = async (cues: Cue[]) => {
    const once = ticksOf(sounds, cues);
    const ticks = Array(Math.ceil(LEAST_TICKS / once.length)).fill(once).flat();
    await Deno.writeFile(
      scratch.at("input"),
      ReadableStream.from(simInput(soundPak(sounds), listeningTrace(ticks))),
    );
    const { cpuSeconds } = await measure(["sh", "-c", 'exec "$0" <"$1"', sim, scratch.at("input")]);
    return Math.round(ticks.length / 60 / cpuSeconds);
  };
  const all = (kind: "music" | "sfx" | "cry") =>
    catalogue(sounds, kind).flatMap(({ cue, ticks }) => [cue, ticks]);
  const [{ cue: song }] = catalogue(sounds, "music");
  return {
    songsTimesRealTime: await timesRealTime(all("music")),
    effectsOverMusicTimesRealTime: await timesRealTime([song, ...all("sfx")]),
    criesTimesRealTime: await timesRealTime([song, ...all("cry")]),
  };
}) satisfies Benchmark;
