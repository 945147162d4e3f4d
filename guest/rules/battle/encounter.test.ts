import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import {
  battleData,
  creature,
  id,
  is,
  somePlayer,
  withRolls,
} from "../../../tests/support/battle/scripted-battle.ts";
import type { Player } from "../party/player.ts";
import { type Ground, meetWildlife } from "./encounter.ts";

const { maps } = battleFixture();

function step(
  place: string,
  left: Ground,
  right: Ground,
  rolls: number[],
  player: Player = somePlayer(),
) {
  const map = maps.find(({ name }) => name === place)!.id;
  const met = withRolls(
    rolls,
    (rng) => meetWildlife(battleData, player, { map, left, right }, rng),
  );
  return typeof met === "object" ? [met.species, met.level] : met;
}

Deno.test("grass and water each have a rate and a list, and bare ground has neither", () => {
  is(step("LANE", "grass", "grass", [25]), undefined);
  is(step("LANE", "grass", "grass", [24, 50]), [id("species", "MOSS"), 2]);
  is(step("LANE", "water", "water", [4, 51]), [id("species", "NEWT"), 3]);
  is(step("LANE", "floor", "floor", []), undefined);
  is(step("TOWN", "grass", "grass", []), undefined);
});

Deno.test("in a cave any floor will do", () => {
  is(step("CAVE", "floor", "floor", [9, 255]), [id("species", "GRUB"), 11]);
});

Deno.test("a left-hand shore has the water's rate and the land's creatures", () => {
  is(step("LANE", "floor", "water", [5]), undefined);
  is(step("LANE", "floor", "water", [4, 0]), [id("species", "MOSS"), 2]);
});

Deno.test("a Repel keeps off those below the leader's level, until it wears off", () => {
  const player = { ...somePlayer(), party: [creature("NEWT", 3)], repelSteps: 3 };
  is(step("CAVE", "floor", "floor", [0, 0], player), undefined);
  is(step("CAVE", "floor", "floor", [0, 51], player), [id("species", "GRUB"), 3]);
  is(step("CAVE", "floor", "floor", [], player), "repelWoreOff");
});
