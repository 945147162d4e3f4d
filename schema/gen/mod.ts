/** Gen JSON: everything that a cartridge holds, as the importer writes and the cooker reads it. */

import { z } from "zod";
import { FIXES } from "../fixes.ts";
import { LANGUAGES } from "../languages.ts";
import { MENU_WORDS } from "../menu-words.ts";
import { PATCHES } from "../patches.ts";
import { isCartridgeId } from "../releases.ts";
import { ROLES } from "../roles.ts";
import { amusements } from "./amusements.ts";
import { animation } from "./animation.ts";
import { creditsPage } from "./credits.ts";
import { encounters, trade } from "./encounters.ts";
import { font } from "./font.ts";
import { hiddenEvent } from "./hidden-event.ts";
import { item } from "./item.ts";
import { direction, gameMap } from "./map.ts";
import { menus } from "./menus.ts";
import { elementalType, matchup, move } from "./move.ts";
import { byte, picture } from "./picture.ts";
import { sounds } from "./sound.ts";
import { species } from "./species.ts";
import { sprite } from "./sprite.ts";
import { text, texts } from "./text.ts";
import { tileset } from "./tileset.ts";
import { leaderMove, trainerClass } from "./trainer.ts";
import { partner } from "./partner.ts";

export const cartridge = z.object({
  id: z.string().refine(isCartridgeId),
  title: z.string(),
  /** It decides the character map, and the language of our own words. */
  language: z.enum(LANGUAGES),
  fixes: z.array(z.enum(FIXES)),
  /** Only a randomised image has any. */
  patches: z.array(z.enum(PATCHES)).optional(),
  /** What the player's PC holds in a new game. */
  pcItem: z.string().optional(),
  /** How dark a new game prints, on a cartridge that can. */
  printerSettings: byte.optional(),
  /** Toggles that a new game hides, though no person has them. */
  strayToggles: z.array(byte).optional(),
  /** Where a new game begins, and the outdoor map that its door leads to. */
  start: z.object({
    map: z.string(),
    cellX: byte,
    cellY: byte,
    facing: direction,
    lastMap: z.string(),
  }),
  /** The names that a new game offers. */
  presetNames: z.object({ player: z.array(z.string()).min(1), rival: z.array(z.string()).min(1) }),
});

const bits = z.record(z.string(), z.int().min(0));

/** The bit of each name in `wEventFlags` and in `wToggleableObjectFlags`. */
export const flags = z.object({ events: bits, toggles: bits });

/** A role has a level if a randomiser may change that too. */
export const roles = z.partialRecord(
  z.enum(ROLES),
  z.object({ species: z.string(), level: byte.optional() }),
);

/** Each key is one file, `gen/<key>.json`. */
export const gen = z.object({
  cartridge,
  tilesets: z.array(tileset),
  maps: z.array(gameMap),
  sprites: z.array(sprite),
  font,
  texts,
  words: z.record(z.enum(MENU_WORDS), text),
  flags,
  hiddenEvents: z.array(hiddenEvent),
  species: z.array(species),
  moves: z.array(move),
  animations: z.array(animation),
  types: z.array(elementalType),
  matchups: z.array(matchup),
  items: z.array(item),
  trainers: z.array(trainerClass),
  leaderMoves: z.array(leaderMove),
  encounters,
  roles,
  partner: partner.nullable(),
  trades: z.array(trade),
  amusements,
  pictures: z.record(z.string(), picture),
  /** Art that is shown as sprites. Each of the party menu's icons is `ICON_` and its kind. */
  sheets: z.record(z.string(), picture),
  sounds,
  menus,
  /** A cartridge without an ending has none. */
  credits: z.array(creditsPage),
});
export type Gen = z.infer<typeof gen>;
