/**
 * `"voxelmon/mod"`: all that a mod may import besides its own files. See docs/guide/mods.md.
 *
 * @module
 */
import type { z } from "zod";
import type { CartridgeNames as RedBlue } from "../games/red-blue/story/names.ts";
import type { CartridgeNames as Yellow } from "../games/yellow/story/names.ts";
import type { ModScene, ModScript } from "../guest/script/mod-scripts.ts";
import type { Names as StoryNames } from "../guest/script/names.ts";
import type { themePatch, ThingPatch } from "../schema/mods/declaration.ts";
import type { Rules } from "../schema/mods/rules.ts";
import type { ModState } from "../schema/records/mods.ts";
import type { Region } from "../schema/releases.ts";

export type { Script } from "../guest/script/mod.ts";

export interface Names extends StoryNames {
  readonly move: string;
}

/** The names of Red, Blue and Yellow. */
export type Kanto = { [Kind in keyof RedBlue]: RedBlue[Kind] | Yellow[Kind] };

/** What a script is given, for one that is written apart from its mod. */
export type Scene<N extends Names = Names, State = unknown> = ModScene<N, State>;

type By<Name extends string, Value> = { readonly [Key in Name]?: Value };

export interface Creature<N extends Names = Names> {
  readonly species: N["species"];
  readonly level: number;
}

export interface Habitat<N extends Names> {
  /** How many steps in 256 meet a creature. */
  readonly rate?: number;
  /** In place of all that live here, the commonest first. Fewer than ten take turns. */
  readonly creatures?: readonly Creature<N>[];
  /** Each that is not here yet takes the rarest place of a species that has several. */
  readonly also?: readonly Creature<N>[];
}

export interface Species<N extends Names> {
  readonly displayName?: string;
  readonly baseStats?: By<"hp" | "attack" | "defense" | "speed" | "special", number>;
  /** A species of one type has it twice. */
  readonly types?: readonly [string, string];
  readonly catchRate?: number;
  readonly baseExperience?: number;
  readonly firstMoves?: readonly N["move"][];
  readonly learnset?: readonly { readonly level: number; readonly move: N["move"] }[];
  readonly machineMoves?: readonly N["move"][];
  readonly evolutions?: readonly (
    & { readonly into: N["species"] }
    & ({ by: "level"; level: number } | { by: "item"; item: N["item"] } | { by: "trade" })
  )[];
}

export interface Move {
  readonly displayName?: string;
  readonly effect?: string;
  readonly power?: number;
  readonly type?: string;
  /** Out of 255. */
  readonly accuracy?: number;
  readonly pp?: number;
  readonly highCritical?: boolean;
}

export interface Item<N extends Names> {
  readonly displayName?: string;
  readonly price?: number;
  /** Only for a TM or an HM. */
  readonly teaches?: N["move"];
}

export interface Trainer<N extends Names> {
  readonly displayName?: string;
  readonly moneyPerLevel?: number;
  /** By number, from 1. The one after the last is added. */
  readonly parties?: Readonly<Record<number, readonly Creature<N>[]>>;
}

type PlainTheme = z.input<typeof themePatch>;
type TilesetTheme = NonNullable<PlainTheme["tilesets"]>[string];

/** docs/guide/looks.md describes its parts. */
export interface Theme extends Omit<PlainTheme, "tilesets"> {
  readonly tilesets?: By<
    string,
    Omit<TilesetTheme, "things"> & { readonly things?: By<string, ThingPatch> }
  >;
}

/** What a mod, or one of its switches, changes. Whatever is left out stays as it is. */
export interface Changes<N extends Names = Names, State = unknown> {
  readonly theme?: Theme;
  readonly species?: By<N["species"], Species<N>>;
  readonly moves?: By<N["move"], Move>;
  readonly items?: By<N["item"], Item<N>>;
  readonly trainers?: By<N["trainer"], Trainer<N>>;
  /** By map. Caves and towers count as `grass`. */
  readonly encounters?: By<
    N["map"],
    { grass?: Habitat<N>; water?: Habitat<N>; superRod?: readonly Creature<N>[] }
  >;
  /** The species in place of each: on the table, in what is said of it, and with the rival. */
  readonly starters?: By<N["species"], N["species"]>;
  readonly scripts?: By<N["map"], ModScript<N, State>>;
  readonly rules?: Rules<N>;
}

export interface Switch<N extends Names, State> extends Changes<N, State> {
  readonly about: string;
  /** Whether it is on until the player says otherwise, as it is by default. */
  readonly on?: boolean;
  readonly texts?: By<N["text"], string>;
  readonly maps?: readonly N["map"][];
}

/** A game's names, with those that a mod adds. */
type With<N extends Names, Text, MapName, Flag> = Omit<N, "text" | "talk" | "map" | "event"> & {
  readonly text: N["text"] | Text & string;
  readonly talk: N["talk"] | Text & string;
  readonly map: N["map"] | MapName & string;
  readonly event: N["event"] | Flag & string;
};

/** `false` in a declaration stands for any boolean. */
type Widened<State> = { [Key in keyof State]: State[Key] extends boolean ? boolean : State[Key] };

/** Declares a mod: `export default mod({ … })`. With `games: ["kanto"]`, a wrong name is an error. */
export function mod<
  Game extends Region = Region,
  Text extends string = never,
  MapName extends string = never,
  Flag extends string = never,
  State extends ModState = Record<never, never>,
>(
  declaration:
    & {
      /** Saves know the mod by this. */
      readonly name: string;
      readonly about: string;
      /** The games that it is for: `kanto` is Red, Blue and Yellow. All, by default. */
      readonly games?: readonly Game[];
      /** By label: new texts, and others in place of the game's. */
      readonly texts?: Readonly<Record<Text, string>>;
      /** Each is a file, `NAME.map`, which adds a map or changes the game's. */
      readonly maps?: readonly MapName[];
      /** New events, for `scene.has` and `scene.set`. */
      readonly flags?: readonly Flag[];
      /** `scene.state` in a new game. */
      readonly state?: State;
    }
    & NoInfer<
      Parts<With<[Game] extends ["kanto"] ? Kanto : Names, Text, MapName, Flag>, Widened<State>>
    >,
): unknown {
  return declaration;
}

interface Parts<N extends Names, State> extends Changes<N, State> {
  /** By name: parts of the mod that a player can turn on and off. */
  readonly switches?: Readonly<Record<string, Switch<N, State>>>;
}
