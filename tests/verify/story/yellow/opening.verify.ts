/** Yellow's first scenes, where they go otherwise than in its tour. */

import { EEVEE } from "../../../../games/yellow/story/rival.ts";
import { VIRIDIAN_STAGE } from "../../../../games/yellow/story/viridian.ts";
import type { Game } from "../../../support/test-game.ts";
import { onlyIn } from "../../pack.ts";
import { at, compareAcrossSaves, compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { CHAMPION } from "../setting.ts";

function beforeAnyStarter({ progress, scene }: Game): void {
  progress.party.pop();
  progress.dexOwned.fill(0);
  progress.playerStarter = progress.rivalStarter = 0;
  scene.set("GOT_POKEDEX", false);
}

const atStage = (stage: number): Comparison => (
  { prepare: ({ scene }) => void (scene.stage = stage) }
);

onlyIn("yellow", "Pikachu, Eevee and the old man", () => {
  for (const x of [10, 11]) {
    compareAcrossSaves(
      `the professor catches Pikachu at ${x}, and the rival takes Eevee`,
      at(`PALLET_TOWN:${x},1`, { prepare: beforeAnyStarter }),
      "walk UP 1\nread\nexpect at OAKS_LAB 5 3",
      "talk Eevee\nchoose NO\nexpect party PIKACHU",
      "talk Oak1\ntalk Rival",
    );
  }

  compareWithRom(
    "Eevee's ball is tried from behind the table, by a player with a Blastoise",
    at("OAKS_LAB:7,2", {
      events: ["OAK_ASKED_TO_CHOOSE_MON"],
      shown: ["OAKS_LAB_OAK_1"],
      prepare({ scene }) {
        scene.stage = 6;
        scene.set("GOT_POKEDEX", false);
      },
    }),
    "talk Eevee\npress B\nread\nexpect at OAKS_LAB 6 2\ntalk Oak1",
  );

  for (const [fate, starter] of Object.entries(EEVEE)) {
    compareWithRom(
      `beating the rival on Route 22, when his Eevee is to be ${fate}`,
      at("ROUTE_22:30,5", {
        events: ["1ST_ROUTE22_RIVAL_BATTLE", "ROUTE22_RIVAL_WANTS_BATTLE"],
        shown: ["ROUTE_22_RIVAL_1"],
        prepare: ({ progress }) => void (progress.rivalStarter = starter),
      }),
      "walk LEFT 1\nread\nexpect event BEAT_ROUTE22_RIVAL_1ST_BATTLE",
    );
  }

  for (const meeting of ["goto VIRIDIAN_CITY 19 9", "talk OldMan2"]) {
    compareAcrossSaves(
      `after "${meeting}" the old man fails, goes for more balls, and tries again`,
      at("VIRIDIAN_CITY:18,10", {
        shown: ["OLD_MAN_2"],
        hidden: ["LYING_OLD_MAN"],
        prepare({ scene }) {
          scene.stage = VIRIDIAN_STAGE.lessonDue;
          scene.setStageOf("VIRIDIAN_MART", 2);
        },
      }),
      `${meeting}\nexpect event COMPLETED_CATCH_TRAINING`,
      "goto VIRIDIAN_MART",
      "goto VIRIDIAN_CITY 18 7\ntalk OldManText\nchoose NO\ntalk OldManText\nchoose YES",
    );
  }

  compareWithRom(
    "the locked gym counts the old man as passed",
    at("VIRIDIAN_CITY:31,8", atStage(VIRIDIAN_STAGE.barred)),
    "walk RIGHT 1\nread\ngoto VIRIDIAN_CITY 19 9\nexpect at VIRIDIAN_CITY 19 9",
  );

  compareWithRom(
    "the guide in Brock's gym warns a player with Pikachu",
    at("PEWTER_GYM:7,11", { party: `${CHAMPION},PIKACHU:5` }),
    "talk Guide\nchoose YES\ntalk Guide\nchoose NO",
  );
});
