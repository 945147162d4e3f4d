import { type Fix, FIXES } from "../../schema/fixes.ts";
import { USUAL_FIELD_HEIGHT } from "../../schema/figures.ts";
import type { Host } from "../../schema/host.ts";
import { type Language, LANGUAGES } from "../../schema/languages.ts";
import { type Patch, PATCHES } from "../../schema/patches.ts";
import { PLACEHOLDER_PICTURE } from "../../schema/pictures.ts";
import type { Layout } from "../../schema/records/layout.ts";
import { MapStateRecord } from "../../schema/records/map-state.ts";
import { AmusementsRecord } from "../../schema/records/amusements.ts";
import { AnimationRecord } from "../../schema/records/animation.ts";
import { MapRecord } from "../../schema/records/map.ts";
import { DexRecord, MenusRecord, PlaceRecord } from "../../schema/records/menus.ts";
import { bucketOf, findInBucket, nameHash, type NameKind } from "../../schema/records/names.ts";
import { NewGameRecord } from "../../schema/records/new-game.ts";
import { ReleaseRecord } from "../../schema/records/release.ts";
import { CryRecord, SoundRecord } from "../../schema/records/sound.ts";
import { type Table, TABLES } from "../../schema/records/tables.ts";
import { talkId, TalkRecord } from "../../schema/records/talk.ts";
import { TEXT_COMMANDS } from "../../schema/records/text.ts";
import { TilesetRecord } from "../../schema/records/tileset.ts";
import { joinBytes } from "../../schema/struct.ts";
import { TradeRecord } from "../../schema/records/trade.ts";
import { BattleData } from "./battle-data.ts";
import type { PackData } from "./pack-data.ts";

const MAP_IDS = 256;
/** A town, its neighbours and a few of its rooms. A console takes most of a frame to decode one. */
const MOST_KEPT_MAPS = 8;

/** A name, or the number that a record gives for it. */
export type Ref<Name> = Name | number;

/** How a species is shown in the field: its picture's number, and its height in world pixels. */
export interface Figure {
  readonly picture: number;
  readonly height: number;
}

export const NO_FIGURE: Figure = { picture: 0, height: USUAL_FIELD_HEIGHT };

/** The pak's records, decoded on demand. Tilesets, sounds, figures and names are kept once used. */
export class GameData {
  readonly #host: Pick<Host, "record">;
  /** The one that was used longest ago is first. */
  readonly #maps = new Map<number, MapRecord>();
  readonly #tilesets: TilesetRecord[] = [];
  readonly #sounds: SoundRecord[] = [];
  readonly #figures = new Map<number, Figure>();
  readonly #names: Partial<Record<NameKind, Map<string, number>>> = {};
  /** Species, moves, types, items, trainers and wildlife. */
  readonly battleData: BattleData;
  readonly language: Language;
  readonly #fixes: number;
  readonly #patches: number;

