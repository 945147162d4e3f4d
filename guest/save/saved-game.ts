/** Between the guest's lasting state and the cartridge's 32 KiB. */

import type { GameData } from "../game-data.ts";
import type { Progress } from "../progress.ts";
import type { Options } from "../settings.ts";
import { imageIn, seal } from "./image.ts";
import { readOptions, readProgress, writeOptions, writeProgress } from "./lasting.ts";
import { readCaveLit, readWhereabouts, type Whereabouts, writeWhereabouts } from "./whereabouts.ts";

export interface SavedGame {
  readonly progress: Progress;
  readonly options: Options;
  readonly whereabouts: Whereabouts;
}

/** Throws `SaveFault` unless every number in the file is one that the game can play with. */
export function readSave(file: Uint8Array, data: GameData): SavedGame {
  const image = imageIn(file);
  const whereabouts = readWhereabouts(image, data);
  const progress = readProgress(image, data);
  progress.caveLit = readCaveLit(image, data.map(whereabouts.map));
  return { progress, options: readOptions(image), whereabouts };
}

/** A new file: `progress.image` with everything that is modelled written over it. */
export function writeSave(saved: SavedGame, data: GameData): Uint8Array<ArrayBuffer> {
  const { progress, options, whereabouts } = saved;
  const image = progress.image.slice();
  writeProgress(image, progress);
  writeOptions(image, options);
  writeWhereabouts(image, whereabouts, progress.caveLit, data);
  seal(image);
  return image;
}
