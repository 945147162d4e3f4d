/** `sHallOfFame`: the last fifty teams that won the League. No checksum covers them. */

import { AT } from "../../../schema/save/layout.ts";
import type { Creature } from "../party/creature.ts";
import { PARTY_SIZE } from "../party/player.ts";
import type { Progress } from "../progress.ts";
import { LIST_END, readNickname, writeName } from "./encodings.ts";

export const KEPT_TEAMS = 50;
const MOST_TEAMS = 255;
const MEMBER_BYTES = 16;
const TEAM_BYTES = PARTY_SIZE * MEMBER_BYTES;
const FIELD = { species: 0, level: 1, nickname: 2 };

export type HallOfFameMember = Pick<Creature, "species" | "level" | "nickname">;

export interface Team {
  /** Counts victories from 1. */
  readonly number: number;
  readonly members: readonly HallOfFameMember[];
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
    const at = start + slot * MEMBER_BYTES;
    image[at + FIELD.species] = species;
    image[at + FIELD.level] = level;
    writeName(image, at + FIELD.nickname, nickname);
  });
  if (party.length < PARTY_SIZE) image[start + party.length * MEMBER_BYTES] = LIST_END;
}

/** The oldest first. A cartridge writes over these bytes when it meets a glitch's picture. */
export function recordedTeams({ image, hallOfFameTeams }: Progress): Team[] {
  const kept = Math.min(hallOfFameTeams, KEPT_TEAMS);
  return Array.from({ length: kept }, (_, index) => {
    const members: HallOfFameMember[] = [];
    for (let at = teamAt(index); at < teamAt(index + 1); at += MEMBER_BYTES) {
      const [species, level] = [image[at + FIELD.species], image[at + FIELD.level]];
      if (species === LIST_END) break;
      members.push({ species, level, nickname: readNickname(image, at + FIELD.nickname) });
    }
    return { number: hallOfFameTeams - kept + index + 1, members };
  });
}
