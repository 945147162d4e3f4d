/** Cooks everything that is seen: maps, meshes, pages and palettes. */

import type { GameMap } from "../schema/gen/map.ts";
import type { Gen } from "../schema/gen/mod.ts";
import { InputError } from "../schema/input-error.ts";
import type { FullLook } from "../schema/look/mod.ts";
import type { Section } from "../schema/pak-file.ts";
import { Atlas } from "./art/atlas.ts";
import { cookGlyphs } from "./colour/glyphs.ts";
import { Palettes } from "./colour/palettes.ts";
import { cookPeople } from "./colour/people.ts";
import { remember } from "./remember.ts";
import { StyledTileset } from "./styled-tileset.ts";
import { Lighting } from "./light/mod.ts";
import { cookBlockset, cookMaps, cookRegion } from "./maps.ts";
import type { CookedMap } from "./pak/map-section.ts";
import type { CookedRegion } from "./pak/region-section.ts";
import { scenerySections } from "./pak/scenery.ts";
import { BlockCooker } from "./block-instances.ts";
import { UnclassifiedTiles } from "./report.ts";
import { RoomCloser } from "./rooms/mod.ts";
import { type TerrainMap, TerrainMapper } from "./terrain-map/mod.ts";
import { blocksetRegion, regions } from "./terrain-map/region.ts";

export function cookDiorama(
  gen: Pick<Gen, "tilesets" | "maps" | "sprites" | "font">,
  look: FullLook,
  onProgress?: (share: number) => void,
) {
  const people = cookPeople(gen.sprites, look.people);
  const pages = [cookGlyphs(gen.font), people.page];
  const atlas = new Atlas(pages);
  const palettes = new Palettes(look);
  const lighting = new Lighting(gen.maps, look.light.moods, palettes);

  const styledTilesets = new Map<string, StyledTileset>();
  const styledOf = ({ name, tileset: wanted }: GameMap) =>
    remember(styledTilesets, wanted, () => {
      const tileset = gen.tilesets.find((tileset) => tileset.name === wanted);
      if (!tileset) throw new InputError(`${name} uses the tileset ${wanted}, which is missing.`);
      if (!look.tilesets[wanted]) throw new InputError(`The look has nothing for ${wanted}.`);
      return new StyledTileset(tileset, look.tilesets[wanted], atlas);
    });

  const unclassifiedTiles = new UnclassifiedTiles();
  const maps: CookedMap[] = [];
  const cookedRegions: CookedRegion[] = [];
  // Tilesets that share their art are cooked together, and share their pages and pieces too.
  const families = Map.groupBy(
    regions(gen.maps, styledOf),
    ({ placedMaps }) => placedMaps[0].styled.tileset.tiles.join(),
  );
  const [cookedBlocksets, joined] = [new Set<StyledTileset>(), new Set<StyledTileset>()];
  const blocksIn = (maps: readonly GameMap[]) =>
    maps.reduce((sum, map) => sum + map.blocks.length, 0);
  let cookedBlocks = 0;
  for (const family of families.values()) {
    const [mapper, cooker] = [new TerrainMapper(), new BlockCooker(atlas)];
    const rooms = new RoomCloser(() => mapper.nextId());
    const blocksets = new Map<StyledTileset, TerrainMap>();
    const blocksetOf = (styled: StyledTileset) =>
      remember(blocksets, styled, () => {
        const blockset = mapper.build(blocksetRegion(styled));
        rooms.closeBlockset(blockset);
        return blockset;
      });
    for (const region of family) {
      const terrainMap = mapper.build(region);
      rooms.close(terrainMap);
      unclassifiedTiles.addMaps(terrainMap);
      if (region.placedMaps.length > 1) {
        for (const { styled } of region.placedMaps) joined.add(styled);
      }
      maps.push(...cookMaps(terrainMap, palettes));
      cookedRegions.push(cookRegion(terrainMap, blocksetOf, cooker, palettes));
      lighting.add(terrainMap, cookedRegions.at(-1)!);
      cookedBlocks += blocksIn(region.placedMaps.map(({ map }) => map));
      onProgress?.(cookedBlocks / blocksIn(gen.maps));
    }
    for (const { styled } of family.flatMap(({ placedMaps }) => placedMaps)) {
      if (cookedBlocksets.has(styled)) continue;
      cookedBlocksets.add(styled);
      unclassifiedTiles.addBlockset(blocksetOf(styled));
      cookedRegions.push(cookBlockset(blocksetOf(styled), cooker, palettes));
    }
    // What joined maps need is not packed, so nothing else is left on their last page.
    if (family.some(({ placedMaps }) => placedMaps.length > 1)) atlas.close();
    else atlas.forget();
  }
  atlas.close();

  const { sections: scenery, pieces } = scenerySections(maps, cookedRegions, pages, joined);
  const sections: Section[] = [
    palettes.section(),
    people.section,
    ...scenery,
    ...lighting.sections(),
  ];
  return { sections, pieces, unclassified: unclassifiedTiles.all };
}
