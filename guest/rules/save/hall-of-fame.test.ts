import assert from "node:assert/strict";
import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import { AT } from "../../../schema/save/layout.ts";
import { fillLateGame } from "../../../tests/support/saves/late-game.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { KEPT_TEAMS, recordedTeams, recordTeam } from "./hall-of-fame.ts";

const records = recordsOf(battleFixture());

function contender() {
  const { game } = new TestGame(records, { warp: "TOWN:4,4" });
  fillLateGame(game, 0);
  game.progress.hallOfFameTeams = 0;
  return game;
}

Deno.test("a team is recorded as it stood, and outlasts a save", () => {
  const { progress, saves } = contender();
  const members = progress.party.map(({ species, level, nickname }) => ({
    species,
    level,
    nickname,
  }));
  recordTeam(progress);
  progress.party.length = 1;
  recordTeam(progress);
  const { game } = new TestGame(records, { saved: saves.toBytes() });
  assert.deepEqual(recordedTeams(game.progress), [
    { number: 1, members },
    { number: 2, members: members.slice(0, 1) },
  ]);
});

Deno.test("the oldest team makes room, and the count stops at 255", () => {
  const { progress } = contender();
  for (let win = 1; win <= KEPT_TEAMS + 2; win++) {
    progress.party[0].level = win;
    recordTeam(progress);
  }
  const teams = recordedTeams(progress);
  assert.deepEqual([teams.length, teams[0].number], [KEPT_TEAMS, 3]);
  assert.ok(teams.every(({ number, members }) => members[0].level === number));
  progress.hallOfFameTeams = 255;
  recordTeam(progress);
  assert.equal(progress.hallOfFameTeams, 255);
});

Deno.test("an entry that is no species is kept as a placeholder", () => {
  const { progress } = contender();
  recordTeam(progress);
  progress.image[AT.sHallOfFame] = 0xfe;
  assert.equal(recordedTeams(progress)[0].members[0].species, 0xfe);
});
