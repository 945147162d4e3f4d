/** Tapes: text that plays the game by its buttons. docs/guide/tapes.md describes them. */

import type { BootOptions } from "../../schema/host.ts";
import { hasMods } from "../../schema/mods/linked.ts";
import { bootInV8, type GameFiles } from "./engine.ts";
import type { Tape } from "./lines.ts";
import { KeptTicks, type Outcome, type Playback, playInto, type TickSink } from "./play.ts";
import { bootOptions, type Start, storageFor } from "./start.ts";

export { parseTape, readTape, type Tape } from "./parse.ts";
export type { Mark, Playback } from "./play.ts";
export type { Start } from "./start.ts";

export const ENGINES = ["v8", "quickjs"] as const;
export type Engine = typeof ENGINES[number];

export interface CookedGame extends GameFiles {
  readonly pak: Uint8Array;
}

interface Booted {
  readonly options: BootOptions;
  readonly save: Uint8Array;
}

/**
 * Boots the game afresh and plays a tape to its end. `options` are what it was booted with, and
 * `save` is the last moment that the player stood free, as a save file. A game with mods is always
 * played in QuickJS.
 */
export async function runTape(
  game: GameFiles,
  tape: Tape,
  start: Start = {},
  engine: Engine = "v8",
): Promise<Playback & Booted> {
  const kept = new KeptTicks();
  const outcome = await runTapeInto(kept, game, tape, start, engine);
  return { ...outcome, buttons: kept.buttons, ops: kept.ops };
}

/** The same, keeping no tick but handing each to `sink`. */
export async function runTapeInto(
  sink: TickSink,
  game: GameFiles,
  tape: Tape,
  start: Start,
  engine: Engine,
): Promise<Outcome & Booted> {
  const options = bootOptions(start, game.record);
  const isInV8 = engine === "v8" && !hasMods(game.script);
  const boot = isInV8 ? bootInV8 : (await import("./quickjs.ts")).bootInQuickJs;
  using guest = await boot(game, options, storageFor(start));
  const [width, height] = start.size ?? [0, 0];
  guest.setInput("width", width);
  guest.setInput("height", height);
  return { ...playInto(sink, tape, guest), options, save: guest.save() };
}
