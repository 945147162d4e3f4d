/** Cooks the `lighting` section, which every host reads, and `emitters`, which only the page does. */

import type { GameMap } from "../../schema/gen/map.ts";
import { BLOCK_PIXELS } from "../../schema/gen/picture.ts";
import { EMITTER_KINDS, LIGHT_STRUCTS, MOTES, SURFACE_KINDS } from "../../schema/light.ts";
import { holdsFor, type Mood } from "../../schema/look/light.ts";
import type { Section } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import type { Palettes } from "../colour/palettes.ts";
import { rgba } from "../colour/rgba.ts";
import type { CookedRegion } from "../pak/region-section.ts";
import type { TerrainMap } from "../terrain-map/mod.ts";
import type { PlacedMap } from "../terrain-map/region.ts";
import { type Emitter, Site } from "./emitter.ts";
import { Lights } from "./lights.ts";
import { airOver, shoresOn } from "./nature.ts";

const { LightingHeader, MoodEntry, SurfaceEntry, EmitterHeader, EmitterRun, EmitterEntry } =
  LIGHT_STRUCTS;

const isForThePage = ({ kind }: Emitter) =>
  EMITTER_KINDS.indexOf(kind) >= EMITTER_KINDS.indexOf("chimney");

interface LitRegion {
  readonly placedMaps: readonly PlacedMap[];
  readonly emitters: readonly Emitter[];
}

export class Lighting {
  readonly #moods = new Map<number, Mood>();
  readonly #regions: LitRegion[] = [];
  readonly #lights: Lights;

  constructor(
    maps: readonly GameMap[],
    moods: readonly Mood[],
    private readonly palettes: Palettes,
  ) {
    this.#lights = new Lights(palettes);
    for (const { id, name, tileset, outside, openAir } of maps.toSorted((a, b) => a.id - b.id)) {
      const own = moods.filter((mood) => holdsFor(mood, tileset, name));
      this.#moods.set(id, Object.assign({ outdoors: outside || openAir, shafts: 0 }, ...own));
    }
  }

  add(terrainMap: TerrainMap, { header, instances }: CookedRegion): void {
    const { placedMaps, widthBlocks } = terrainMap.grid.region;
    const rim = (widthBlocks - header.widthBlocks) / 2;
    const emitters: Emitter[] = [];
    instances.forEach((instance, index) => {
      const x = index % header.widthBlocks, y = index / header.widthBlocks | 0;
      const site = new Site(terrainMap, instance, rim + x, rim + y);
      const mood = this.#moods.get(instance.owner.map.id)!;
      const found = this.#lights.on(site).concat(shoresOn(site), airOver(site, mood));
      if (found.length > 0) emitters.push(...found);
    });
    this.#regions.push({ placedMaps, emitters: emitters.sort((a, b) => a.z - b.z) });
  }

  sections(): Section[] {
    const moods = Array.from(this.#moods, ([map, mood]) => {
      const { day = "#ffffff", night = day, haze, vignette, motes = "none" } = mood;
      return {
        map,
        outdoors: mood.outdoors ? 1 : 0,
        motes: MOTES.indexOf(motes),
        day: rgba(day),
        night: rgba(night),
        haze: haze ? rgba(...haze) : 0,
        vignette: vignette ? rgba(...vignette) : 0,
      };
    });
    const surfaces = this.palettes.surfaces.flatMap((surfaces, palette) =>
      Array.from(surfaces, ([texel, { colour, kind }]) => (
        { colour, palette, texel, kind: SURFACE_KINDS.indexOf(kind) }
      ))
    );
    const lighting = [
      LightingHeader.encode([{ moodCount: moods.length, surfaceCount: surfaces.length }]),
      MoodEntry.encode(moods),
      SurfaceEntry.encode(surfaces),
      ...this.#list((emitter) => !isForThePage(emitter)),
    ];
    const section = (kind: Section["kind"], parts: Uint8Array[]) => (
      { kind, id: 0, bytes: joinBytes(parts, ARRAY_ALIGNMENT), packed: true }
    );
    return [section("lighting", lighting), section("emitters", this.#list(isForThePage))];
  }

  #list(isWanted: (emitter: Emitter) => boolean): Uint8Array[] {
    const all: Emitter[] = [];
    const runs = this.#regions.flatMap(({ placedMaps, emitters }) => {
      const first = all.length;
      for (const emitter of emitters) if (isWanted(emitter)) all.push(emitter);
      return placedMaps.map(({ map, blockX, blockY }) => {
        const [x, z] = [blockX * BLOCK_PIXELS, blockY * BLOCK_PIXELS];
        return { first, count: all.length - first, map: map.id, x, z };
      });
    });
    return [
      EmitterHeader.encode([{ runCount: runs.length, emitterCount: all.length }]),
      EmitterRun.encode(runs.sort((a, b) => a.map - b.map)),
      EmitterEntry.encode(
        all.map((one) => ({ ...one, kind: EMITTER_KINDS.indexOf(one.kind), spare: 0 })),
      ),
    ];
  }
}
