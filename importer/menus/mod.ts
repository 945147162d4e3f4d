import type { Menus } from "../../schema/gen/menus.ts";
import { nameOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";
import { importFilm } from "./film.ts";
import { importSurfing } from "./surfing.ts";

const OUTDOOR_ENTRY_BYTES = 3;
const PARADE_LENGTH = 16;

/** `LoadTownMapEntry`: outdoor maps have an entry each, and indoor ones an entry for each run. */
function readPlace(rom: Rom, map: number): Omit<Menus["places"][number], "map"> {
  const outdoor = map * OUTDOOR_ENTRY_BYTES < rom.extent("ExternalMapEntries");
  const entry = rom.at(outdoor ? "ExternalMapEntries" : "InternalMapEntries");
  if (outdoor) entry.skip(map * OUTDOOR_ENTRY_BYTES);
  else while (map >= entry.byte()) entry.skip(OUTDOOR_ENTRY_BYTES);
  const square = entry.byte();
  const title = readString(rom, entry.pointer());
  return { column: (square & 15) + 2, row: (square >> 4) + 1, title };
}

export function importMenus(rom: Rom, maps: readonly { id: number; name: string }[]): Menus {
  const tour = rom.at("TownMapOrder").bytes(rom.extent("TownMapOrder"));
  return {
    places: maps.map(({ id, name }) => ({ map: name, ...readPlace(rom, id) })),
    tour: tour.map((id) => rom.names.of("maps", id)),
    film: importFilm(rom),
    ...rom.game === "yellow" ? { parade: ["PIKACHU"], surfing: importSurfing(rom) } : {
      parade: rom.at("TitleMons").bytes(PARADE_LENGTH).map((id) => nameOf("species", id)),
    },
  };
}
