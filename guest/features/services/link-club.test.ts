import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { playScript } from "../../world/script-state.ts";
import { visitLinkClub } from "./link-club.ts";

const gen = demoGen();
gen.species.find(({ name }) => name === "SPRIGLET")!.evolutions = [{ by: "trade", into: "GLOWL" }];
const records = recordsOf(gen);

const VISITS = [
  { tradeEvolution: false, answers: [], after: "SPRIGLET CINDERKIT SPRIGLET" },
  { tradeEvolution: true, answers: ["NO", "YES"], after: "SPRIGLET CINDERKIT GLOWL" },
];

for (const { tradeEvolution, answers, after } of VISITS) {
  Deno.test(`with TRADE EVO ${tradeEvolution ? "on" : "off"}, the club leaves ${after}`, () => {
    const testGame = new TestGame(records, { party: "SPRIGLET:5,CINDERKIT:5,SPRIGLET:5" });
    const { game } = testGame;
    assert.equal(game.settings.tradeEvolution, false);
    game.settings.tradeEvolution = tradeEvolution;
    playScript(game, visitLinkClub(game, game.data.id("text", "StartMenuExitText")));
    testGame.play("read", ...answers.map((answer) => `choose ${answer}`), "expect mode field");
    const names = game.progress.party.map(({ species }) =>
      game.data.battleData.species(species).name
    );
    assert.equal(names.join(" "), after);
  });
}
