/** The pictures of Yellow's title screen. */

import type { Picture } from "../../schema/gen/picture.ts";
import { pictureOf, readTiles, TILE_BYTES } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";

const BLANK = "0".repeat(64);
const CORNER_TILE = 0xfd;

/** `LoadYellowTitleScreenGFX` and `TitleScreen_PlacePokemonLogo`. */
export function yellowTitleSheets(rom: Rom): Record<string, Picture> {
  const art = (label: string) => readTiles(rom.at(label), rom.extent(label) / TILE_BYTES);
  const [logo, corner] = [art("PokemonLogoGraphics"), art("PokemonLogoCornerGraphics")];
  const tiles = rom.at("TitleScreenPokemonLogoTilemap").bytes(16 * 7)
    .map((tile) => logo[tile] ?? corner[tile - CORNER_TILE] ?? BLANK);
  return { MenuLogo: pictureOf(tiles, 16), MenuVersion: pictureOf([BLANK], 1) };
}
