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
} as const;
export type Table = keyof typeof TABLES;
