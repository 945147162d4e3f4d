/** Gen JSON → the records that the guest reads. Every name becomes a number here, or fails here. */

import type { GameRecord } from "../../schema/record-section.ts";
import { cookBattleData } from "./battle-data.ts";
import { cookAmusements } from "./amusements.ts";
import { cookAnimations } from "./animations.ts";
import { cookCredits } from "./credits.ts";
import { Directory, type RecordSource } from "./directory.ts";
import { cookFont } from "./font.ts";
import { cookFishing, cookHiddenEvents } from "./hidden-events.ts";
import { cookMapStates } from "./map-states.ts";
import { cookMaps } from "./maps.ts";
import { cookFilm, cookMenus, cookSurfing } from "./menus.ts";
import { cookNames } from "./names.ts";
import { cookNewGame } from "./new-game.ts";
import { cookRelease } from "./release.ts";
import { cookCries, cookSamples, cookSounds } from "./sounds.ts";
import { cookTalks } from "./talks.ts";
import { cookTexts } from "./texts.ts";
import { cookTilesets } from "./tilesets.ts";
import { cookPartner } from "./partner.ts";

export type { RecordSource };

/** Only what a save holds of each map. */
export const mapStatesOf = (gen: RecordSource) => cookMapStates(gen, new Directory(gen));

/** Throws an `InputError` that says what refers to what, when a reference leads nowhere. */
export function cookRecords(gen: RecordSource): GameRecord[] {
  const directory = new Directory(gen);
  return [
    cookRelease,
    cookNewGame,
    cookNames,
    cookTilesets,
    cookMaps,
    cookMapStates,
    cookTalks,
    cookTexts,
    cookSounds,
    cookSamples,
    cookCries,
    cookPartner,
    cookBattleData,
    cookAnimations,
    cookHiddenEvents,
    cookFishing,
    cookAmusements,
    cookMenus,
    cookFilm,
    cookSurfing,
    cookCredits,
    cookFont,
  ]
    .flatMap((cookTable) => cookTable(gen, directory));
}
