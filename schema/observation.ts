/** A closer look at the game than `Status`, for tapes that find their own way. Plain data. */
export interface Observation {
  /** The tiles of the Game Boy's screen, in reading order. */
  readonly screen: readonly number[];
  /** The current map's blocks, replacements included. */
  readonly blocks: readonly number[];
  /** Where its warps lead, which a lift changes. */
  readonly warps: readonly { readonly map: number; readonly warp: number }[];
  /** Who is to be seen on the current map, each on the cell that they stand on or step to. */
  readonly people: readonly { readonly textId: number; readonly x: number; readonly y: number }[];
  readonly lastMap: number;
  readonly surfing: boolean;
  /** The bytes of `wEventFlags` and `wToggleableObjectFlags`. */
  readonly events: readonly number[];
  readonly hiddenToggles: readonly number[];
  /** Species and items are ids. */
  readonly party: readonly {
    readonly species: number;
    readonly level: number;
    readonly hp: number;
    /** Without the empty slots. */
    readonly moves: readonly number[];
    /** It ails, is under half its HP or has used a move up. */
    readonly hurt: boolean;
  }[];
  readonly bag: readonly { readonly item: number; readonly count: number }[];
  readonly money: number;
  /** The bits of `wObtainedBadges`. */
  readonly badges: number;
}
