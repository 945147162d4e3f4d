import type { CameraKind } from "./view.ts";

/** In screen pixels. */
export interface SeenArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Its area is that of its capitals. Colours are RGBA, red lowest. */
export interface SeenText extends SeenArea {
  readonly text: string;
  readonly scale: number;
  readonly colour: number;
}

export interface SeenBox extends SeenArea {
  readonly colour: number;
  readonly isCursor: boolean;
}

/** A tap here points at a menu's entry, presses a button, or both. */
export interface SeenTarget extends SeenArea {
  readonly entry?: number;
  readonly button: number;
}

/** A view of the interface. Each list is in the order of painting. */
export interface SeenView {
  readonly name: string;
  readonly texts: readonly SeenText[];
  readonly boxes: readonly SeenBox[];
  readonly targets: readonly SeenTarget[];
}

/** The screen's words, which the cartridge's screen has too. */
export interface Reading {
  /** Each run of text in sight. */
  readonly texts: readonly string[];
  /** Those of the entry that the cursor is on. */
  readonly pointedAt: readonly string[];
  /** The talk box's lines. */
  readonly talk: readonly string[];
  /** Where the cursor is, while the party's list waits. */
  readonly partySlot?: number;
}

/** `species` is an id. */
export interface SeenCreature {
  readonly species: number;
  readonly level: number;
  readonly x: number;
  readonly y: number;
}

/** A closer look at the game than `Status`, for tapes that find their own way. Plain data. */
export interface Observation extends Reading {
  readonly camera: CameraKind;
  /** Those that no page hides, from the bottom up. */
  readonly views: readonly SeenView[];
  /** The current map's blocks, replacements included. */
  readonly blocks: readonly number[];
  /** Where its warps lead, which a lift changes. */
  readonly warps: readonly { readonly map: number; readonly warp: number }[];
  /** Who is to be seen on the current map, each on the cell that they stand on or step to. */
  readonly people: readonly { readonly textId: number; readonly x: number; readonly y: number }[];
  /** The wild creatures in sight, likewise, in the current map's cells. */
  readonly wildlife: readonly SeenCreature[];
  /** Whether touching one of them is how wild battles start. */
  readonly touchEncounters: boolean;
  readonly follower?: Omit<SeenCreature, "level">;
  /** While it is out of its ball. One that is staying cannot be walked past. */
  readonly partner?: { readonly x: number; readonly y: number; readonly isStaying: boolean };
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
