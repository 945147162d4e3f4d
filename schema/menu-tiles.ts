/**
 * Tiles that only menus use. The cartridge loads each screen's own over its font; here they all have
 * codes below the font's, so that two screens can show at once.
 */
export const MENU_TILES = {
  feet: 0x30,
  inches: 0x31,
  /** The frame of a Pokédex entry. */
  dexTopLeft: 0x33,
  dexTop: 0x34,
  dexTopRight: 0x35,
  dexLeft: 0x36,
  dexRight: 0x37,
  dexRuleLeft: 0x38,
  dexRuleStud: 0x39,
  dexRuleRight: 0x3a,
  dexRule: 0x3b,
  dexBottomLeft: 0x3c,
  dexBottomRight: 0x3e,
  dexBottom: 0x3f,
  /** The line beside the Pokédex's list. */
  dexSpineStud: 0x40,
  dexSpine: 0x41,
  owned: 0x42,
  /** The frames of the trainer card. */
  cardBottom: 0x43,
  cardRight: 0x44,
  cardTopLeft: 0x45,
  cardTop: 0x46,
  cardTopRight: 0x47,
  cardLeft: 0x48,
  cardBottomLeft: 0x49,
  cardBottomRight: 0x4a,
  cardBacking: 0x4b,
  /** The first of eight. */
  badgeNumber: 0x4c,
  bullet: 0x54,
  boldP: 0x55,
  underscore: 0x56,
  raisedUnderscore: 0x57,
  end: 0x58,
  upArrow: 0x59,
} as const;
export type MenuTile = keyof typeof MENU_TILES;

export const BADGE_COUNT = 8;
