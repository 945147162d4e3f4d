import { basename, resolve } from "node:path";
import { Option } from "commander";
import { ClipPacker, type ClipTick } from "../../desktop/clip/packer.ts";
import { InputError } from "../../schema/input-error.ts";
import { CLIP_FILES, CLIP_NAME_LETTERS } from "../../schema/video.ts";
import { type CartridgeFlags, moddableFlags, openGraph } from "../cli/cartridge-flags.ts";
import { type Command, type Outcome, wholeNumber } from "../cli/command.ts";
import { readGame, readUserTape } from "../headless.ts";
import { checkClip, CLIP, writeClip } from "./desktop/clip-file.ts";
import { namedInput } from "./desktop/ffmpeg.ts";
import { interruption } from "./desktop/interruption.ts";
import { filmed, played } from "./desktop/clip-ticks.ts";
import { screenInput } from "./desktop/screens.ts";
import { statusLine } from "./desktop/status-line.ts";
import { infoAt } from "../files/file-identity.ts";
import { InputFlag, OutputFlag } from "../cli/path-flags.ts";
import { build } from "../runner/build.ts";
import { runTape, type Start } from "../../headless/tape/mod.ts";

interface ClipFlags extends CartridgeFlags, Pick<Start, "warp" | "title"> {
  readonly check?: string;
  readonly input?: string;
  readonly format?: string;
  readonly screen?: number;
  readonly seconds?: number;
  readonly to?: string;
}

/** Reads a tape or finds a screen at once, so that a mistake is met before the clip is begun. */
async function momentsOf(flags: ClipFlags, stop: AbortSignal): Promise<AsyncIterable<ClipTick>> {
  const { input, format, screen = 1 } = flags;
  if (input === undefined) {
    const chosen = await screenInput(screen);
    console.error(`Recording ${chosen.name}. Ctrl-C ends the clip.`);
    return filmed(chosen, false, stop);
  }
  if (/\.tape$/i.test(input)) {
    const [tape, graph] = [await readUserTape(input), await openGraph(flags)];
    await build([graph.stages.cook, graph.stages.guest]);
    const game = await readGame(graph);
    return played(game.pak, (await runTape(game, tape, flags)).ops);
  }
  if (infoAt(input)?.isFifo) {
    throw new InputError(
      `${input} is a pipe, which cannot be read once for its picture and again for its sound. ` +
        "Save the video to a file, and give --input that.",
    );
  }
  return filmed(namedInput(input, format), true, stop);
}

async function* firstOf(moments: AsyncIterable<ClipTick>, ticks: number, stop: AbortSignal) {
  for await (const moment of moments) {
    yield moment;
    if (--ticks === 0 || stop.aborted) return;
  }
}

async function summaryOf(path: string, more: object = {}): Promise<Outcome> {
  const summary = await checkClip(path);
  const { seconds, bytes, pictures, hasSound } = summary;
  const name = basename(path);
  if (
    !name.toLowerCase().endsWith(CLIP_FILES.extension) || !/^[^.][ -~]*$/.test(name) ||
    name.length > CLIP_NAME_LETTERS
  ) {
    const rule = `at most ${CLIP_NAME_LETTERS} plain letters, ending in ${CLIP_FILES.extension}`;
    console.error(`Note: for a console to list it, give it a name of ${rule}.`);
  }
  const facts = [`${seconds.toFixed(1)} s`, `${(pictures / seconds).toFixed(1)} pictures a second`];
  facts.push(hasSound ? "with sound" : "silent", `${(bytes / 1e6).toFixed(1)} MB`);
  return {
    text: `${path}: ${facts.join(", ")}`,
    json: { path: resolve(path), ...summary, ...more },
  };
}

export default {
  declare: (parser) =>
    moddableFlags(parser)
      .addOption(
        new InputFlag("--input <name>", "a video file, any other FFmpeg input, or a .tape"),
      )
      .option("--format <name>", "FFmpeg's name for that input's format, such as lavfi")
      .addOption(
        new Option("--screen <number>", "record a screen instead, as `remote --list` numbers them")
          .argParser(wholeNumber(1, 99)).conflicts("input"),
      )
      .option("--seconds <number>", "stop after this long", wholeNumber(1, 10_000))
      .option("--warp <MAP:X,Y>", "start a tape at this cell")
      .option("--title", "start a tape at the title")
      .addOption(new OutputFlag(`--to <file${CLIP_FILES.extension}>`, "the clip to make", CLIP))
      .addOption(
        new InputFlag("--check <file>", "decode a clip, and say whether a console can play it")
          .conflicts(["input", "screen", "to"]),
      ),

  async run(flags) {
    const { check, input, screen, seconds = Infinity, to } = flags;
    if (check !== undefined) return await summaryOf(check);
    if (to === undefined || (input ?? screen) === undefined) {
      throw new InputError(
        "Give --to with --input or --screen to make a clip, or --check for one.",
      );
    }
    const packer = new ClipPacker();
    {
      using stop = interruption();
      const moments = await momentsOf(flags, stop.signal);
      using _status = statusLine(() => `${Math.floor(packer.ticks / 60)} s packed`);
      await writeClip(to, firstOf(moments, 60 * seconds, stop.signal), packer);
    }
    if (packer.isFull) console.error("Note: the input is longer than a clip can be, and was cut.");
    return await summaryOf(to, { skippedFrames: packer.skippedFrames });
  },
} satisfies Command<ClipFlags>;
