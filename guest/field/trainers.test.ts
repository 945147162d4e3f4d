import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { recordsOf, Trial } from "../../tasks/tape/trial.ts";

const records = recordsOf(demoGen());
const at = (warp: string, party?: string) => new Trial(records, { warp, party });
const birder = ({ game }: Trial) =>
  game.world.area.people.find(({ entry }) => entry.sightCells > 0)!;

Deno.test("a trainer who sees the player walks up, fights once, and then only talks", () => {
  const trial = at("GULL_WALK:5,12", "CINDERKIT:20");
  trial.play("walk UP 1", "wait 150");
  assert.deepEqual([birder(trial).cellX, trial.status().facing, trial.status().mode], [
    4,
    "left",
    "text",
  ]);
  trial.play("read");
  assert.equal(trial.game.progress.money, 3000 + 20 * 3);
  trial.play("wait 120", "press A", "wait 120");
  assert.equal(trial.textRow(14), "Tire a wild one");
});

Deno.test("a trainer sees no further than their range, nor to the side", () => {
  for (const cell of ["6,11", "5,12", "3,10"]) {
    const trial = at(`GULL_WALK:${cell}`, "CINDERKIT:20");
    trial.play("wait 200");
    assert.deepEqual([birder(trial).cellX, trial.status().mode], [3, "field"], cell);
  }
});

Deno.test("a trainer who wins is not counted as beaten", () => {
  const trial = at("GULL_WALK:5,11", "NIPPER:1");
  const { beatenEvent } = birder(trial).entry;
  trial.play("read");
  assert.match(trial.place, /^WICKHAVEN:/);
  assert.ok(!trial.game.scene.has(beatenEvent));
});

Deno.test("a player with no party is left alone, by trainers and in the grass", () => {
  const trial = at("GULL_WALK:5,11");
  trial.play("wait 100", "walk UP 1");
  assert.throws(() => trial.play("walk LEFT 1", "prowl LEFT"), /Nothing attacked/);
});

Deno.test("the two steps after a battle are safe, and the third need not be", () => {
  const trial = at("GULL_WALK:10,15", "CINDERKIT:20");
  trial.play("prowl RIGHT", "fight", "read");
  // The lowest roll meets something whenever one is made.
  trial.game.rng.byte = () => 0;
  const ways = trial.status().x === 10 ? ["RIGHT", "LEFT", "RIGHT"] : ["LEFT", "RIGHT", "LEFT"];
  const modes = ways.map((way) => (trial.play(`walk ${way} 1`), trial.status().mode));
  assert.deepEqual(modes, ["field", "field", "battle"]);
});
