/** How a tape's game starts, as a user writes it, and as the guest takes it. */

import { Area, GameData, type Place } from "../../guest/mod.ts";
import type { BootOptions, Host } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { secondAt, SECONDS_A_DAY, type TimeOfDay } from "../../schema/light.ts";
import { MapRecord } from "../../schema/records/map.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { FILES, memoryStorage, type Storage } from "../../schema/save/storage.ts";
import { pickSettings, type Settings, settingsFrom } from "../../schema/settings.ts";
import { type RungName, RUNGS, ZOOM_STEPS } from "../../schema/view.ts";
import { mostLike } from "../../schema/most-like.ts";
import { readPartyAndBag } from "./party-flags.ts";
import { readSettings } from "./set-flag.ts";
import { quoted } from "./words.ts";

/** A value of the setting, or `HH:MM` on a clock that stands still. */
export type StartTime = TimeOfDay | `${string}:${string}`;

/** A setting that is not given has its value for tapes: every comfort is off. */
export interface Start extends Readonly<Partial<Omit<Settings, "rung" | "time">>> {
  /** Starts at the title, with `saved` in the storage. Otherwise a tape starts in the field. */
  readonly title?: boolean;
  /** The same, but with the opening film first. */
  readonly film?: boolean;
  /** The bytes of a save to continue from. */
  readonly saved?: Uint8Array;
  /** `MAP:X,Y`. */
  readonly warp?: string;
  /** `SPECIES:LEVEL,…` and `ITEM:COUNT,…`. */
  readonly party?: string;
  readonly bag?: string;
  readonly rung?: RungName;
  readonly time?: StartTime;
  readonly seed?: number;
  /** Degrees clockwise from north. */
  readonly yaw?: number;
  /** With false, the pad is relative to the camera, as a player's is. */
  readonly mapDirections?: boolean;
  /** As on a console. */
  readonly selfTestSeconds?: number;
  /** The picture's, in pixels. By default it is a console's screen, at the rung's scale. */
  readonly size?: readonly [width: number, height: number];
  /** Settings as `NAME=VALUE`, which count for more than those given by their keys. */
  readonly set?: readonly string[];
}

const MAP_IDS = 256;

/** Throws `InputError` on a place that the cartridge does not have. */
export function bootOptions(start: Start, record: Host["record"]): BootOptions {
  const { warp, seed, yaw, mapDirections = true, selfTestSeconds, set = [] } = start;
  const rung = start.rung && RUNGS.findIndex(({ name }) => name === start.rung);
  const second = secondOf(start.time ?? "");
  const time = second === undefined ? start.time as TimeOfDay : "clock";
  const title = start.title || start.film;
  return {
    skipTitle: !title,
    skipFilm: !start.film,
    resume: title ? undefined : start.saved && true,
    warp: warp === undefined ? undefined : findPlace(warp, record),
    ...{ seed, yaw, mapDirections, selfTestSeconds },
    ...second !== undefined && { clock: SECONDS_A_DAY + second },
    ...readPartyAndBag(start, record),
    ...settingsFrom("forTapes"),
    ...pickSettings({ ...start, rung, time }),
    ...readSettings(set),
  };
}

/** The second of the day that `HH:MM` names, if it names one. */
export function secondOf(time: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(time) ?? [];
  return hours ? secondAt(+hours, +minutes) : undefined;
}

/** Storage in memory, which holds the start's save if it has one. */
export function storageFor({ saved }: Start): Storage {
  return memoryStorage(new Map(saved && [[FILES.save, saved]]));
}

/** A warning for a start that is allowed, since it makes a picture, but is no place to walk from. */
export function standingProblem(
  { map, cellX, cellY }: Place,
  record: Host["record"],
): string | undefined {
  const data = new GameData({ record });
  const layout = data.map(map);
  if (new Area(layout, data.tileset(layout.tileset)).isWalkable(cellX, cellY)) return;
  return `Note: ${layout.name}:${cellX},${cellY} is not a cell that can be walked on.`;
}

/** A warning for a zoom that the rung does not allow, and so draws in. */
export function zoomProblem({ zoom = 1, rung = 0 }: BootOptions): string | undefined {
  const reaches = ({ mostZoom }: typeof RUNGS[number]) => mostZoom >= zoom * ZOOM_STEPS;
  if (reaches(RUNGS[rung])) return;
  const { name, mostZoom } = RUNGS[rung];
  return `Note: the ${name} rung zooms out only to ${mostZoom / ZOOM_STEPS}, so that is shown. ` +
    `For ${zoom}, add --rung ${RUNGS.find(reaches)?.name}.`;
}

function findPlace(place: string, record: Host["record"]): Place {
  const [, typed, x, y] = /^\s*([\w -]+?)\s*:\s*(\d+)\s*,\s*(\d+)\s*$/.exec(place) ?? [];
  if (!typed) {
    throw new InputError(`${quoted(place)} is not a place. Write MAP:X,Y, as in PALLET_TOWN:5,6.`);
  }
  const name = typed.toUpperCase().replace(/[ -]/g, "_");
  const data = new GameData({ record });
  const map = data.find("map", name);
  if (map === undefined) {
    const similar = mostLike(name, mapNames(record)).join(", ");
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

function mapNames(record: Host["record"]): string[] {
  return Array.from({ length: MAP_IDS }, (_, id) => record(TABLES.maps, id))
    .flatMap((bytes) => bytes ? MapRecord.decode(bytes).name : []);
}
