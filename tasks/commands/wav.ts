import { InvalidArgumentError } from "commander";
import { join, resolve } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { FULL_VOLUME } from "../../schema/sound/format.ts";
import { TRACE_SAMPLE_RATE } from "../../schema/trace.ts";
import { type CartridgeFlags, moddableFlags, openGraph } from "../cli/cartridge-flags.ts";
import { columns, type Command, type Outcome, wholeNumber } from "../cli/command.ts";
import type { Graph } from "../graph.ts";
import { writeOutputFile } from "../files/output-file.ts";
import { InputFlag, OutputFlag } from "../cli/path-flags.ts";
import { openRenderer, readGame, readSounds, readUserTape } from "../headless.ts";
import { shownPath } from "../root.ts";
import { build } from "../runner/build.ts";
import { catalogue, findPlayable, SOUND_KINDS } from "../../headless/sound/catalogue.ts";
import { samplesOf } from "../../headless/sound/cues.ts";
import { hashOfSamples, levelOf } from "../../headless/sound/level.ts";
import { listen } from "../../headless/sound/listen.ts";
import { encodeWav, WAV } from "../../headless/sound/wav.ts";
import { runTape } from "../../headless/tape/mod.ts";

interface Flags extends CartridgeFlags, Partial<Record<typeof SOURCES[number], string>> {
  readonly list?: boolean;
  readonly seconds?: number;
  readonly volume: number;
  readonly to?: string;
}

const SOURCES = [...SOUND_KINDS, "tape"] as const;
const TICKS_PER_SECOND = 60;
const MOST_SECONDS = 600;
/** An effect's last note rings on after its voice is free. */
const RING_TICKS = 30;

export default {
  declare: (parser) =>
    moddableFlags(parser)
      .option("--music <name>", "a song, such as PALLET_TOWN")
      .option("--sfx <name>", "an effect, such as LEDGE")
      .option("--cry <species>", "a cry, such as PIKACHU")
      .addOption(new InputFlag("--tape <file>", "all that a new game plays for this tape"))
      .option("--list", "show the cartridge's sounds instead")
      .option("--seconds <n>", "how long (default: to its end, or once through)", seconds)
      .option("--volume <level>", `0 to ${FULL_VOLUME}`, wholeNumber(0, FULL_VOLUME), FULL_VOLUME)
      .addOption(
        new OutputFlag("--to <file>", "the WAV file to write (default: in the output folder)", WAV),
      ),
  async run(flags) {
    const sources = SOURCES.filter((source) => flags[source] !== undefined);
    if (sources.length !== (flags.list ? 0 : 1)) {
      throw new InputError("Give one of --music, --sfx, --cry, --tape and --list.");
    }
    const graph = await openGraph(flags);
    if (flags.list) return list(graph);

    const { name, samples } = await record(graph, sources[0], flags);
    const path = flags.to ?? join(graph.out, `${name.toLowerCase()}.wav`);
    await writeOutputFile(path, WAV, encodeWav(samples, TRACE_SAMPLE_RATE));
    const file = resolve(path);
    const level = levelOf(samples);
    const seconds = samples.length / 2 / TRACE_SAMPLE_RATE;
    const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
    return {
      text: `Wrote ${shownPath(file)}: ${name}, ${seconds.toFixed(2)} s, ` +
        `peak ${percent(level.peak)}, RMS ${percent(level.rms)} of full scale`,
      json: {
        name,
        file,
        seconds,
        sampleRate: TRACE_SAMPLE_RATE,
        ...level,
        hash: hashOfSamples(samples),
      },
    };
  },
} satisfies Command<Flags>;

function seconds(text: string): number {
  const value = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`Expected a number above 0, up to ${MOST_SECONDS}.`);
}

async function record(graph: Graph, source: typeof SOURCES[number], flags: Flags) {
  const asked = flags.seconds && Math.max(1, Math.round(flags.seconds * TICKS_PER_SECOND));
  if (source === "tape") {
    const tape = await readUserTape(flags.tape!);
    await build([graph.stages.cook, graph.stages.guest]);
    const game = await readGame(graph);
    const { ops } = await runTape(game, tape, { volume: flags.volume });
    const ticks = Array.from({ length: asked ?? ops.length }, (_, tick) => ops[tick] ?? []);
    return { name: "tape", samples: await listen(await openRenderer(), game.pak, ticks) };
  }
  const sounds = await readSounds(graph);
  const { name, cue, ticks, loops } = findPlayable(sounds, source, flags[source]!);
  const length = asked ?? (loops ? ticks : ticks + RING_TICKS);
  return {
    name,
    samples: await samplesOf(await openRenderer(), sounds, [
      { set: "volume", to: flags.volume },
      cue,
      length,
    ]),
  };
}

async function list(graph: Graph): Promise<Outcome> {
  const sounds = await readSounds(graph);
  const all = SOUND_KINDS.flatMap((kind) =>
    catalogue(sounds, kind).map(({ name, ticks, loops }) => ({ kind, name, ticks, loops }))
  );
  const rows = all.map(({ kind, name, ticks, loops }) => {
    return [`--${kind}`, name, `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`, loops ? "loops" : ""];
  });
  return { text: columns(rows), json: { sounds: all } };
}
