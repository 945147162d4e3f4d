import assert from "node:assert/strict";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { meetWild } from "../../../guest/world/encounters.ts";
import { sufferPoison } from "../../../guest/world/poison.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { TestGame } from "../../support/test-game.ts";
import { record } from "../menus/screens.ts";
import { cartridgeFacts, guestFacts } from "../save/facts.ts";
import { play, startBoth, testAgainstRom } from "./comparison.ts";

testAgainstRom("a Safari Game ends on the cartridge's step, with its words", {
  warp: "SAFARI_ZONE_CENTER:15,24",
  party: "MEW:50",
  prepare({ progress, scene }) {
    scene.set("IN_SAFARI_ZONE");
    Object.assign(progress, { safariSteps: 1, safariBalls: 30 });
  },
}, (screens) => {
  const { cartridge, guest } = screens;
  // The gate's own script would go on from there.
  cartridge.stub("SafariZoneGate_Script");
  assert.ok(cartridge.runUntil(["JoypadLowSensitivity"], { buttons: BUTTONS.UP }));
  cartridge.run(4);
  guest.play("walk UP 5");
  screens.awaitGuest();
  screens.compare("the last step");
  assert.equal(guest.game.world.player.cellY, cartridge.read("wYCoord"));
  play(screens, "A");
  assert.equal(guest.place, "SAFARI_ZONE_GATE:4,0");
});

Deno.test("throwing the last Safari Ball ends the game too", () => {
  const testGame = new TestGame(record, { warp: "SAFARI_ZONE_CENTER:14,24", party: "MEW:50" });
  const { game } = testGame;
  game.scene.set("IN_SAFARI_ZONE");
  Object.assign(game.progress, { safariSteps: 500, safariBalls: 1 });
  playScript(
    game,
    meetWild(game, { kind: "wild", species: game.data.id("species", "TAUROS"), level: 25 }),
  );
  for (let presses = 0; presses < 2000 && !game.scene.has("SAFARI_GAME_OVER"); presses++) {
    testGame.play("press A");
  }
  testGame.play("read");
  assert.deepEqual([testGame.place, game.progress.safariBalls], ["SAFARI_ZONE_GATE:4,0", 0]);
});

Deno.test("blacking out from poison leaves of the game what it does on the cartridge", () => {
  using screens = startBoth({
    warp: "SAFARI_ZONE_CENTER:14,24",
    party: "MEW:50",
    prepare({ progress, scene }) {
      scene.set("IN_SAFARI_ZONE");
      Object.assign(progress, { safariSteps: 500, safariBalls: 9 });
      Object.assign(progress.party[0], { hp: 1, status: STATUS.poison });
    },
  });
  const { cartridge, guest } = screens;
  cartridge.stub("PrintText");
  cartridge.stub("HoldTextDisplayOpen");
  cartridge.ask("DisplayPlayerBlackedOutText");
  playScript(guest.game, sufferPoison(guest.game));
  guest.play("read");
  const [ours, theirs] = [guestFacts(guest.game), cartridgeFacts(cartridge)];
  for (const fact of ["safariBalls", "safariSteps", "events"] as const) {
    assert.deepEqual(ours[fact], theirs[fact], fact);
  }
});
