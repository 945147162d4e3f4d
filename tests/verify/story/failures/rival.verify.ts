/** Each of the rival's battles, lost, with each starter. */

import assert from "node:assert/strict";
import { parseTape } from "../../../../headless/tape/mod.ts";
import { isYellow } from "../../pack.ts";
import { at, type Comparison, perform } from "../compare-with-rom.ts";
import { LOSER } from "../failure-setups.ts";
import { RIVAL_STARTERS } from "../setting.ts";

/** In Yellow his party follows his Eevee's fate only from this meeting on. */
const FIRST_TO_VARY = isYellow ? 4 : 0;

const atStage = (stage: number): Comparison => (
  { prepare: ({ scene }) => void (scene.stage = stage) }
);
const onRoute22 = (nth: "1ST" | "2ND", rival: 1 | 2) =>
  at("ROUTE_22:30,5", {
    events: [`${nth}_ROUTE22_RIVAL_BATTLE`, "ROUTE22_RIVAL_WANTS_BATTLE"],
    shown: [`ROUTE_22_RIVAL_${rival}`],
  });

const MEETINGS: [Comparison, lines: string, wakesAt?: string][] = [
  [at("OAKS_LAB:5,5", atStage(isYellow ? 12 : 10)), "walk DOWN 1", "OAKS_LAB"],
  [onRoute22("1ST", 1), "walk LEFT 1"],
  [at("CERULEAN_CITY:20,7"), "walk UP 1"],
  [at("SS_ANNE_2F:37,9"), "walk UP 1"],
  [at("POKEMON_TOWER_2F:16,5"), "walk LEFT 1"],
  [at("SILPH_CO_7F:4,3"), "walk LEFT 1"],
  [onRoute22("2ND", 2), "walk LEFT 1"],
  [at("CHAMPIONS_ROOM:3,7", atStage(1)), ""],
];

MEETINGS.forEach(([meeting, lines, wakesAt = "PALLET_TOWN"], index) => {
  const name = `the rival's battle ${index + 1}, at ${meeting.warp}, is lost to each starter`;
  Deno.test({ name, sanitizeResources: false }, () => {
    const tape = parseTape(`${lines}\nread\nexpect at ${wakesAt}`, name);
    const foes = RIVAL_STARTERS.flatMap((starter) => {
      const prepare: Comparison["prepare"] = (game) => {
        meeting.prepare?.(game);
        game.progress.rivalStarter = starter;
      };
      return perform({ ...meeting, ...LOSER, prepare }, tape).foes;
    });
    assert.equal(new Set(foes).size, index < FIRST_TO_VARY ? 1 : RIVAL_STARTERS.length);
  });
});
