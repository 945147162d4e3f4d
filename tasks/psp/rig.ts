/** A built game, an emulator to play it in, and the tapes to play. */

import { basename } from "node:path";
import { GOLDEN_TAPES, type GoldenTape } from "../../fixtures/tapes/mod.ts";
import type { Graph } from "../graph.ts";
import { fromRoot } from "../root.ts";
import { build } from "../runner/build.ts";
import { openRenderer, type Renderer } from "../sim/renderer.ts";
import { type CookedGame, readGame, readTape, runTape } from "../tape/mod.ts";
import { type Folder, type Ppsspp, startPpsspp } from "./ppsspp/mod.ts";

/** A tape as V8 played it on the `psp` rung. */
export type Journey = Awaited<ReturnType<typeof runTape>> & { readonly name: string };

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

  async function travel({ file, start }: GoldenTape): Promise<Journey> {
    const tape = await readTape(fromRoot("fixtures", "tapes", file));
    return {
      name: basename(file, ".tape"),
      ...await runTape(game, tape, { ...start, rung: "psp" }),
    };
  }
  const journeys = await Promise.all(GOLDEN_TAPES[graph.cartridge.id].map(travel));

  const render = await openRenderer();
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
