/** How a tape's game starts, as a user writes it, and as the guest takes it. */

import { GameData } from "../../guest/game-data.ts";
import type { BootOptions, Host } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { MapRecord } from "../../schema/records/map.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { type RungName, RUNGS, type TimeOfDay } from "../../schema/view.ts";
import { quoted } from "./words.ts";

export interface Start {
  /** `MAP:X,Y`. */
  readonly warp?: string;
  readonly rung?: RungName;
  readonly pitch?: number;
  readonly seed?: number;
  readonly time?: TimeOfDay;
}

const MAP_IDS = 256;
const MOST_SUGGESTIONS = 5;

/** Throws `InputError` on a place that the cartridge does not have. */
export function bootOptions(start: Start, record: Host["record"]): BootOptions {
  const { warp, rung, pitch, seed, time } = start;
  return {
    warp: warp === undefined ? undefined : findPlace(warp, record),
    rung: rung && RUNGS.findIndex(({ name }) => name === rung),
    pitch,
    seed,
    time,
  };
}

function findPlace(place: string, record: Host["record"]): BootOptions["warp"] {
  const [, typed, x, y] = /^\s*([\w -]+?)\s*:\s*(\d+)\s*,\s*(\d+)\s*$/.exec(place) ?? [];
  if (!typed) {
    throw new InputError(`${quoted(place)} is not a place. Write MAP:X,Y, as in PALLET_TOWN:5,6.`);
  }
  const name = typed.toUpperCase().replace(/[ -]/g, "_");
  const data = new GameData({ record });
  const map = data.find("map", name);
  if (map === undefined) {
    const similar = mapsLike(name, record).join(", ");
    throw new InputError(
      `This cartridge has no map named ${name}. It has, for example, ${similar}.`,
    );
  }
  const { widthBlocks, heightBlocks } = data.map(map);
  const [cellX, cellY, lastX, lastY] = [+x, +y, widthBlocks * 2 - 1, heightBlocks * 2 - 1];
  if (cellX > lastX || cellY > lastY) {
    throw new InputError(
      `${name} has no cell ${x},${y}. Choose one from 0,0 to ${lastX},${lastY}.`,
    );
  }
  return { map, cellX, cellY };
}

/** The maps whose names share the most runs of three letters with `name`. */
function mapsLike(name: string, record: Host["record"]): string[] {
  const runs = Array.from(name, (_, at) => name.slice(at, at + 3));
  const shared = (other: string) => runs.filter((run) => other.includes(run)).length;
  return Array.from({ length: MAP_IDS }, (_, id) => record(TABLES.maps, id))
    .flatMap((bytes) => bytes ? MapRecord.decode(bytes).name : [])
    .sort((a, b) => shared(b) - shared(a))
    .slice(0, MOST_SUGGESTIONS);
}
