import type { Section } from "../../schema/pak-file.ts";
import { PEOPLE_PAGE, UI_PAGE } from "../../schema/pak.ts";
import { type Page, pageSection } from "../art/page.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { fillBanks } from "./banks.ts";
import { type CookedMap, mapSection } from "./map-section.ts";
import { allInstances, type CookedRegion, regionSection } from "./region-section.ts";

/**
 * The sections of pages, banks, regions and maps. What the `joined` tilesets need streams in from
 * the start, so it is stored ready for use. The rest is loaded behind a door's fade, and is packed.
 */
export function scenerySections(
  maps: readonly CookedMap[],
  regions: readonly CookedRegion[],
  pages: readonly Page[],
  joined: ReadonlySet<StyledTileset>,
) {
  const { sections: banks, addresses } = fillBanks(regions);
  const page = new Set([UI_PAGE, PEOPLE_PAGE]);
  const streamed = { region: new Set(), blockset: new Set(), bank: new Set(), page };
  for (const region of regions.filter(({ instances }) => joined.has(instances[0].owner.styled))) {
    streamed[region.kind].add(region.id);
    allInstances(region).forEach(({ placed }) => {
      for (const { piece } of placed) {
        streamed.page.add(piece.page.id);
        streamed.bank.add(addresses.get(piece)!.bank);
      }
    });
  }

  const stored = (ids: ReadonlySet<unknown>, section: Section) => (
    { ...section, packed: !ids.has(section.id) }
  );
  const sections = [
    ...pages.map((page) => stored(streamed.page, pageSection(page))),
    ...banks.map((bank) => stored(streamed.bank, bank)),
    ...regions.map((region) => stored(streamed[region.kind], regionSection(region, addresses))),
    ...maps.map(mapSection),
  ];
  return { sections, pieces: addresses.size };
}
