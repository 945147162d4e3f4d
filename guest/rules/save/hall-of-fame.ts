/** `sHallOfFame`: the last fifty teams that won the League. No checksum covers them. */

import { AT } from "../../../schema/save/layout.ts";
import type { Creature } from "../party/creature.ts";
import { PARTY_SIZE } from "../party/player.ts";
import type { Progress } from "../progress.ts";
import { LIST_END, readNickname, writeName } from "./encodings.ts";

export const KEPT_TEAMS = 50;
const MOST_TEAMS = 255;
const FAMER_BYTES = 16;
const TEAM_BYTES = PARTY_SIZE * FAMER_BYTES;
const FIELD = { species: 0, level: 1, nickname: 2 };

export type Famer = Pick<Creature, "species" | "level" | "nickname">;

export interface Team {
  /** Counts victories from 1. */
  readonly number: number;
  readonly famers: readonly Famer[];
}

const teamAt = (index: number) => AT.sHallOfFame + index * TEAM_BYTES;

/** `SaveHallOfFameTeams`: adds the party, and drops the oldest team if there is no room. */
export function recordTeam(progress: Progress): void {
  const { image, party } = progress;
  const count = progress.hallOfFameTeams = Math.min(progress.hallOfFameTeams + 1, MOST_TEAMS);
  if (count > KEPT_TEAMS) image.copyWithin(teamAt(0), teamAt(1), teamAt(KEPT_TEAMS));
  const start = teamAt(Math.min(count, KEPT_TEAMS) - 1);
  image.fill(0, start, start + TEAM_BYTES);
  party.forEach(({ species, level, nickname }, slot) => {
    const at = start + slot * FAMER_BYTES;
    image[at + FIELD.species] = species;
    image[at + FIELD.level] = level;
    writeName(image, at + FIELD.nickname, nickname);
  });
  if (party.length < PARTY_SIZE) image[start + party.length * FAMER_BYTES] = LIST_END;
}

/** The oldest first. A cartridge writes over these bytes when it meets a glitch's picture. */
export function recordedTeams({ image, hallOfFameTeams }: Progress): Team[] {
  const kept = Math.min(hallOfFameTeams, KEPT_TEAMS);
  return Array.from({ length: kept }, (_, index) => {
    const famers: Famer[] = [];
    for (let at = teamAt(index); at < teamAt(index + 1); at += FAMER_BYTES) {
      const [species, level] = [image[at + FIELD.species], image[at + FIELD.level]];
      if (species === LIST_END) break;
      famers.push({ species, level, nickname: readNickname(image, at + FIELD.nickname) });
    }
    return { number: hallOfFameTeams - kept + index + 1, famers };
  });
}
