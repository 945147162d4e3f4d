import { FONT_TABLE } from "../interface.ts";

/** The tables of `host.record(table, id)`. Append only. */
export const TABLES = {
  /** One `NewGameRecord`, with id 0. */
  newGame: 0,
  /** Buckets of `names.ts`. */
  names: 1,
  /** A `TilesetRecord` for each tileset id. */
  tilesets: 2,
  /** A `MapRecord` for each map id. */
  maps: 3,
  /** A `TalkRecord` for each `talkId`. */
  talks: 4,
  /** The bytes of each distinct text; see `text.ts`. */
  texts: 5,
  /** A `SoundRecord` for each sound number. */
  sounds: 6,
  /** A `CryRecord` for each species id. */
  cries: 7,
  /** A `SpeciesRecord` for each species id. */
  species: 8,
  /** A `MoveRecord` for each move id. */
  moves: 9,
  /** A `TypeRecord` for each type id. */
  types: 10,
  /** An `ItemRecord` for each item id. */
  items: 11,
  /** A `TrainerClassRecord` for each class id. */
  trainerClasses: 12,
  /** A `TrainerPartyRecord` for each `trainerPartyId`. */
  trainerParties: 13,
  /** A `LeaderMoveRecord` for each gym, from 1. */
  leaderMoves: 14,
  /** A `WildlifeRecord` for the id of each map where something lives. */
  wildlife: 15,
  /** A `MapStateRecord` for each map id. */
  mapStates: 16,
  /** One `ModsRecord`, with id 0, if there are mods. */
  mods: 17,
  /** A `RoleRecord` for each of `ROLES` that the game has. */
  roles: 18,
  /** An `AnimationRecord` for each animation id. */
  animations: 20,
  /** The tiles of each distinct frame of an animation. */
  frameBlocks: 21,
  /** One `MenusRecord`, with id 0. */
  menus: 24,
  /** A `PlaceRecord` for the id of each map that is on the town map. */
  places: 25,
  /** A `DexRecord` for each species id. */
  dex: 26,
  /** A `HiddenRecord` for the id of each map that has hidden events. */
  hidden: 32,
  /** A `FishingRecord` for the id of each map whose tileset has water. */
  fishing: 33,
  /** One `AmusementsRecord`, with id 0. */
  amusements: 36,
  /** A `TradeRecord` for each trade, from 0. */
  trades: 31,
  /** A `CreditsRecord` for each page of the credits, from 0. */
  credits: 40,
  /** One `FilmRecord`, with id 0, if there is an opening film. */
  film: 41,
  /** One `SurfingRecord`, with id 0, if there is a surfing game. */
  surfing: 42,
  /** One `ReleaseRecord`, with id 0. */
  release: 46,
  /** The glyphs of each of `MENU_WORDS`. */
  words: 47,
  /** One `PartnerRecord`, with id 0, if there is a partner. */
  partner: 56,
  /** An `EmotionRecord` for each of its emotions. */
  emotions: 57,
  /** The widths of the glyphs, with id 0. */
  font: FONT_TABLE,
} as const;
export type Table = keyof typeof TABLES;
