/** The rules that a mod may change. Each hook is told what would happen without it. */

/** The cartridge's faults that a mod may mend. */
export const GLITCHES = [
  /** A move of full accuracy misses one time in 256. */
  "sureMisses",
  /** Focus Energy and Dire Hit quarter the odds of a critical hit. */
  "focusEnergy",
  /** A change of stage applies badges, burns and paralysis again, or drops them. */
  "stageChanges",
  /** Recover and Rest fail at 255 and 511 short of full health. */
  "failedHealing",
  /** One that is interrupted in Fly or Dig stays out of reach. */
  "lastingInvulnerability",
  /** Toxic's count multiplies Leech Seed and burns. */
  "toxicCount",
  /** Reflect and Light Screen take a high defence round to almost nothing. */
  "screenOverflow",
  /** A substitute can cost the last of its user's health. */
  "fatalSubstitute",
] as const;
export type Glitch = typeof GLITCHES[number];

interface RuleNames {
  readonly species: string;
  readonly move: string;
  readonly item: string;
}

export interface RuleHooks<N extends RuleNames = RuleNames> {
  /** Whether a TM or an HM is gone once it has taught its move. */
  isUsedUp?(machine: { item: N["item"]; move: N["move"] }, usual: boolean): boolean;
  /** Whether a move may make room for another. */
  canForget?(known: { move: N["move"] }, usual: boolean): boolean;
  /**
   * The points that one of the party gains from a foe, asked for each that has not fainted. `share`
   * is what it would gain by having fought. If it has not, `usual` is 0.
   */
  experience?(
    gainer: { species: N["species"]; level: number; share: number },
    usual: number,
  ): number;
  /** What an attack does, after types and luck. */
  damage?(
    attack: { move: N["move"]; user: N["species"]; target: N["species"]; isPlayers: boolean },
    usual: number,
  ): number;
}

export interface Rules<N extends RuleNames = RuleNames> extends RuleHooks<N> {
  readonly mends?: readonly Glitch[];
}
