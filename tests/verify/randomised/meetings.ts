/** Plays the scenes whose creatures a script names, and says whom the player met or was given. */

import { playLines } from "../../../headless/tape/lines.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import type { Role } from "../../../schema/roles.ts";
import type { Game, Start, TestGame } from "../../support/test-game.ts";
import { isYellow } from "../pack.ts";
import type { Image } from "./seeds.ts";

export interface Met {
  readonly species: number;
  readonly level: number;
}

interface Meeting extends Start {
  readonly lines: string;
  prepare?(game: Game): void;
}

const NO_NICKNAME = "choose NO";

const starter = (ball: string): Meeting => ({
  warp: "PALLET_TOWN:10,2",
  party: undefined,
  lines: `goto PALLET_TOWN 10 1\ntalk ${ball}\nchoose YES\n${NO_NICKNAME}`,
});

const dojo = (ball: string): Meeting => ({
  warp: "FIGHTING_DOJO:4,2",
  prepare: ({ scene }) => scene.set("BEAT_KARATE_MASTER"),
  lines: `talk ${ball}\nchoose YES\n${NO_NICKNAME}`,
});

const fossil = (item: string): Meeting => ({
  warp: "CINNABAR_LAB_FOSSIL_ROOM:2,6",
  bag: `${item}:1`,
  prepare: ({ scene }) => scene.setLastMap("CINNABAR_ISLAND"),
  lines: `talk Scientist1\nchoose ${item}\nchoose YES
    goto CINNABAR_ISLAND\ngoto CINNABAR_LAB_FOSSIL_ROOM\ntalk Scientist1\n${NO_NICKNAME}`,
});

const sleeper = (warp: string): Meeting => ({ warp, bag: "POKE_FLUTE:1", lines: "use POKE_FLUTE" });

export const MEETINGS: Partial<Record<Role, Meeting>> = {
  starter1: isYellow
    ? { ...starter(""), lines: `goto PALLET_TOWN 10 0\ntalk Eevee\n${NO_NICKNAME}` }
    : starter("Charmander"),
  starter2: starter("Squirtle"),
  starter3: starter("Bulbasaur"),
  magikarp: { warp: "MT_MOON_POKECENTER:10,5", lines: `talk Salesman\nchoose YES\n${NO_NICKNAME}` },
  bulbasaur: {
    warp: "CERULEAN_MELANIES_HOUSE:2,6",
    // The patch alone must persuade her, where there is one.
    prepare: ({ progress, data }) =>
      progress.partner.happiness = data.hasPatch("freeBulbasaur") ? 0 : 255,
    lines: `talk MelanieText\nchoose YES\n${NO_NICKNAME}`,
  },
  charmander: { warp: "ROUTE_24:6,6", lines: `talk CooltrainerM4\nchoose YES\n${NO_NICKNAME}` },
  squirtle: {
    warp: "VERMILION_CITY:19,16",
    prepare: ({ scene }) => scene.awardBadge("thunder"),
    lines: `talk OfficerJenny\nchoose YES\n${NO_NICKNAME}`,
  },
  eevee: { warp: "CELADON_MANSION_ROOF_HOUSE:4,4", lines: `talk Eevee\n${NO_NICKNAME}` },
  hitmonlee: dojo("Hitmonlee"),
  hitmonchan: dojo("Hitmonchan"),
  lapras: { warp: "SILPH_CO_7F:1,4", lines: `talk WorkerM1\n${NO_NICKNAME}` },
  omanyte: fossil("HELIX_FOSSIL"),
  kabuto: fossil("DOME_FOSSIL"),
  aerodactyl: fossil("OLD_AMBER"),
  route12Snorlax: sleeper("ROUTE_12:10,61"),
  route16Snorlax: sleeper("ROUTE_16:27,10"),
  ghost: { warp: "POKEMON_TOWER_6F:11,16", bag: "SILPH_SCOPE:1", lines: "walk LEFT 1\nread" },
};

/** Ends a tape that has shown what it was played for. */
class Seen {
  constructor(readonly met: Met) {}
}

/** The first to join the party, or else to be fought in earnest. */
function watch(testGame: TestGame, lines: string): Met {
  const { progress: { party }, field } = testGame.game;
  const [before, hold] = [party.length, testGame.hold.bind(testGame)];
  testGame.hold = (buttons, ticks) => {
    hold(buttons, ticks);
    const opponent = field.battle?.opponent;
    const met = testGame.game.progress.party[before] ??
      (opponent?.kind === "wild" && !opponent.style ? opponent : undefined);
    if (met) throw new Seen({ species: met.species, level: met.level });
  };
  try {
    playLines(parseTape(lines, "the meeting"), testGame);
  } catch (error) {
    if (error instanceof Seen) return error.met;
    throw error;
  }
  throw new Error(`Nobody was met by: ${lines}`);
}

export function meet(image: Image, role: Role): Met {
  const { lines, prepare, ...start } = MEETINGS[role]!;
  const testGame = image.play({ party: "MEWTWO:100", ...start });
  prepare?.(testGame.game);
  return watch(testGame, lines);
}
