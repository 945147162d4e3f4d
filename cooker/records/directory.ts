import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import type { Sprite } from "../../schema/gen/sprite.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";
import { InputError } from "../../schema/input-error.ts";
import { soundNames } from "../sound.ts";

/** The parts of gen JSON that records are made from. */
export type RecordSource =
  & Pick<
    Gen,
    "cartridge" | "tilesets" | "maps" | "sprites" | "texts" | "words" | "flags" | "sounds"
  >
  & Partial<BattleDataSource>
  & Partial<Pick<Gen, "roles" | "amusements" | "credits" | "font" | "partner">>
  & Partial<Pick<Gen, "menus" | "hiddenEvents" | "pictures" | "sheets" | "animations">>;

/** The parts that battles need. A world without creatures may leave them out. */
export type BattleDataSource = Pick<
  Gen,
  | "species"
  | "moves"
  | "types"
  | "matchups"
  | "items"
  | "trainers"
  | "leaderMoves"
  | "trades"
  | "encounters"
>;

/** The error for gen JSON that is well formed, but wrong in what it says. */
export function unsound(problem: string): InputError {
  return new InputError(`The cartridge's data cannot be cooked: ${problem}.`);
}

/** Finds things by name. `user` says who is asking, for the error when the name is unknown. */
export class Directory {
  /** The distinct texts. A text's id is its index. */
  readonly texts: readonly string[];
  readonly textIds: ReadonlyMap<string, number>;
  readonly soundNumbers: ReadonlyMap<string, number>;
  readonly doorTile: number | null;
  readonly #items: ReadonlyMap<string, { id: number }>;
  readonly #maps: ReadonlyMap<string, GameMap>;
  readonly #tilesets: ReadonlyMap<string, Tileset>;
  readonly #sprites: ReadonlyMap<string, Sprite>;

  constructor(gen: RecordSource) {
    this.texts = [...new Set(Object.values(gen.texts))];
    const ids = new Map(this.texts.map((text, id) => [text, id]));
    this.textIds = new Map(Object.entries(gen.texts).map(([name, text]) => [name, ids.get(text)!]));
    this.soundNumbers = new Map(soundNames(gen.sounds).map((name, number) => [name, number]));
    this.doorTile = gen.sounds.doorTile;
    this.#items = byName("item", gen.items ?? []);
    this.#maps = byName("map", gen.maps);
    this.#tilesets = byName("tileset", gen.tilesets);
    this.#sprites = byName("sprite", gen.sprites);
  }

  map(name: string, user: string): GameMap {
    return find(this.#maps, "map", name, user);
  }

  tileset(name: string, user: string): Tileset {
    return find(this.#tilesets, "tileset", name, user);
  }

  sprite(name: string, user: string): Sprite {
    return find(this.#sprites, "sprite", name, user);
  }

  itemId(name: string, user: string): number {
    return find(this.#items, "item", name, user).id;
  }

  soundNumber(name: string, user: string): number {
    return find(this.soundNumbers, "sound", name, user);
  }

  textId(label: string, user: string): number {
    return find(this.textIds, "text", label, user);
  }
}

export function byName<T extends { id: number; name: string }>(kind: string, items: readonly T[]) {
  const named = new Map<string, T>();
  const ids = new Set<number>();
  for (const item of items) {
    if (named.has(item.name) || ids.has(item.id)) {
      throw unsound(`the ${kind} ${item.name} shares its name or its id with another`);
    }
    named.set(item.name, item);
    ids.add(item.id);
  }
  return named;
}

export function find<T>(
  items: ReadonlyMap<string, T>,
  kind: string,
  name: string,
  user: string,
): T {
  const item = items.get(name);
  if (item !== undefined) return item;
  throw unsound(`${user} names the ${kind} ${name}, which does not exist. Add it, or fix the name`);
}
