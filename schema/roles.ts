/**
 * The creatures that a cartridge's scripts name, which a randomiser may replace. Most are called
 * after who plays them on the plain cartridge. Append only.
 */
export const ROLES = [
  /** From the left of the professor's table. Yellow has only the first. */
  "starter1",
  "starter2",
  "starter3",
  /** Whom the professor shows in the introduction. */
  "specimen",
  /** Whom the lesson in catching is about. */
  "lesson",
  "magikarp",
  "eevee",
  "hitmonlee",
  "hitmonchan",
  "lapras",
  "omanyte",
  "kabuto",
  "aerodactyl",
  "route12Snorlax",
  "route16Snorlax",
  "ghost",
  /** As it is seen through the binoculars. */
  "articuno",
  /** Yellow's gifts. */
  "bulbasaur",
  "charmander",
  "squirtle",
] as const;
export type Role = typeof ROLES[number];
