/** Tapes: text that plays the game by its buttons. docs/guide/tapes.md describes them. */

import type { BootOptions } from "../../schema/host.ts";
import { hasMods } from "../../schema/mods/linked.ts";
import { bootInV8, type GameFiles } from "./engine.ts";
import type { Tape } from "./lines.ts";
import { type Playback, playTape } from "./play.ts";
import { bootOptions, type Start, storageFor } from "./start.ts";

export { parseTape, readTape, type Tape } from "./parse.ts";
export type { Mark, Playback } from "./play.ts";
export type { Start } from "./start.ts";

export const ENGINES = ["v8", "quickjs"] as const;
export type Engine = typeof ENGINES[number];

export interface CookedGame extends GameFiles {
  readonly pak: Uint8Array;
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
): Promise<Playback & { readonly options: BootOptions; readonly save: Uint8Array }> {
  const options = bootOptions(start, game.record);
  const isInV8 = engine === "v8" && !hasMods(game.script);
  const boot = isInV8 ? bootInV8 : (await import("./quickjs.ts")).bootInQuickJs;
  using guest = await boot(game, options, storageFor(start));
  const [width, height] = start.size ?? [0, 0];
  guest.setInput("width", width);
  guest.setInput("height", height);
  return { ...playTape(tape, guest), options, save: guest.save() };
}
