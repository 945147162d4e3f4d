import assert from "node:assert/strict";
import { demoPack } from "../../../fixtures/demo/story/mod.ts";
import { surfingFixture } from "../../../fixtures/surfing-fixture.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { ScreenCheckingGame } from "../../../tests/support/screen-faults.ts";
import { playScript, recordsOf, type Start } from "../../../tests/support/test-game.ts";
import { playSurfingGame, screens, showHighScore } from "./mod.ts";
import { highScoreIn, setHighScore } from "./surfing/high-score.ts";

const records = Object.assign(recordsOf(surfingFixture()), { pack: { ...demoPack, screens } });
const boot = (start: Start = {}) => new ScreenCheckingGame(records, start, demoPack.story);

Deno.test("a pack's film and title take the place of the engine's", () => {
  const testGame = boot({ film: true });
  testGame.play("wait 5", "press A", "wait 1400");
  assert.equal(testGame.status().menu?.name, "title");
  testGame.play("press START", "wait 10");
  assert.equal(testGame.status().menu?.name, "main");
  const seen = ["filmFar", "filmBolt", "pikachu", "bubble", "fighters", "hero"]
    .map((view) => testGame.viewsSeen.has(view));
  assert.deepEqual(seen, [true, true, true, true, false, false]);
  assert.deepEqual([...testGame.faults], []);
});

Deno.test("the boxes print only what they hold, and the printer waits for B", () => {
  const testGame = boot({ warp: "CHANDLERY:5,3", party: "GULLET:6,DEWDAB:9" });
  testGame.play("press UP", "press A", "choose THE PENS", "choose COPY PEN", "wait 90");
  assert.equal(testGame.status().menu?.name, "boxPc");
  testGame.play("choose BOARD", "press A", "choose BOARD", "choose COPY PEN");
  testGame.play("wait 60", "press A", "wait 5");
  assert.match(testGame.screen, /gone fishing/);
  assert.equal(testGame.status().menu?.name, "printer");
  testGame.play("press B", "wait 60");
  assert.equal(testGame.status().menu?.name, "boxPc");
  assert.deepEqual([...testGame.faults], []);
});

Deno.test("a surfing game leaves a better total as the high score, and goes back to the field", () => {
  for (const best of [0, 9000]) {
    const testGame = boot();
    const { game } = testGame;
    game.rng.byte = () => 0;
    setHighScore(game.progress.image, best);
    playScript(game, playSurfingGame(game, false));
    testGame.play("wait 300", "press SELECT");
    while (!testGame.status().menu) testGame.hold(0);
    const total = Number(testGame.observation().texts.at(-1));
    assert.ok(total > 0);
    assert.equal(highScoreIn(game.progress.image), Math.max(best, total));
    testGame.play("press A", "wait 30", "expect mode field");
    playScript(game, showHighScore(game));
    testGame.play("wait 5");
    assert.match(testGame.screen, new RegExp(`${Math.max(best, total)} shells`));
    assert.deepEqual([...testGame.faults], []);
  }
});

Deno.test("SELECT ends a surfing game that may be left, with no score", () => {
  const testGame = boot();
  playScript(testGame.game, playSurfingGame(testGame.game, true));
  testGame.hold(0, 300);
  testGame.hold(BUTTONS.SELECT);
  testGame.play("wait 30", "expect mode field");
  assert.equal(highScoreIn(testGame.game.progress.image), 0);
  assert.deepEqual(testGame.game.display.screen.views, []);
});
