/** Between the guest's lasting state and the cartridge's 32 KiB. */

import type { GameData } from "../../data/game-data.ts";
import type { Progress } from "../progress.ts";
import type { Script } from "../../base/script.ts";
import type { Options } from "../settings.ts";
import { atOnce } from "./async-io.ts";
import { imageIn, seal } from "./image.ts";
import { readingProgress, readOptions, writeOptions, writingProgress } from "./progress-codec.ts";
import { readCaveLit, readWhereabouts, type Whereabouts, writeWhereabouts } from "./whereabouts.ts";

export interface SavedGame {
  readonly progress: Progress;
  readonly options: Options;
  readonly whereabouts: Whereabouts;
}

export const readSave = atOnce(readingSave);
export const writeSave = atOnce(writingSave);

/** Throws `SaveFault` for a file that is no whole save of this game, or has no place to stand. */
export function* readingSave(file: Uint8Array, data: GameData): Script<SavedGame> {
  const image = imageIn(file);
  yield;
  const whereabouts = readWhereabouts(image, data);
  yield;
  const progress = yield* readingProgress(image, data);
  progress.caveLit = readCaveLit(image, data.map(whereabouts.map));
  yield;
  return { progress, options: readOptions(image), whereabouts };
}

/** A new file: `progress.image` with everything that is modelled written over it. */
export function* writingSave(saved: SavedGame, data: GameData): Script<Uint8Array<ArrayBuffer>> {
  const { progress, options, whereabouts } = saved;
  const image = progress.image.slice();
  yield* writingProgress(image, progress);
  writeOptions(image, options);
  writeWhereabouts(image, whereabouts, progress.caveLit, data);
  yield;
  seal(image);
  return image;
}
