/** What menus do to Pikachu, screen by screen, with its voice and its feelings. */

import assert from "node:assert/strict";
import { DOWN } from "../../../schema/records/facing.ts";
import { play, type Situation, testAgainstRom } from "../items/comparison.ts";
import type { Screens } from "../menus/screens.ts";
import { onlyIn } from "../pack.ts";
import { partnerIn } from "./memory.ts";

const HOME = "PALLET_TOWN:9,7";

/** Each run of buttons is followed by what it leaves the happiness, the mood and the impression at. */
function compare(name: string, situation: Situation, ...runs: string[]): void {
  testAgainstRom(name, { warp: HOME, ...situation }, (screens: Screens) => {
    // Nothing bites.
    screens.guest.game.rng.byte = () => 0;
    screens.cartridge.stub("Random", () => screens.cartridge.setRegister("a", 0));
    for (const [buttons, expected] of runs.map((run) => run.split(": "))) {
      play(screens, ...buttons.split(", "));
      for (
        const { happiness, mood, impression } of [
          screens.guest.game.progress.partner,
          partnerIn(screens.cartridge),
        ]
      ) {
        assert.equal(`${happiness} ${mood} ${impression}`, expected, `After ${buttons}`);
      }
    }
  });
}

onlyIn("yellow", "Pikachu in the menus", () => {
  compare(
    "medicine, a vitamin, a level and a machine please it, and it refuses the stone",
    {
      party: "PIKACHU:4",
      bag:
        "POTION:2,FRESH_WATER:2,CALCIUM:2,RARE_CANDY:2,TM_MEGA_PUNCH:2,THUNDER_STONE:2,TM_THUNDERBOLT:2",
    },
    "START DOWN A A A, A: 95 131 none",
    "DOWN A A, A: 95 131 none",
    "DOWN A A, A: 100 131 none",
    "DOWN A A, A, A: 103 138 none",
    "DOWN A A, A A: 104 148 none",
    "DOWN A A, A: 104 130 stone",
    "DOWN A A, A A: 105 133 move",
  );

  compare(
    "it speaks on its page, and Softboiled pleases it",
    {
      party: "CHANSEY:40,PIKACHU:30",
      prepare({ data, progress }) {
        progress.party[0].moves[1] = data.id("move", "SOFTBOILED");
        progress.party[1].hp = 1;
      },
    },
    "START A A A DOWN A: 95 131 none",
    "DOWN A A A A: 95 131 none",
  );

  compare("a rod leaves an impression", {
    warp: "PALLET_TOWN:5,13",
    facing: DOWN,
    party: "PIKACHU:5",
    bag: "SUPER_ROD:1",
  }, "START DOWN A A A: 90 129 fishing");

  compare(
    "it minds being stored, and will not be released",
    {
      warp: "VIRIDIAN_POKECENTER:13,4",
      party: "PIKACHU:5,ONIX:14",
    },
    "A, A, DOWN A A A: 87 98 none",
    "DOWN A A: 87 98 none",
    "UP UP A A A: 87 98 none",
  );

  compare("while it sleeps it cannot be chosen or stored", {
    warp: "PEWTER_POKECENTER:13,4",
    party: "PIKACHU:5,ONIX:14",
    prepare: ({ progress }) =>
      void Object.assign(progress.partner, { isOut: true, isStaying: true, cellX: 11, cellY: 5 }),
  }, "START A A, B, A, A, DOWN A A: 90 128 none");
});
