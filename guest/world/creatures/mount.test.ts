import assert from "node:assert/strict";
import { itemFixture } from "../../../fixtures/item-fixture.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { teach } from "../../rules/party/moves.ts";

const records = recordsOf(itemFixture());

/** Both of the party know the move, and the second uses it. */
function using(move: string, warp: string) {
  const testGame = new TestGame(records, { warp, party: "SPRIGLET:9,NIPPER:9", follower: true });
  const { creatures: { mount }, data, progress, world: { player } } = testGame.game;
  progress.badges = 0xff;
  for (const member of progress.party) teach(data.battleData, member, 0, data.id("move", move));
  testGame.play("press START", "choose CREW", "choose NIPPER", `choose ${move}`);
  const pictures = progress.party.map(({ species }) => data.likeness(species, "front"));
  return { testGame, pictures, mount: mount.billboard, rider: player.billboard };
}

Deno.test("the player rides the creature that surfs, and leaves it in the water", () => {
  const { testGame, pictures, mount, rider } = using("SURF", "WICKHAVEN:12,9");
  testGame.play("read", "walk DOWN 1");
  assert.deepEqual([mount.sprite, mount.x, mount.y], [pictures[1], rider.x, rider.y]);
  assert.ok(mount.hop < 0 && rider.hop > 0);
  assert.equal(testGame.observation().follower, undefined);

  const continued = new TestGame(records, { saved: testGame.game.saves.toBytes() });
  continued.hold(0);
  assert.equal(continued.game.creatures.mount.billboard.sprite, pictures[0]);

  testGame.play("hold RIGHT 6");
  assert.ok(mount.sprite !== 0 && mount.x < rider.x);
  testGame.play("wait 40");
  assert.deepEqual([mount.sprite, rider.hop], [0, 0]);
  assert.ok(testGame.observation().follower);
});

Deno.test("the player rides the creature that flies, all the way up and down", () => {
  const { testGame, pictures, mount, rider } = using("FLY", "WICKHAVEN:10,1");
  testGame.play("press A");
  let highest = 0;
  while (!testGame.game.field.isAtRest) {
    testGame.hold(0);
    if (testGame.game.world.player.lift === 0) continue;
    assert.deepEqual([mount.sprite, mount.x, mount.y], [pictures[1], rider.x, rider.y]);
    assert.ok(rider.hop > mount.hop);
    highest = Math.max(highest, mount.hop);
  }
  assert.ok(highest > 80 && highest < 128, "the core takes a byte");
  assert.deepEqual([testGame.place, mount.sprite, rider.hop], ["WICKHAVEN:13,7", 0, 0]);
});