  constructor(host: Pick<Host, "record">, readonly pack: PackData = {}) {
    this.#host = host;
    this.battleData = new BattleData(host, this, pack.trainers);
    const { language, fixes, patches } = ReleaseRecord.decode(this.#read("release", 0));
    this.language = LANGUAGES[language];
    this.#fixes = fixes;
    this.#patches = patches;
  }

  /** Whether this release has mended a bug. */
  hasFix(fix: Fix): boolean {
    return (this.#fixes >> FIXES.indexOf(fix) & 1) !== 0;
  }

  /** Whether a randomiser has changed the cartridge's code so. */
  hasPatch(patch: Patch): boolean {
    return this.#patches !== 0 && (this.#patches >> PATCHES.indexOf(patch) & 1) !== 0;
  }

  newGame(): NewGameRecord {
    return NewGameRecord.decode(this.#read("newGame", 0));
  }

  /** The record is shared: do not change it. */
  map(id: number): MapRecord {
    const maps = this.#maps;
    const map = maps.get(id) ?? MapRecord.decode(this.#read("maps", id));
    maps.delete(id);
    if (maps.size === MOST_KEPT_MAPS) maps.delete(maps.keys().next().value!);
    maps.set(id, map);
    return map;
  }

  /** Where Fly and a black-out set the player down. A save may name a map with none, or no map. */
  landing(map: number): MapRecord["flyTo"][number] | undefined {
    const record = this.#host.record(TABLES.maps, map);
    return record ? MapRecord.decodeOnly(record, "flyTo").flyTo[0] : undefined;
  }

  mapState(id: number): MapStateRecord {
    return MapStateRecord.decode(this.#read("mapStates", id));
  }

  /** The record of a table that has none for some ids. */
  optional<T>(table: Table, id: number, layout: Pick<Layout<T>, "decode">): T | undefined {
    const record = this.#host.record(TABLES[table], id);
    return record ? layout.decode(record) : undefined;
  }

  /** Whether a number from outside, such as one in a save, has a record. */
  has(table: Table, id: number): boolean {
    return this.#host.record(TABLES[table], id) !== null;
  }

  mapIds(): number[] {
    return Array.from({ length: MAP_IDS }, (_, id) => id)
      .filter((id) => this.#host.record(TABLES.maps, id));
  }

  tileset(id: number): TilesetRecord {
    return this.#tilesets[id] ??= TilesetRecord.decode(this.#read("tilesets", id));
  }

  /** Nothing for a text id that the map leaves empty. */
  talk(map: number, textId: number): TalkRecord | undefined {
    const record = this.#host.record(TABLES.talks, talkId(map, textId));
    return record ? TalkRecord.decode(record) : undefined;
  }

  trade(index: number): TradeRecord {
    return TradeRecord.decode(this.#read("trades", index));
  }

  amusements(): AmusementsRecord {
    return AmusementsRecord.decode(this.#read("amusements", 0));
  }

  text(id: number): Uint8Array {
    return new Uint8Array(this.#read("texts", id));
  }

  /** Texts, by label or id, as one: each goes on with the next where it would run a script. */
  joinedText(texts: readonly (string | number)[]): Uint8Array {
    return joinBytes(texts.map((text) => {
      const bytes = this.text(this.id("text", text));
      return bytes[bytes.length - 1] === TEXT_COMMANDS.script ? bytes.subarray(0, -1) : bytes;
    }));
  }

  /** An item's name, to fill a text's blank. */
  itemName(item: number): Uint8Array {
    return this.battleData.item(item).displayName;
  }

  animation(id: number): AnimationRecord | undefined {
    const record = this.#host.record(TABLES.animations, id);
    return record ? AnimationRecord.decode(record) : undefined;
  }

  frameBlock(id: number): Uint8Array {
    return new Uint8Array(this.#read("frameBlocks", id));
  }

  /** The widths of the glyphs; see `FONT_TABLE`. */
  font(): Uint8Array {
    return new Uint8Array(this.#read("font", 0));
  }

  menus(): MenusRecord {
    return MenusRecord.decode(this.#read("menus", 0));
  }

  /** Nothing for a map that is not on the town map. */
  place(map: number): PlaceRecord | undefined {
    const record = this.#host.record(TABLES.places, map);
    return record ? PlaceRecord.decode(record) : undefined;
  }

  dex(speciesId: number): DexRecord {
    return DexRecord.decode(this.#read("dex", speciesId));
  }

  sound(number: number): SoundRecord | undefined {
    if (this.#sounds[number]) return this.#sounds[number];
    const record = this.#host.record(TABLES.sounds, number);
    return record ? this.#sounds[number] = SoundRecord.decode(record) : undefined;
  }

  cry(speciesId: number): CryRecord | undefined {
    const record = this.#host.record(TABLES.cries, speciesId);
    return record ? CryRecord.decode(record) : undefined;
  }

  /** A picture's number by its label. A cartridge that lacks it gives 0, which shows nothing. */
  picture(label: string): number {
    return this.find("picture", label) ?? 0;
  }

  /** The picture of a species. An icon is two frames of four tiles. */
  likeness(species: number, view: "front" | "icon"): number {
    const { battleData } = this;
    const name = battleData.hasSpecies(species)
      ? battleData.species(species).name
      : PLACEHOLDER_PICTURE;
    return this.picture(`${name} ${view}`);
  }

  /** Only the first look-up of a species allocates. */
  figure(species: number): Figure {
    let figure = this.#figures.get(species);
    if (figure) return figure;
    const height = this.battleData.species(species).fieldHeight || USUAL_FIELD_HEIGHT;
    this.#figures.set(species, figure = { picture: this.likeness(species, "front"), height });
    return figure;
  }

  /** The number behind a name, if the cartridge has it. Only the first look-up allocates. */
  find(kind: NameKind, name: string): number | undefined {
    const known = this.#names[kind] ??= new Map<string, number>();
    let id = known.get(name);
    if (id !== undefined) return id;
    const hash = nameHash(kind, name);
    const bucket = this.#host.record(TABLES.names, bucketOf(hash));
    id = bucket ? findInBucket(bucket, hash) : undefined;
    if (id !== undefined) known.set(name, id);
    return id;
  }

  /** As `find`, for a name that must be there. A number stands for itself. */
  id(kind: NameKind, name: Ref<string>): number {
    if (typeof name === "number") return name;
    const id = this.find(kind, name);
    if (id === undefined) throw new Error(`The pak has no ${kind} named ${name}`);
    return id;
  }

  #read(table: Table, id: number): ArrayBuffer {
    const record = this.#host.record(TABLES[table], id);
    if (!record) throw new Error(`The pak has no record ${id} among its ${table}`);
    return record;
  }
}
