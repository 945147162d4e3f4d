import { Option } from "commander";
import { GameData } from "../../guest/data/game-data.ts";
import { LAST_FREE_MOMENT, standsFree } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Observation } from "../../schema/observation.ts";
import { CAMERAS, DEFAULT_PITCH, PITCHES, RUNGS } from "../../schema/view.ts";
import { type CartridgeFlags, openGraph, playableFlags } from "../cli/cartridge-flags.ts";
import { columns, type Command, wholeNumber } from "../cli/command.ts";
import { timeFlag, weatherFlag } from "../cli/light-flags.ts";
import { parseCamera, parsePitch, parseYaw, parseZoom, sizeFlag } from "../cli/view-flags.ts";
import { chosenRenderer, rendererFlag, type RendererName, setFlag } from "../cli/renderer-flags.ts";
import { writeOutputFile } from "../files/output-file.ts";
import { FolderFlag, InputFlag, OutputFlag } from "../cli/path-flags.ts";
import { BACKENDS, buildSim, readGame, readUserTape } from "../headless.ts";
import { build } from "../runner/build.ts";
import { guardOutputs } from "../runner/ownership.ts";
import { readSaveFile, reserveBackup, SAVE, writeSaveOut } from "../files/saves.ts";
import { FRAME, imageOf, png } from "../../headless/sim/image.ts";
import { guardMarkShots } from "../files/mark-shots.ts";
import type { FrameKeeper, Renderer } from "../../headless/sim/renderer.ts";
import { sessionRenderer, type Sources } from "../../headless/sim/session.ts";
import { soundsStarted } from "../../headless/sound/started.ts";
import { framesAt, hashOf } from "../../headless/tape/frames.ts";
import { type Engine, ENGINES, runTapeInto, type Start } from "../../headless/tape/mod.ts";
import { OpLog } from "../../headless/tape/op-log.ts";
import { readSettings } from "../../headless/tape/set-flag.ts";
import { standingProblem, zoomProblem } from "../../headless/tape/start.ts";

interface SimFlags extends CartridgeFlags, Start, Sources {
  readonly tape?: string;
  readonly save?: string;
  readonly saveOut?: string;
  readonly shot?: string;
  readonly markShots?: string;
  readonly cues?: boolean;
  readonly engine: Engine;
  readonly renderer: RendererName;
}

const choice = (flag: string, description: string, choices: readonly string[]) =>
  new Option(flag, description).choices(choices).default(choices[0]);

async function rendererFor({ renderer, remote, clips, set }: SimFlags): Promise<Renderer> {
  if (remote === undefined && clips === undefined) return chosenRenderer(renderer, set);
  // A package has only the WASI sim, and the build says that it needs a checkout.
  if (renderer === BACKENDS[0]) {
    return sessionRenderer(await buildSim("native"), { remote, clips });
  }
  throw new InputError(
    "Only the native sim reads files. Leave out --renderer, or --remote and --clips.",
  );
}

/** Writes each frame to the paths that go with its tick, and lets its pixels go. */
function shotWriter(ticks: readonly number[], paths: readonly (string | undefined)[]): FrameKeeper {
  const shots = paths.flatMap((path, index) =>
    path === undefined ? [] : { path, tick: ticks[index] }
  );
  const byTick = Map.groupBy(shots, ({ tick }) => tick);
  return async (frame) => {
    for (const { path } of byTick.get(frame.tick) ?? []) {
      await writeOutputFile(path, FRAME, png(imageOf(frame)));
    }
    return { ...frame, rgba: undefined };
  };
}

function belongings({ money, badges, party, bag }: Observation, { battleData }: GameData) {
  return {
    money,
    badges: badges.toString(2).replaceAll("0", "").length,
    party: party.map(({ species, level, hp }) => ({
      species: battleData.species(species).name,
      level,
      hp,
    })),
    bag: bag.map(({ item, count }) => ({ item: battleData.item(item).name, count })),
  };
}

/** Ticks count from 1, so a cue that a mark has heard has a `tick` of at most the mark's `ticks`. */
function cuesOf(ops: Iterable<Int32Array>, data: GameData) {
  return Iterator.from(ops).flatMap((words, index) =>
    soundsStarted(words, data).map(({ name }) => ({ tick: index + 1, name }))
  ).toArray();
}

