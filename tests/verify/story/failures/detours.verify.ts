/** The story out of order, and saves in the midst of what the chapters play straight through. */

import { STATUS_FLAGS } from "../../../../guest/rules/progress.ts";
import { parseTape } from "../../../../headless/tape/mod.ts";
import { at, compareAcrossSaves, perform } from "../compare-with-rom.ts";
import { ACE, saveFor } from "../setting.ts";
import { LOSER } from "../failure-setups.ts";

const LEADERS = {
  Blaine: "CINNABAR_GYM:3,4",
  Sabrina: "SAFFRON_GYM:9,9",
  Koga: "FUCHSIA_GYM:4,9",
  Erika: "CELADON_GYM:4,4",
  Surge: "VERMILION_GYM:5,2",
  Misty: "CERULEAN_GYM:5,2",
  Brock: "PEWTER_GYM:4,2",
};

Deno.test("seven gyms in reverse open the eighth", { sanitizeResources: false }, () => {
  const play = (saved: Uint8Array, warp: string, lines: string) =>
    perform({ ...ACE, saved, warp }, parseTape(lines, warp)).game.saves.toBytes().slice();
  const saved = Object.entries(LEADERS).reduce(
    (saved, [leader, warp], won) => play(saved, warp, `talk ${leader}\nexpect badges ${won + 1}`),
    saveFor({}),
  );
  play(saved, "VIRIDIAN_CITY:31,8", "goto VIRIDIAN_GYM");
});

compareAcrossSaves(
  "a save between the collector and the fossils, and after",
  at("MT_MOON_B2F:13,9"),
  "walk UP 1",
  "talk Helix\nchoose YES",
  "talk SuperNerd\ngoto MT_MOON_B2F 12 6",
);

compareAcrossSaves(
  "the ship sails after a save aboard",
  at("VERMILION_CITY:18,29", { bag: "S_S_TICKET:1", events: ["GOT_HM01"] }),
  "walk DOWN 1",
  "goto VERMILION_DOCK",
  "goto SS_ANNE_1F",
  "walk UP 1\nread\nexpect event SS_ANNE_LEFT",
);

compareAcrossSaves(
  "saves between the poster's guard, its switch and the stairs",
  at("GAME_CORNER:9,6"),
  "talk Rocket",
  "talk Poster",
  "goto ROCKET_HIDEOUT_B1F",
);

compareAcrossSaves(
  "a save among the hideout's arrows",
  at("ROCKET_HIDEOUT_B2F:18,11", { prepare: ({ scene }) => scene.retireTrainers() }),
  "walk LEFT 1\nread\nexpect not at ROCKET_HIDEOUT_B2F 17 11",
  "goto ROCKET_HIDEOUT_B2F 24 18",
);

compareAcrossSaves(
  "a save among the last gym's arrows",
  at("VIRIDIAN_GYM:14,16", { prepare: ({ scene }) => scene.retireTrainers() }),
  "walk LEFT 1\nread\nexpect not at VIRIDIAN_GYM 13 16",
  "goto VIRIDIAN_GYM 2 2",
);

const LEAVE_LIFT = "goto CELADON_MART_ELEVATOR 1 3\nwalk DOWN 1";
compareAcrossSaves(
  "saves in a lift, before and after a floor is chosen",
  at("CELADON_MART_2F:1,2"),
  "goto CELADON_MART_ELEVATOR",
  `${LEAVE_LIFT}\nmark back\ngoto CELADON_MART_ELEVATOR\ntalk Elevator\nchoose 4F`,
  LEAVE_LIFT,
);

compareAcrossSaves(
  "saves between Mr. Fuji's captors",
  at("POKEMON_TOWER_7F:10,12", ACE),
  "goto POKEMON_TOWER_7F 10 11",
  "goto POKEMON_TOWER_7F 10 9",
  "talk MrFuji\nexpect event RESCUED_MR_FUJI",
);

compareAcrossSaves(
  "after a defeat and a save, the Elite Four start again",
  at("BRUNOS_ROOM:4,3", {
    ...LOSER,
    events: ["BEAT_LORELEIS_ROOM_TRAINER_0", "AUTOWALKED_INTO_LORELEIS_ROOM"],
    prepare({ progress, data }) {
      progress.healingMap = data.id("map", "INDIGO_PLATEAU");
      progress.statusFlags.set(STATUS_FLAGS.startedEliteFour, true);
    },
  }),
  "talk Bruno\nexpect at INDIGO_PLATEAU",
  "goto LORELEIS_ROOM\nexpect not event BEAT_LORELEIS_ROOM_TRAINER_0\nexpect at LORELEIS_ROOM 4 5",
);
