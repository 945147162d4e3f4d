/** The pictures of Yellow's title screen. */

import type { Picture } from "../../schema/gen/picture.ts";
import { WHITE_FOR_LIGHT, withObjects } from "../graphics/animated-objects.ts";
import { pictureOf, readTiles, TILE_BYTES } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";

const BLANK = "0".repeat(64);
/** Where `LoadYellowTitleScreenGFX` puts each sheet. */
const FIRST_TILES = {
  PokemonLogoGraphics: 0,
  TitlePikachuBGGraphics: 0x80,
  TitlePikachuOBGraphics: 0xf0,
  PokemonLogoCornerGraphics: 0xfd,
};
const NONE = -1;
/** The tiles that code places: under the bubble, and in a column at Pikachu's right. */
const BUBBLE_TAIL = [NONE, NONE, NONE, 0x64, 0x65, NONE, NONE];
const TAIL_TIP = [NONE, NONE, 0x96, 0x9d, 0xa7, 0xb1, NONE, NONE, NONE];
/** From an object's place to Pikachu's picture. */
const [EYES_EAST, EYES_SOUTH] = [-40, -80];
/** Open, half shut and shut. */
const EYES = [0, 4, 8];

export function yellowTitleSheets(rom: Rom): Record<string, Picture> {
  const tiles: string[] = [];
  for (const [label, first] of Object.entries(FIRST_TILES)) {
    readTiles(rom.at(label), rom.extent(label) / TILE_BYTES)
      .forEach((tile, index) => tiles[first + index] = tile);
  }
  const spelled = (codes: number[], width: number) =>
    pictureOf(codes.map((code) => tiles[code] ?? BLANK), width);
  const rows = rom.at("TitleScreenPikachuTilemap");
  const pikachu = spelled(TAIL_TIP.flatMap((last) => [...rows.bytes(12), last]), 13);

  function withEyes(shift: number): Picture {
    const from = rom.at("TitleScreenPikachuEyesOAMData");
    const eyes = from.times(8, () => (
      { y: from.byte(), x: from.byte(), tile: tiles[from.byte() + shift], attributes: from.byte() }
    ));
    return withObjects(pikachu, eyes, EYES_EAST, EYES_SOUTH, WHITE_FOR_LIGHT);
  }

  return {
    MenuLogo: spelled(rom.at("TitleScreenPokemonLogoTilemap").bytes(16 * 7), 16),
    TitleBubble: spelled(
      [...rom.at("TitleScreenPikaBubbleTilemap").bytes(7 * 4), ...BUBBLE_TAIL],
      7,
    ),
    ...Object.fromEntries(
      EYES.map((shift, index) => [`TitlePikachu${index + 1}`, withEyes(shift)]),
    ),
  };
}