export default {
  declare: (parser) =>
    playableFlags(parser)
      .addOption(
        new InputFlag("--tape <file>", "the buttons to press (default: none, for one tick)"),
      )
      .addOption(new InputFlag("--save <file.sav>", "continue from this save, which is only read"))
      .option("--title", "start at the title, not in the field")
      .option("--film", "start with the opening film, which leads to the title")
      .option("--warp <MAP:X,Y>", "start in the field at this cell")
      .option("--party <SPECIES:LEVEL,…>", "start with these creatures")
      .option("--bag <ITEM:COUNT,…>", "start with these items")
      .addOption(choice("--rung <rung>", "the quality rung", RUNGS.map(({ name }) => name)))
      .option("--pitch <degrees>", `one of ${PITCHES.join(", ")}`, parsePitch, DEFAULT_PITCH)
      .option("--camera <name>", `one of ${CAMERAS.join(", ")} (default: diorama)`, parseCamera)
      .option("--yaw <degrees>", "the view's first turn, clockwise from north", parseYaw)
      .option(
        "--zoom <number>",
        "how many times as wide the diorama's view is (default: 1)",
        parseZoom,
      )
      .addOption(sizeFlag())
      .addOption(timeFlag())
      .addOption(weatherFlag())
      .addOption(setFlag("any setting, such as run=on"))
      .option("--seed <number>", "for the game's random numbers", wholeNumber(0, 2 ** 32 - 1), 0)
      .addOption(new OutputFlag("--shot <file.png>", "save the last frame", FRAME))
      .addOption(
        new OutputFlag(
          "--save-out <file.sav>",
          "write the game as it was when the player last stood free",
          SAVE,
          "--save",
        ),
      )
      .addOption(new FolderFlag("--mark-shots <dir>", "save each mark's frame there, as NAME.png"))
      .addOption(
        new InputFlag(
          "--remote <dir>",
          "the folder that `remote` was given; ticks then take real time",
        ),
      )
      .addOption(new InputFlag("--clips <dir>", "the clips that the bedroom PC lists"))
      .option("--cues", "list the songs, effects and cries, in the order that they start")
      .addOption(choice("--engine <engine>", "what runs the guest", ENGINES))
      .addOption(rendererFlag()),

  async run(flags) {
    // A mistake is told before anything is built.
    readSettings(flags.set ?? []);
    const tape = flags.tape === undefined ? [] : await readUserTape(flags.tape);
    if (flags.saveOut !== undefined) reserveBackup(flags.saveOut, flags.save);
    const graph = await openGraph(flags);
    const targets = [graph.stages.cook, graph.stages.guest];
    // Or the renderer's build would have begun by the time that the game's is refused.
    await guardOutputs(targets);
    const [render] = await Promise.all([rendererFor(flags), build(targets)]);
    const game = await readGame(graph);
    const data = new GameData(game);
    const saved = flags.save === undefined ? undefined : await readSaveFile(flags.save, data);
    using ops = new OpLog();
    const playback = await runTapeInto(ops, game, tape, { ...flags, saved }, flags.engine);
    const { status, options } = playback;
    const standing = options.warp && standingProblem(options.warp, game.record);
    for (const problem of [standing, zoomProblem(options)]) if (problem) console.error(problem);
    const markShots = guardMarkShots(flags.markShots, playback.marks);
    if (flags.saveOut !== undefined) {
      await writeSaveOut(flags.saveOut, flags.save, playback.save, data);
      if (!standsFree(status)) console.error(`Note: ${flags.saveOut} ${LAST_FREE_MOMENT}`);
    }

    const ticks = [ops.length - 1, ...playback.marks.map(({ tick }) => tick)];
    const ask = (flags.shot ?? flags.markShots) === undefined ? "hash" : "pixels";
    const keep = shotWriter(ticks, [flags.shot, ...markShots]);
    const [last, ...marked] = await framesAt(render, game.pak, { ops }, ticks, ask, keep);

    const describe = (
      { waiting: _, battle: __, ...state }: typeof status,
      ticks: number,
      frame: typeof last,
    ) => {
      const { triangles, draws } = frame;
      return {
        map: data.map(state.mapId).name,
        ...state,
        ticks,
        triangles,
        draws,
        hash: hashOf(frame),
      };
    };
    const end = describe(status, ops.length, last);
    const marks = playback.marks.map(({ name, tick, status }, index) => {
      return { name, ...describe(status, tick + 1, marked[index]) };
    });
    const rows = [...marks, { name: "(end)", ...end }].map((row) => [
      ...[row.name, `tick ${row.ticks}`, `${row.map}:${row.x},${row.y}`, row.mode],
      ...[`${row.triangles} triangles`, row.hash],
    ]);
    const cues = flags.cues ? cuesOf(ops, data) : undefined;
    const cueRows = cues?.map(({ tick, name }) => [`tick ${tick}`, name]);
    return {
      text: cueRows ? `${columns(cueRows)}\n\n${columns(rows)}` : columns(rows),
      json: { ...end, ...belongings(playback.observation, data), marks, cues },
    };
  },
} satisfies Command<SimFlags>;
