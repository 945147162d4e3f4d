/** Bugs of the first releases that later ones mend. Append only. */
export const FIXES = [
  /** `DisplayPlayerBlackedOutText`: blacking out ends a game in the Safari Zone. */
  "safariBlackout",
  /** `TryDoWildEncounter`: whoever surfs meets what lives in the water, even along a shore. */
  "shoreEncounters",
] as const;
export type Fix = typeof FIXES[number];
