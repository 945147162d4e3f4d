/** What the golden tapes come to, as hashes by tape and by mark. */

import { GOLDEN_TAPES, SOUND_TAPES } from "../../fixtures/tapes/mod.ts";
import { packOf, regionOf } from "../../schema/releases.ts";
import { joinBytes } from "../../schema/struct.ts";
import type { RungName } from "../../schema/view.ts";
import type { Graph } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import { digest } from "../../tasks/runner/digest.ts";
import type { Backend } from "../../headless/sim/renderer.ts";
import { hashOfSamples } from "../../headless/sound/level.ts";
import { listen } from "../../headless/sound/listen.ts";
import { framesAt, hashOf } from "../../headless/tape/frames.ts";
import { type Engine, readTape, runTape } from "../../headless/tape/mod.ts";

/** Keyed by `tape mark`, for frames by `tape mark rung`, and for sound by `tape`. */
export type Hashes = Record<string, string>;

export const GOLDEN_KINDS = ["ops", "frames", "sound"] as const;
export type GoldenKind = typeof GOLDEN_KINDS[number];

const GOLDEN_RUNGS: readonly RungName[] = ["psp", "desktop"];
const DIGEST_DIGITS = 16;

export function goldenPath({ cartridge }: Graph, kind: GoldenKind): string {
  return fromRoot("golden-hashes", `${cartridge.id}-${kind}.json`);
}

async function* playbacks(graph: Graph, rung: RungName, engine: Engine) {
  await build([graph.stages.cook, graph.stages.guest]);
  const game = await readGame(graph);
  for (const { file, start } of GOLDEN_TAPES[packOf(graph.cartridge.id)]) {
    const tape = await readTape(fromRoot("fixtures/tapes", file));
    yield { file, pak: game.pak, playback: await runTape(game, tape, { ...start, rung }, engine) };
  }
}

/** At each mark: where the player is, and a digest of every tick's ops since the mark before. */
export async function opHashes(graph: Graph, engine: Engine = "v8"): Promise<Hashes> {
  const hashes: Hashes = {};
  for await (const { file, playback: { ops, marks } } of playbacks(graph, "psp", engine)) {
    let from = 0;
    for (const { name, tick, status: { mapId, x, y, mode } } of marks) {
      const ticks = ops.slice(from, from = tick + 1)
        .map((words) => new Uint8Array(Int32Array.of(words.length, ...words).buffer));
      const sum = (await digest(joinBytes(ticks))).slice(0, DIGEST_DIGITS);
      hashes[`${file} ${name}`] = `${sum} tick ${from}, ${mode} at ${mapId}:${x},${y}`;
    }
  }
  return hashes;
}

export async function frameHashes(graph: Graph, backend: Backend = "native"): Promise<Hashes> {
  const render = await openRenderer(backend);
  const hashes: Hashes = {};
  for (const rung of GOLDEN_RUNGS) {
    for await (const { file, pak, playback } of playbacks(graph, rung, "v8")) {
      const frames = await framesAt(render, pak, playback, playback.marks.map(({ tick }) => tick));
      playback.marks.forEach(({ name }, index) => {
        hashes[`${file} ${name} ${rung}`] = hashOf(frames[index]);
      });
    }
  }
  return hashes;
}

/** The hash that `./run wav --tape` gives, and the maps that the tape went through. */
export async function soundHashes(graph: Graph, backend: Backend = "native"): Promise<Hashes> {
  await build([graph.stages.cook, graph.stages.guest]);
  const game = await readGame(graph);
  const file = SOUND_TAPES[regionOf(graph.cartridge.id)];
  const { ops, marks } = await runTape(game, await readTape(fromRoot("fixtures/tapes", file)));
  const route = marks.map(({ name, status }) => `${name} on map ${status.mapId}`).join(", ");
  const samples = await listen(await openRenderer(backend), game.pak, ops);
  return { [file]: `${hashOfSamples(samples)} ${route}` };
}

export const HASHES_OF = { ops: opHashes, frames: frameHashes, sound: soundHashes };
