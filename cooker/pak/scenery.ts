import type { Section } from "../../schema/pak-file.ts";
import { PEOPLE_PAGE, UI_PAGE } from "../../schema/pak.ts";
import { type Page, pageSection } from "../art/page.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { fillBanks } from "./banks.ts";
import { type CookedMap, mapSection } from "./map-section.ts";

/**
 * The sections of pages, banks and maps. What the `joined` tilesets need streams in as the player
 * walks, so it is stored ready for use. The rest is loaded behind a door's fade, and is packed.
 */
export function scenerySections(
  maps: readonly CookedMap[],
  pages: readonly Page[],
  joined: ReadonlySet<StyledTileset>,
) {
  const { sections: banks, addresses } = fillBanks(maps);
  const page = new Set([UI_PAGE, PEOPLE_PAGE]);
  const streamed = { map: new Set(), blockset: new Set(), bank: new Set(), page };
  for (
    const { kind, id, instances } of maps.filter(({ instances }) => joined.has(instances[0].styled))
  ) {
    streamed[kind].add(id);
    for (const { placed } of instances) {
      for (const { piece } of placed) {
        streamed.page.add(piece.page.id);
        streamed.bank.add(addresses.get(piece)!.bank);
      }
    }
  }

  const stored = (ids: ReadonlySet<unknown>, section: Section) => (
    { ...section, packed: !ids.has(section.id) }
  );
  const sections = [
    ...pages.map((page) => stored(streamed.page, pageSection(page))),
    ...banks.map((bank) => stored(streamed.bank, bank)),
    ...maps.map((map) => stored(streamed[map.kind], mapSection(map, addresses))),
  ];
  return { sections, pieces: addresses.size };
}
