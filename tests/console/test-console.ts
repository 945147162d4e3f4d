/** A built game, an emulated console to play it on, and the tapes to play. */

import { basename } from "node:path";
import { GOLDEN_TAPES, type SpeedTape } from "../../fixtures/tapes/mod.ts";
import type { BootOptions } from "../../schema/host.ts";
import { packOf } from "../../schema/releases.ts";
import type { RungName } from "../../schema/view.ts";
import type { Graph } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { fromRoot } from "../../tasks/root.ts";
import { fillLateGame } from "../support/saves/late-game.ts";
import type { Renderer } from "../../headless/sim/renderer.ts";
import { framesAt } from "../../headless/tape/frames.ts";
import {
  type CookedGame,
  type Mark,
  type Playback,
  readTape,
  runTape,
  type Start,
  type Tape,
} from "../../headless/tape/mod.ts";
import { TestGame } from "../support/test-game.ts";
import type { Figures, Plan } from "./autopilot.ts";

const TICKS_A_STEP = 16;

/** A tape as V8 played it on the console's rung. */
export interface PlayedTape extends Omit<Playback, "marks"> {
  readonly name: string;
  readonly options: BootOptions;
  /** What lies beside the program when it starts. */
  readonly files: Folder;
  /** The game at the end. */
  readonly save: Uint8Array;
  readonly marks: readonly Pick<Mark, "name" | "tick">[];
}

/** A folder's files, by name. */
export type Folder = Readonly<Record<string, Uint8Array>>;

/** One step in the writing of a file. Without bytes, the file has gone. */
export interface FileChange {
  /** How many frames the console had shown. */
  readonly frame: number;
  readonly name: string;
  readonly bytes?: Uint8Array;
}

/** What came of an autopilot's run. */
export interface AutopilotRun {
  /** What the fault screen says, if the game stopped at one. */
  readonly fault?: string;
  /** One entry a tick; cut short after a fault. */
  readonly figures: readonly Figures[];
  /** The files that the program made or changed beside the save. */
  readonly written: Folder;
  /** If the plan is `traced`: each call that changed a file. A rename changes two. */
  readonly changes?: readonly (readonly FileChange[])[];
  readonly log: readonly string[];
  /** The left channel, if the emulator has a speaker. */
  readonly audio?: { readonly samplesPerSecond: number; readonly samples: Float32Array };
}

/** What the checks need of any console. */
export interface TestConsole {
  readonly emulator: string;
  readonly hasSpeaker: boolean;
  readonly tracesFiles: boolean;
  readonly graph: Graph;
  readonly game: CookedGame;
  readonly render: Renderer;
  readonly rung: RungName;
  readonly playedTapes: readonly PlayedTape[];
  /** Boots a fresh console, with `files` beside the save, and has its autopilot play. */
  runAutopilot(plan: Plan, files?: Folder): Promise<AutopilotRun>;
  /** The same on a model that starts sooner, but whose GPU draws nothing. */
  runOnModel?(plan: Plan, files?: Folder): Promise<AutopilotRun>;
  /** The rules of the hardware that a marked frame's commands break. */
  inspect?(commands: Uint8Array): string[];
}

/** The part of a test console that needs no emulator, from a graph that has been built. */
export async function prepareTestConsole(
  graph: Graph,
  rung: RungName,
): Promise<Pick<TestConsole, "graph" | "game" | "render" | "rung" | "playedTapes">> {
  const [game, render] = [await readGame(graph), await openRenderer()];
  // The golden tapes are the plain game's.
  const playedTapes = await Promise.all(
    (graph.mods ? [] : GOLDEN_TAPES[packOf(graph.cartridge.id)]).map(async (tape) => {
      const played = await playFixture(game, tape, rung);
      return { ...played, marks: [...played.marks, ...await mostHidden(render, game, played)] };
    }),
  );
  return { graph, game, render, rung, playedTapes };
}

/** Plays one of the fixtures' tapes under V8. */
export async function playFixture(
  game: CookedGame,
  { file, start, lateGame }: SpeedTape,
  rung: RungName,
) {
  const tape = await readTape(fromRoot("fixtures", "tapes", file));
  const saved = lateGame ? lateGameWithPokedex(game, start) : undefined;
  return await playInV8(game, basename(file, ".tape"), tape, {
    ...start,
    saved,
    rung,
    resuming: true,
  });
}

function lateGameWithPokedex({ record }: CookedGame, start?: Start): Uint8Array {
  const { game } = new TestGame(record, start);
  fillLateGame(game, 1);
  game.scene.set("GOT_POKEDEX");
  return game.saves.toBytes();
}

export async function playInV8(
  game: CookedGame,
  name: string,
  tape: Tape,
  start: Start,
): Promise<PlayedTape> {
  const files: Folder = start.saved ? { "game.sav": start.saved } : {};
  return { ...await runTape(game, tape, start), name, files };
}

/** A mark where the cutaway is widest, since no tape stops there by itself. */
async function mostHidden(render: Renderer, { pak }: CookedGame, played: PlayedTape) {
  const steps = [...played.ops.keys()].filter((tick) => tick % TICKS_A_STEP === 0);
  const frames = await framesAt(render, pak, played, steps, "probe");
  const { tick, cutawayWidth } = frames.reduce((a, b) => b.cutawayWidth > a.cutawayWidth ? b : a);
  return cutawayWidth > 0 ? [{ name: "most-hidden", tick }] : [];
}
