/** A game with mods, to and from a save that the plain game and the cartridge can both continue. */

import type { MapRecord } from "../../../schema/records/map.ts";
import { blockKey, type ModsRecord } from "../../../schema/records/mods.ts";
import { type ModNotes, readModNotes, writeModNotes } from "../../../schema/save/mod-notes.ts";
import { Flags } from "../../base/flags.ts";
import type { GameData } from "../../data/game-data.ts";
import { modsOf } from "../../data/mods.ts";
import { type Progress, TRAVELS } from "../progress.ts";

interface Place {
  readonly map: number;
  readonly cellX: number;
  readonly cellY: number;
}

const spell = ({ map, cellX, cellY }: Place) => `${map}:${cellX},${cellY}`;

/** Whether the plain game has something else there, or nothing. Asking makes no object. */
function isModsPlace({ maps }: ModsRecord, { map, cellX, cellY }: Place): boolean {
  const touched = maps[map];
  return touched !== undefined &&
    (touched.isNew || touched.blocks.includes(blockKey(cellX, cellY)));
}

/** Gives a plain game's progress the flags and the state that its mods start with, if it has any. */
export function startMods(progress: Progress, data: GameData): void {
  const mods = modsOf(data)?.mods;
  if (!mods) return;
  const flagCount = mods.flatMap(({ flags }) => Object.keys(flags)).length;
  const events = new Uint8Array(progress.events.bytes.length + (flagCount + 7 >> 3));
  events.set(progress.events.bytes);
  const states = Object.fromEntries(mods.map(({ name, state }) => [name, { ...state }]));
  const { map, cellX, cellY, lastMap } = data.newGame();
  const plainPlace = { map, cellX, cellY, lastMap, travel: "walk" };
  Object.assign(progress, { events: new Flags(events), mods: { states, plainPlace } });
}

/** Keeps `plainPlace` up with a player who stands free. It makes no object. */
export function notePlainPlace(progress: Progress, data: GameData, place: Place): void {
  if (progress.mods && !isModsPlace(modsOf(data)!, place)) setPlainPlace(progress, place);
}

/** Where the save is to have a player who stands in a mod's place. */
export function standIn({ mods }: Progress, data: GameData, place: Place) {
  return mods && isModsPlace(modsOf(data)!, place) ? mods.plainPlace : undefined;
}

function setPlainPlace({ mods, travel, lastMap }: Progress, { map, cellX, cellY }: Place): void {
  const { plainPlace } = mods!;
  plainPlace.map = map;
  plainPlace.cellX = cellX;
  plainPlace.cellY = cellY;
  plainPlace.travel = travel;
  plainPlace.lastMap = lastMap;
}

/** A map with only the people that the cartridge knows there. */
export function plainMap(data: GameData, id: number): MapRecord {
  const map = data.map(id);
  const plainPeople = modsOf(data)?.maps[id]?.plainPeople;
  return plainPeople === undefined ? map : { ...map, people: map.people.slice(0, plainPeople) };
}

/** Gives a game that has been read what its mods kept. Says where it stands, if that is theirs. */
export function readMods(progress: Progress, saved: Place, data: GameData): Place | undefined {
  startMods(progress, data);
  if (!progress.mods) return;
  const notes = readModNotes(progress.image);
  for (const { name, flags, state: initial } of modsOf(data)!.mods) {
    const [kept, state] = [notes.mods[name], progress.mods.states[name]];
    const set = Array.isArray(kept?.flags) ? kept.flags : [];
    for (const flag in flags) progress.events.set(flags[flag], set.includes(flag));
    for (const key in initial) {
      const value = kept?.state?.[key];
      if (typeof value === typeof initial[key]) state[key] = value!;
    }
  }
  setPlainPlace(progress, saved);
  const place = notedPlace(notes, saved, data);
  if (!place) return;
  const { travel, lastMap } = notes.place!;
  progress.travel = TRAVELS.find((known) => known === travel) ?? "walk";
  if (data.has("maps", lastMap)) progress.lastMap = lastMap;
  return place;
}

/** Nothing if the player has moved on without the mods, or those of today have no such cell. */
function notedPlace({ place }: ModNotes, saved: Place, data: GameData): Place | undefined {
  const map = place?.at === spell(saved) ? data.find("map", place.map) : undefined;
  if (map === undefined) return;
  const { widthBlocks, heightBlocks } = data.map(map);
  const noted = { map, cellX: place!.cellX & 0xff, cellY: place!.cellY & 0xff };
  const isInside = noted.cellX < widthBlocks * 2 && noted.cellY < heightBlocks * 2;
  return isInside && isModsPlace(modsOf(data)!, noted) ? noted : undefined;
}

/** Adds to a save whose progress is written. What absent mods have kept there stays. */
export function writeMods(image: Uint8Array, progress: Progress, at: Place, data: GameData): void {
  const notes = readModNotes(image);
  const { states, plainPlace } = progress.mods!;
  for (const { name, flags } of modsOf(data)!.mods) {
    const kept = notes.mods[name];
    const others = Array.isArray(kept?.flags) ? kept.flags.filter((flag) => !(flag in flags)) : [];
    notes.mods[name] = {
      flags: [...others, ...Object.keys(flags).filter((flag) => progress.events.has(flags[flag]))],
      state: { ...kept?.state, ...states[name] },
    };
  }
  if (isModsPlace(modsOf(data)!, at)) {
    const [{ cellX, cellY }, { travel, lastMap }] = [at, progress];
    const { name: map } = data.map(at.map);
    notes.place = { map, cellX, cellY, travel, lastMap, at: spell(plainPlace) };
  } else if (notes.place?.at !== spell(at) || notedPlace(notes, at, data)) notes.place = undefined;
  if (writeModNotes(image, notes)) return;
  const sizeOf = (name: string) => JSON.stringify(notes.mods[name]).length;
  const [largest] = Object.keys(states).sort((a, b) => sizeOf(b) - sizeOf(a));
  throw new Error(`The mod ${largest} keeps more than a save has room for.`);
}
