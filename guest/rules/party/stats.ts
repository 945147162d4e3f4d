/** From base stats, determinant values and stat experience to stats (`CalcStat`). */

export const STAT_NAMES = ["hp", "attack", "defense", "speed", "special"] as const;
export type StatName = typeof STAT_NAMES[number];

/** `hp` is the most that a creature can have. */
export type Stats = Record<StatName, number>;

export const HIGHEST_STAT = 999;

export function statsFrom(valueOf: (stat: StatName) => number): Stats {
  return {
    hp: valueOf("hp"),
    attack: valueOf("attack"),
    defense: valueOf("defense"),
    speed: valueOf("speed"),
    special: valueOf("special"),
  };
}

const DV_SHIFTS = { attack: 12, defense: 8, speed: 4, special: 0 };

/** One of the four nybbles of `dvs`. That of HP is made of the lowest bit of each. */
export function determinant(dvs: number, stat: StatName): number {
  if (stat !== "hp") return dvs >> DV_SHIFTS[stat] & 15;
  return dvs >> 9 & 8 | dvs >> 6 & 4 | dvs >> 3 & 2 | dvs & 1;
}

/** The square root, rounded up and at most 255. */
function effort(statExperience: number): number {
  let below = 0;
  for (let bit = 128; bit > 0; bit >>= 1) {
    if ((below + bit) * (below + bit) < statExperience) below += bit;
  }
  return Math.min(255, below + 1);
}

export function calculateStats(
  base: Stats,
  level: number,
  dvs: number,
  statExperience?: Stats,
): Stats {
  return statsFrom((stat) => {
    const trained = statExperience ? effort(statExperience[stat]) >> 2 : 0;
    const scaled = ((base[stat] + determinant(dvs, stat)) * 2 + trained) * level / 100 | 0;
    return Math.min(HIGHEST_STAT, scaled + (stat === "hp" ? level + 10 : 5));
  });
}
