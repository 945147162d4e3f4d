/** Cooks everything that is seen: maps, meshes, pages and palettes. */

import type { GameMap } from "../schema/gen/map.ts";
import type { Gen } from "../schema/gen/mod.ts";
import { InputError } from "../schema/input-error.ts";
import type { FullLook } from "../schema/look/mod.ts";
import type { Section } from "../schema/pak-file.ts";
import { Atlas } from "./art/atlas.ts";
import { pageSection } from "./art/page.ts";
import { cookGlyphs } from "./colour/glyphs.ts";
import { Palettes } from "./colour/palettes.ts";
import { cookPeople } from "./colour/people.ts";
import { remember } from "./content-key.ts";
import { Kit } from "./kit.ts";
import { cookBlockset, cookMaps } from "./maps.ts";
import { fillBanks } from "./pak/banks.ts";
import { type CookedMap, mapSection } from "./pak/map-section.ts";
import { PlotCooker } from "./plots.ts";
import { Strays } from "./report.ts";
import { Surveyor } from "./survey/mod.ts";
import { blocksetRegion, regions } from "./survey/region.ts";

export function cookDiorama(
  gen: Pick<Gen, "tilesets" | "maps" | "sprites" | "font">,
  look: FullLook,
) {
  const people = cookPeople(gen.sprites, look.people);
  const pages = [cookGlyphs(gen.font), people.page];
  const atlas = new Atlas(pages);
  const palettes = new Palettes(look);

  const kits = new Map<string, Kit>();
  const kitOf = ({ name, tileset: wanted }: GameMap) =>
    remember(kits, wanted, () => {
      const tileset = gen.tilesets.find((tileset) => tileset.name === wanted);
      if (!tileset) throw new InputError(`${name} uses the tileset ${wanted}, which is missing.`);
      if (!look.tilesets[wanted]) throw new InputError(`The look has nothing for ${wanted}.`);
      return new Kit(tileset, look.tilesets[wanted], atlas);
    });

  const strays = new Strays();
  const maps: CookedMap[] = [];
  // Tilesets that share their art are cooked together, and share their pages and pieces too.
  const families = Map.groupBy(
    regions(gen.maps, kitOf),
    ({ parcels }) => parcels[0].kit.tileset.tiles.join(),
  );
  const blocksets = new Set<Kit>();
  for (const family of families.values()) {
    const [surveyor, cooker] = [new Surveyor(), new PlotCooker(atlas)];
    for (const region of family) {
      const survey = surveyor.survey(region);
      strays.addMaps(survey);
      maps.push(...cookMaps(region, survey, cooker, palettes));
    }
    for (const { kit } of family.flatMap(({ parcels }) => parcels)) {
      if (blocksets.has(kit)) continue;
      blocksets.add(kit);
      const survey = surveyor.survey(blocksetRegion(kit));
      strays.addBlockset(survey);
      maps.push(cookBlockset(survey, cooker, palettes));
    }
    atlas.forget();
  }
  atlas.close();

  const banks = fillBanks(maps);
  const sections: Section[] = [
    palettes.section(),
    people.section,
    ...pages.map(pageSection),
    ...banks.sections,
    ...maps.map((map) => mapSection(map, banks.addresses)),
  ];
  return { sections, pieces: banks.addresses.size, unclassified: strays.all };
}
