/** What later releases change in the code of the first, mostly to mend bugs. Append only. */
export const FIXES = [
  /** `DisplayPlayerBlackedOutText`: blacking out ends a game in the Safari Zone. */
  "safariBlackout",
  /** `TryDoWildEncounter`: whoever surfs meets what lives in the water, even along a shore. */
  "shoreEncounters",
  /** `Audio2_IsCry`: under the low-health alarm, any effect takes the pitch and tempo of a cry. */
  "alarmShiftsEffects",
] as const;
export type Fix = typeof FIXES[number];
