/** Between the guest's lasting state and the cartridge's 32 KiB. */

import type { GameData } from "../../data/game-data.ts";
import type { Progress } from "../progress.ts";
import type { Script } from "../../base/script.ts";
import type { Options } from "../settings.ts";
import { readMods, standIn, writeMods } from "./mods.ts";
import { atOnce } from "./async-io.ts";
import { imageIn, seal } from "./image.ts";
import { checkMaker } from "./maker.ts";
import { readingProgress, readOptions, writeOptions, writingProgress } from "./progress-codec.ts";
import {
  type Place,
  readCaveLit,
  readWhereabouts,
  type Whereabouts,
  writeWhereabouts,
} from "./whereabouts.ts";
import { readPartner, writePartner } from "./partner.ts";

export interface SavedGame {
  readonly progress: Progress;
  readonly options: Options;
  readonly whereabouts: Whereabouts;
}

export const readSave = atOnce(readingSave);
export const writeSave = atOnce(writingSave);

/** As if the player had just been put there. */
function asNew({ map, cellX, cellY }: Place, data: GameData): Whereabouts {
  const onMat = data.map(map).warps.some((warp) => warp.cellX === cellX && warp.cellY === cellY);
  return { map, cellX, cellY, people: [], onMat, cameFrom: undefined };
}

/** Throws `SaveFault` for a file that is no whole save of this game, or has no place to stand. */
export function* readingSave(file: Uint8Array, data: GameData): Script<SavedGame> {
  const image = imageIn(file);
  yield;
  checkMaker(image, data);
  const whereabouts = readWhereabouts(image, data);
  yield;
  const progress = yield* readingProgress(image, data);
  progress.caveLit = readCaveLit(image, data.map(whereabouts.map));
  if (data.pack.partner) progress.partner = readPartner(image);
  const place = readMods(progress, whereabouts, data);
  yield;
  return {
    progress,
    options: readOptions(image),
    whereabouts: place ? asNew(place, data) : whereabouts,
  };
}

/** A new file: `progress.image` with everything that is modelled written over it. */
export function* writingSave(saved: SavedGame, data: GameData): Script<Uint8Array<ArrayBuffer>> {
  const { progress, options, whereabouts } = saved;
  const image = progress.image.slice();
  const plain = standIn(progress, data, whereabouts);
  yield* writingProgress(
    image,
    plain ? { ...progress, travel: plain.travel, lastMap: plain.lastMap } : progress,
  );
  writeOptions(image, options);
  writeWhereabouts(image, plain ? asNew(plain, data) : whereabouts, progress.caveLit, data);
  // Its cell is one of the map that the player is really on.
  const partner = plain ? { ...progress.partner, isOut: false } : progress.partner;
  if (data.pack.partner) writePartner(image, partner);
  if (progress.mods) writeMods(image, progress, whereabouts, data);
  yield;
  seal(image);
  return image;
}
