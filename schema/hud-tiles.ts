/** Tiles of the UI that are no characters. The cartridge loads them over others; here each has a code. */
export const HUD_TILES = {
  /** `HpBarAndStatusGraphics`, which the cartridge loads 0x60 higher. */
  barStart: 0x02,
  /** The first of nine: a stretch of the bar with 0 to 8 pixels filled. */
  bar: 0x03,
  barEnd: 0x0c,
  to: 0x10,
  hp: 0x11,
  id: 0x13,
  number: 0x14,
  /** `BattleHudTiles1` to `3`. */
  barEndOnLine: 0x20,
  level: 0x21,
  leftTip: 0x22,
  upright: 0x23,
  leftCorner: 0x24,
  line: 0x26,
  rightCorner: 0x27,
  rightTip: 0x28,
  /** `PokeballTileGraphics`. */
  healthy: 0x29,
  ailing: 0x2a,
  fainted: 0x2b,
  vacant: 0x2c,
} as const;
