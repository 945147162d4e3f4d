import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Species } from "../../schema/gen/species.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { FilmRecord } from "../../schema/records/film.ts";
import { DexRecord, MenusRecord, PlaceRecord } from "../../schema/records/menus.ts";
import { SurfingRecord } from "../../schema/records/surfing.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { byName, type Directory, find, type RecordSource } from "./directory.ts";
import { cookText } from "./texts.ts";

export function cookMenus(gen: RecordSource, directory: Directory): GameRecord[] {
  const { species = [], menus: { places = [], tour = [], parade = [] } = {} } = gen;
  const { language } = gen.cartridge;
  const named = byName("species", species);
  const dexOrder = new Uint8Array(Math.max(0, ...species.map(({ dexNumber }) => dexNumber)));
  for (const { dexNumber, id } of species) dexOrder[dexNumber - 1] = id;
  const widthOf = (sheet: string) => (gen.sheets?.[sheet]?.widthTiles ?? 0) * TILE_PIXELS;
  const lists = MenusRecord.encode({
    versionWidth: widthOf("MenuVersion"),
    theEndWidth: widthOf("MenuTheEnd"),
    dexOrder,
    parade: Uint8Array.from(parade, (name) => find(named, "species", name, "the title").id),
    tour: Uint8Array.from(tour, (name) => directory.map(name, "the town map").id),
  });
  return [
    { table: TABLES.menus, id: 0, bytes: lists },
    ...places.map(({ map, column, row, title }) => ({
      table: TABLES.places,
      id: directory.map(map, "the town map").id,
      bytes: PlaceRecord.encode({ column, row, title: cookText(title, language) }),
    })),
    ...species.map(({ id, dex }) => ({
      table: TABLES.dex,
      id,
      bytes: DexRecord.encode({
        ...sizeOf(dex),
        genus: cookText(dex.genus, language),
        entry: cookText(dex.entry, language),
      }),
    })),
  ];
}

export function cookFilm({ menus }: RecordSource): GameRecord[] {
  if (!menus?.film) return [];
  const { leaps, waves } = menus.film;
  const bytes = FilmRecord.encode({
    steps: leaps.flatMap((steps, index) => steps.map((step) => ({ leap: index + 1, ...step }))),
    stars: waves.flatMap((edges, wave) => edges.map((x) => ({ wave, x }))),
  });
  return [{ table: TABLES.film, id: 0, bytes }];
}

export function cookSurfing({ menus }: RecordSource): GameRecord[] {
  if (!menus?.surfing) return [];
  const { sets, patterns } = menus.surfing;
  const bytes = SurfingRecord.encode({
    slices: sets.flatMap((slices, set) => slices.map((slice) => ({ set, ...slice }))),
    tiles: Uint8Array.from(patterns.flat()),
  });
  return [{ table: TABLES.surfing, id: 0, bytes }];
}

function sizeOf(dex: Species["dex"]) {
  return "feet" in dex
    ? { isMetric: 0, height: dex.feet * 12 + dex.inches, weight: dex.tenthPounds }
    : { isMetric: 1, height: dex.decimetres, weight: dex.hectograms };
}
