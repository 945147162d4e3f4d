/** Each chapter's closing save, continued on the cartridge and compared with the guest there. */

import assert from "node:assert/strict";
import { HIGHEST_STAT, statsFrom } from "../../../guest/rules/party/stats.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import type { Game } from "../../support/test-game.ts";
import { CHAPTERS, closingSave } from "./chain.ts";
import type { CartridgeDriver } from "./cartridge-driver.ts";
import { perform } from "./compare-with-rom.ts";
import { OPENING } from "./kanto.ts";

interface Gate {
  /** Goes back to what the chapter finished, where nothing may happen again. */
  readonly finished: string;
  /** Goes through what the chapter opened. */
  readonly next: string;
}

/** Lines of tape, parted by semicolons. */
const GATES: Record<string, Gate> = {
  [OPENING]: {
    finished: "goto PEWTER_GYM; talk Brock",
    next: "goto ROUTE_3 5 9",
  },
  "mt-moon": {
    // A ledge bars the way back.
    finished: "expect event BEAT_MT_MOON_EXIT_SUPER_NERD; expect event GOT_HELIX_FOSSIL",
    next: "goto CERULEAN_CITY 20 6; expect event BEAT_CERULEAN_RIVAL",
  },
  "cerulean": {
    finished: "goto CERULEAN_CITY 20 6; goto ROUTE_24 10 15; goto CERULEAN_CITY 30 9",
    next: "goto VERMILION_DOCK",
  },
  "vermilion": {
    finished: "goto VERMILION_GYM 5 2; talk Surge; goto VERMILION_CITY 18 29; walk DOWN 2; read; " +
      "expect at VERMILION_CITY 18 29",
    next: "goto ROUTE_9 8 8",
  },
  "rock-tunnel": {
    finished: "expect item BICYCLE; goto ROCK_TUNNEL_1F 15 32",
    next: "goto CELADON_CITY",
  },
  "celadon": {
    finished: "goto CELADON_GYM 4 4; talk Erika; goto ROCKET_HIDEOUT_B1F",
    next: "goto CELADON_CITY; fly LAVENDER_TOWN; goto POKEMON_TOWER_6F 6 7; talk 6 8; " +
      "goto POKEMON_TOWER_7F; expect event BEAT_GHOST_MAROWAK",
  },
  "lavender": {
    finished: "goto POKEMON_TOWER_2F 15 5; goto MR_FUJIS_HOUSE; talk MrFujisHouseMrFujiText",
    next: "goto ROUTE_12 10 61; use POKE_FLUTE; goto ROUTE_12 10 63",
  },
  "cycling-road": {
    finished: "goto FUCHSIA_CITY; fly CELADON_CITY; goto ROUTE_16 26 10",
    next: "fly FUCHSIA_CITY; goto SAFARI_ZONE_GATE 4 3; walk UP 1; choose YES; " +
      "expect at SAFARI_ZONE_CENTER",
  },
  "fuchsia": {
    finished: "goto WARDENS_HOUSE; talk WardenText; goto FUCHSIA_GYM; talk Koga",
    next: "goto FUCHSIA_CITY; fly CELADON_CITY; goto SILPH_CO_1F",
  },
  "saffron": {
    finished: "goto SAFFRON_GYM; talk Sabrina; goto SILPH_CO_11F 6 13; talk President",
    next: "goto SAFFRON_CITY; fly PALLET_TOWN; goto CINNABAR_ISLAND",
  },
  "cinnabar": {
    // The key is in the PC, so the gym is locked again.
    finished: "expect event BEAT_BLAINE; expect event GOT_TM38; expect badges 7",
    next: "goto CINNABAR_ISLAND; fly VIRIDIAN_CITY; goto VIRIDIAN_GYM",
  },
  "seafoam": {
    finished: "goto VIRIDIAN_CITY; fly FUCHSIA_CITY; goto SEAFOAM_ISLANDS_B4F 6 2; " +
      "walk UP 1; expect at SEAFOAM_ISLANDS_B4F 6 1",
    next: "goto ROUTE_20; fly VIRIDIAN_CITY; goto VIRIDIAN_GYM 2 2; talk Giovanni; expect badges 8",
  },
  "earth-badge": {
    finished: "goto INDIGO_PLATEAU; fly VIRIDIAN_CITY; goto VIRIDIAN_GYM 2 1; goto ROUTE_23 8 134",
    next: "fly INDIGO_PLATEAU; goto LORELEIS_ROOM; talk Lorelei; goto BRUNOS_ROOM",
  },
  "league": {
    finished: "fly INDIGO_PLATEAU; goto INDIGO_PLATEAU_LOBBY; expect not event BEAT_LANCE",
    next: "goto INDIGO_PLATEAU; fly CERULEAN_CITY; goto CERULEAN_CAVE_1F",
  },
  "epilogue": {
    finished: "goto POWER_PLANT 4 9; goto CERULEAN_CAVE_B1F 27 13",
    next:
      "goto CERULEAN_CITY; fly INDIGO_PLATEAU; goto LORELEIS_ROOM; talk Lorelei; goto BRUNOS_ROOM",
  },
};

/** The cartridge's battles are skipped as won, so the guest's must be won too. */
function coach({ progress: { party: [leader] } }: Game): void {
  Object.assign(leader, { hp: HIGHEST_STAT, stats: statsFrom(() => HIGHEST_STAT) });
}

for (const chapter of CHAPTERS) {
  const name = `after ${chapter}, the cartridge leaves it finished and opens the next gate`;
  Deno.test(name, { sanitizeResources: false }, async () => {
    const { finished, next } = GATES[chapter];
    const alter = (driver: CartridgeDriver) => {
      const compare = driver.mark;
      driver.mark = (mark) => {
        if (mark === "finished") assert.deepEqual(driver.foes, [], "A battle was fought again");
        compare(mark);
      };
    };
    const lines = `${finished}; mark finished; ${next}`.replaceAll("; ", "\n");
    perform({ saved: await closingSave(chapter), alter, coach }, parseTape(lines, chapter));
  });
}
