import type { Fix } from "../../schema/fixes.ts";
import type { Host } from "../../schema/host.ts";
import { MENU_WORDS, type MenuWord } from "../../schema/menu-words.ts";
import type { Glitch, Rules } from "../../schema/mods/rules.ts";
import type { Patch } from "../../schema/patches.ts";
import { ItemRecord } from "../../schema/records/item.ts";
import type { Layout } from "../../schema/records/layout.ts";
import { MoveRecord, TypeRecord } from "../../schema/records/move.ts";
import type { BattleDataKind, NameKind } from "../../schema/records/names.ts";
import { RoleRecord, SpeciesRecord } from "../../schema/records/species.ts";
import { type Table, TABLES } from "../../schema/records/tables.ts";
import {
  LeaderMoveRecord,
  TrainerClassRecord,
  trainerPartyId,
  TrainerPartyRecord,
} from "../../schema/records/trainer.ts";
import { WildlifeRecord } from "../../schema/records/wildlife.ts";
import { type Role, ROLES } from "../../schema/roles.ts";
import {
  PLACEHOLDER_TYPE,
  placeholderItem,
  placeholderMove,
  placeholderSpecies,
} from "./placeholders.ts";
import type { PackData, TrainerTraits } from "./pack-data.ts";

/** About what one battle reads, so that a turn decodes nothing twice. */
const MOST_KEPT = 48;

interface Names {
  readonly pack: PackData;
  find(kind: NameKind, name: string): number | undefined;
  hasFix(fix: Fix): boolean;
  hasPatch(patch: Patch): boolean;
}

/**
 * What a cartridge knows of creatures, read by record. The records are shared: do not change one.
 * A species, move, type or item that it lacks has a placeholder.
 */
export class BattleData {
  /** What mods have changed. */
  rules: Rules = {};
  /** Only in a game whose pack has a partner. */
  readonly partner: PackData["partner"];
  readonly partnerSpecies: number | undefined;
  readonly #host: Pick<Host, "record">;
  readonly #names: Names;
  readonly #traits: NonNullable<PackData["trainers"]>;
  readonly #kept = new Map<number, unknown>();
  readonly #words: Partial<Record<MenuWord, Uint8Array>> = {};

  constructor(host: Pick<Host, "record">, names: Names, traits: PackData["trainers"] = {}) {
    this.#traits = traits;
    this.#host = host;
    this.#names = names;
    this.partner = names.pack.partner;
    this.partnerSpecies = this.partner && names.find("species", this.partner.species);
  }

  /** The id behind a name, if this cartridge has it. */
  find(kind: BattleDataKind, name: string): number | undefined {
    return this.#names.find(kind, name);
  }

  /** Whether a mod has mended a glitch. */
  mends(glitch: Glitch): boolean {
    return this.rules.mends?.includes(glitch) ?? false;
  }

  hasFix(fix: Fix): boolean {
    return this.#names.hasFix(fix);
  }

  hasPatch(patch: Patch): boolean {
    return this.#names.hasPatch(patch);
  }

  /** Who plays a role in the scripts, if this game has it. */
  role(role: Role): RoleRecord | undefined {
    return this.#read("roles", ROLES.indexOf(role), RoleRecord);
  }

  /** The same array every time. */
  word(word: MenuWord): Uint8Array {
    return this.#words[word] ??= new Uint8Array(
      this.#host.record(TABLES.words, MENU_WORDS.indexOf(word))!,
    );
  }

  species(id: number): SpeciesRecord {
    return this.#read("species", id, SpeciesRecord) ?? placeholderSpecies(id);
  }

  hasSpecies(id: number): boolean {
    return this.#read("species", id, SpeciesRecord) !== undefined;
  }

  move(id: number): MoveRecord {
    return this.#read("moves", id, MoveRecord) ?? placeholderMove(id);
  }

  hasMove(id: number): boolean {
    return this.#read("moves", id, MoveRecord) !== undefined;
  }

  type(id: number): TypeRecord {
    return this.#read("types", id, TypeRecord) ?? PLACEHOLDER_TYPE;
  }

  item(id: number): ItemRecord {
    return this.#read("items", id, ItemRecord) ?? placeholderItem(id);
  }

  trainerClass(id: number): TrainerClassRecord {
    return this.#need("trainerClasses", id, TrainerClassRecord);
  }

  traitsOf(trainerClass: number): TrainerTraits {
    return this.#traits[this.trainerClass(trainerClass).name] ?? {};
  }

  /** `party` counts from 1. */
  trainerParty(trainerClass: number, party: number): TrainerPartyRecord {
    return this.#need("trainerParties", trainerPartyId(trainerClass, party), TrainerPartyRecord);
  }

  /** `gym` counts from 1. */
  leaderMove(gym: number): LeaderMoveRecord | undefined {
    return this.#read("leaderMoves", gym, LeaderMoveRecord);
  }

  /** Nothing for a map where nothing lives. */
  wildlife(map: number): WildlifeRecord | undefined {
    return this.#read("wildlife", map, WildlifeRecord);
  }

  #need<T>(table: Table, id: number, layout: Layout<T>): T {
    const record = this.#read(table, id, layout);
    if (record === undefined) throw new Error(`The pak has no record ${id} among its ${table}`);
    return record;
  }

  #read<T>(table: Table, id: number, layout: Layout<T>): T | undefined {
    const key = TABLES[table] << 16 | id;
    let record = this.#kept.get(key) as T | undefined;
    if (record !== undefined) return record;
    const bytes = this.#host.record(TABLES[table], id);
    if (!bytes) return undefined;
    if (this.#kept.size === MOST_KEPT) this.#kept.clear();
    this.#kept.set(key, record = layout.decode(bytes));
    return record;
  }
}
