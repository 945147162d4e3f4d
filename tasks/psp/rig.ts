/** A built game, an emulator to play it in, and the tapes to play. */

import { basename } from "node:path";
import { GOLDEN_TAPES, type GoldenTape } from "../../fixtures/tapes/mod.ts";
import type { BootOptions } from "../../schema/host.ts";
import type { Graph } from "../graph.ts";
import { fromRoot } from "../root.ts";
import { build } from "../runner/build.ts";
import { openRenderer, type Renderer } from "../sim/renderer.ts";
import { framesAt } from "../tape/frames.ts";
import {
  type CookedGame,
  type Mark,
  type Playback,
  readGame,
  readTape,
  runTape,
} from "../tape/mod.ts";
import { type Folder, type Ppsspp, startPpsspp } from "./ppsspp/mod.ts";

const TICKS_A_STEP = 16;

/** A tape as V8 played it on the `psp` rung. */
export interface Journey extends Omit<Playback, "marks"> {
  readonly name: string;
  readonly options: BootOptions;
  readonly marks: readonly Pick<Mark, "name" | "tick">[];
}

export interface Rig extends AsyncDisposable {
  readonly graph: Graph;
  readonly game: CookedGame;
  /** What `./run psp` built. */
  readonly folder: Folder;
  readonly journeys: readonly Journey[];
  readonly render: Renderer;
  readonly ppsspp: Ppsspp;
}

/** Builds what is needed and starts the emulator. Hold it with `await using`. */
export async function openRig(graph: Graph): Promise<Rig> {
  const { psp } = graph.stages;
  await build([psp]);
  const game = await readGame(graph);
  const folder = {
    "EBOOT.PBP": await Deno.readFile(psp.outputs.eboot.path),
    "game.vxpak": await Deno.readFile(psp.outputs.pak.path),
  };

  const render = await openRenderer();

  async function travel({ file, start }: GoldenTape): Promise<Journey> {
    const tape = await readTape(fromRoot("fixtures", "tapes", file));
    const played = await runTape(game, tape, { ...start, rung: "psp" });
    const marks = [...played.marks, ...await mostHidden(render, game, played)];
    return { ...played, marks, name: basename(file, ".tape") };
  }
  const journeys = await Promise.all(GOLDEN_TAPES[graph.cartridge.id].map(travel));

  const ppsspp = await startPpsspp();
  return {
    graph,
    game,
    folder,
    journeys,
    render,
    ppsspp,
    [Symbol.asyncDispose]: () => ppsspp[Symbol.asyncDispose](),
  };
}

/** A mark where most of the player is a silhouette, since no tape stops there by itself. */
async function mostHidden(render: Renderer, { pak }: CookedGame, played: Playback) {
  const steps = [...played.ops.keys()].filter((tick) => tick % TICKS_A_STEP === 0);
  const frames = await framesAt(render, pak, played, steps, "probe");
  const { tick, playerSilhouette } = frames.reduce((a, b) =>
    b.playerSilhouette > a.playerSilhouette ? b : a
  );
  return playerSilhouette > 0 ? [{ name: "most-hidden", tick }] : [];
}
