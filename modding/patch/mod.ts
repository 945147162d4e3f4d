/** Gen JSON and a look → the same, as mods have changed them. */

import { cookRecords, mapStatesOf } from "../../cooker/records/mod.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Patch } from "../../schema/mods/declaration.ts";
import type { Section } from "../../schema/pak-file.ts";
import { writeRecords } from "../../schema/record-section.ts";
import { blockKey, encodeJson, type ModsRecord } from "../../schema/records/mods.ts";
import { EVENT_BYTES } from "../../schema/records/new-game.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { regionOf } from "../../schema/releases.ts";
import { MOST_NOTE_BYTES } from "../../schema/save/mod-notes.ts";
import { type Switches, switchesOn } from "../choice.ts";
import type { Description } from "../describe.ts";
import { titlesOf } from "../label.ts";
import { patchMaps } from "../maps/mod.ts";
import { patchBattleData } from "./battle-data.ts";
import { patchEncounters } from "./encounters.ts";
import { Claims, type Game, Patching } from "./patching.ts";
import { patchStarters } from "./starters.ts";
import { patchTexts } from "./texts.ts";
import { patchTheme } from "./theme.ts";

export interface ChosenMod extends Description {
  readonly switches: Switches;
}

export interface Patched extends Game {
  /** The plain gen JSON with only the changes that are seen, to be cooked with `look`. */
  readonly shapes: Gen;
  /** To stand in the pak in place of those that `shapes` gives. */
  readonly records: Section;
  readonly clashes: readonly string[];
}

/** Applies mods in order, and leaves `plain` as it is. Throws an `InputError` that names the mod. */
export function patch(plain: Game, mods: readonly ChosenMod[]): Patched {
  // Through JSON, since the parts that a look shares must each be a copy of their own.
  const game: Game = JSON.parse(JSON.stringify(plain));
  const claims = new Claims();
  const starters: Record<string, string> = {};
  const listed: ModsRecord["mods"][number][] = [];
  for (const { declaration, maps, switches } of mods) {
    const { name, state } = declaration;
    checkFit(plain.gen, declaration, listed);
    const mod = new Patching(game, name, claims);
    const parts: Patch[] = [
      declaration,
      ...switchesOn(declaration, switches).map((each) => declaration.switches[each]),
    ];
    const firstBit = EVENT_BYTES * 8 + listed.flatMap(({ flags }) => Object.keys(flags)).length;
    listed.push({ name, state, flags: addFlags(mod, declaration.flags, firstBit) });
    for (const part of parts) {
      patchBattleData(mod, part);
      patchStarters(mod, plain.gen, starters, part.starters);
      patchTexts(mod, part.texts);
      patchMaps(mod, plain, part.maps ?? [], maps);
      patchEncounters(mod, part.encounters);
      patchTheme(mod, part.theme ?? {});
      checkScripts(mod, part.scripts);
    }
    checkNotesFit(mod, listed);
  }
  const record = { mods: listed, starters, maps: touchedMaps(plain.gen, game.gen) };
  return {
    ...game,
    shapes: { ...plain.gen, maps: game.gen.maps.map((map) => shapeOf(plain.gen, map)) },
    records: recordsOf(plain.gen, game.gen, record),
    clashes: [...new Set(claims.clashes)],
  };
}

function checkFit(gen: Gen, { name, games }: ChosenMod["declaration"], before: ModsRecord["mods"]) {
  if (before.some((mod) => mod.name === name)) {
    throw new InputError(`Two of the mods are called ${name}. Leave one out, or rename it.`);
  }
  if (!games || games.includes(regionOf(gen.cartridge.id))) return;
  const titles = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(titlesOf(games));
  throw new InputError(
    `The mod ${name} is for ${titles}, and this is ` +
      `${gen.cartridge.title}. Choose such a cartridge, or leave the mod out.`,
  );
}

function addFlags(whole: Patching, names: readonly string[], firstBit: number) {
  const [mod, { events }] = [whole.within("flags"), whole.gen.flags];
  const flags = [...new Set(names)].map((name, index): [string, number] => {
    mod.claimName(`the flag ${name}`);
    if (name in events) throw mod.fault(`the game has an event ${name}. Choose another name.`);
    return [name, events[name] = firstBit + index];
  });
  return Object.fromEntries(flags);
}

/** With every flag set, and room for the player's place. */
function checkNotesFit(mod: Patching, listed: ModsRecord["mods"]): void {
  const notes = listed.map((
    { name, flags, state },
  ) => [name, { flags: Object.keys(flags), state }]);
  if (encodeJson(notes).length + 200 <= MOST_NOTE_BYTES) return;
  throw mod.fault(
    `a save has ${MOST_NOTE_BYTES} bytes for the names and values of all mods' flags and state. ` +
      "Use fewer or shorter ones.",
  );
}

function checkScripts(whole: Patching, scripts: Patch["scripts"] = {}): void {
  for (const [name, { talk = {} }] of Object.entries(scripts)) {
    const mod = whole.within(`scripts.${name}`);
    const { texts, laterTexts = [] } = mod.find("map", mod.gen.maps, name);
    for (const label of Object.keys(talk)) {
      mod.need("person or sign", label, [...texts, ...laterTexts].map((text) => text.label));
      mod.claim(`what ${label} does`);
    }
  }
}

const plainMapOf = ({ maps }: Gen, { id }: GameMap) => maps.find((map) => map.id === id);

/** People, signs and songs have no shapes to cook. */
function shapeOf(plain: Gen, map: GameMap): GameMap {
  const { blocks, borderBlock, warps } = map;
  const bare = plainMapOf(plain, map) ?? { ...map, people: [], signs: [], texts: [], music: null };
  return { ...bare, blocks, borderBlock, warps };
}

function touchedMaps(plain: Gen, gen: Gen): ModsRecord["maps"] {
  return Object.fromEntries(gen.maps.flatMap((map) => {
    const { widthBlocks: width, people } = map;
    const before = plainMapOf(plain, map);
    const blocks = (before?.blocks ?? []).flatMap((block, at) =>
      block === map.blocks[at] ? [] : blockKey(at % width * 2, Math.floor(at / width) * 2)
    );
    const plainPeople = before?.people.length ?? 0;
    const isTouched = !before || blocks.length > 0 || people.length > plainPeople;
    return isTouched ? [[map.id, { isNew: !before, plainPeople, blocks }]] : [];
  }));
}

/** What a save holds of a map is for the cartridge to continue from, and so stays the plain one's. */
function recordsOf(plain: Gen, gen: Gen, mods: ModsRecord): Section {
  const states = new Map(
    mapStatesOf(plain).map((it) => [it.id, it]),
  );
  const records = cookRecords(gen)
    .map((record) => record.table === TABLES.mapStates && states.get(record.id) || record);
  return writeRecords([...records, { table: TABLES.mods, id: 0, bytes: encodeJson(mods) }]);
}
