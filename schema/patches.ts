/** The changes to a cartridge's code that randomisers offer, and that the game follows. Append only. */
export const PATCHES = [
  /** `GainExperience`: the points depend on both levels, as in the fifth generation. */
  "scaledExperience",
  /** `MoveHitTest`: X Accuracy does nothing for moves that put to sleep, trap or fell at a blow. */
  "weakerXAccuracy",
  /** `CriticalHitTest`: the odds do not depend on Speed. */
  "flatCriticalRate",
  /** `PrintLetterDelay` does not wait. */
  "fastestText",
  /** `ItemUseBall`: every ball is as sure as a Master Ball. */
  "sureCatch",
  /** `ReadTrainer`: the champion's party keeps its own moves. */
  "plainChampion",
  /** `ItemUseEvoStone`: Yellow's Pikachu does not refuse a stone. */
  "pikachuEvolves",
  /** Yellow's Bulbasaur is given however happy Pikachu is. */
  "freeBulbasaur",
] as const;
export type Patch = typeof PATCHES[number];
