/** A game set up to stand just before a scene. */

import { teach } from "../../../guest/rules/party/moves.ts";
import type { CartridgeNames as Red } from "../../../games/red-blue/story/names.ts";
import type { CartridgeNames as Yellow } from "../../../games/yellow/story/names.ts";
import { EEVEE } from "../../../games/yellow/story/rival.ts";
import type { Badge } from "../../../guest/rules/party/player.ts";
import type { Game } from "../../support/test-game.ts";
import { isYellow } from "../pack.ts";
import { gen, Playthrough } from "./kanto.ts";

type Names = Red | Yellow;

export interface Setting {
  /** `MAP:X,Y`. */
  readonly warp?: string;
  /** A save to change, in place of a new game. */
  readonly saved?: Uint8Array;
  /** `SPECIES:LEVEL,…`. A new game has one creature that cannot lose. */
  readonly party?: string;
  /** Up to four moves for the last of the party, which should not be the one that fights. */
  readonly moves?: readonly string[];
  /** `ITEM:COUNT,…`. */
  readonly bag?: string;
  readonly money?: number;
  readonly badges?: readonly Badge[];
  readonly events?: readonly Names["event"][];
  readonly shown?: readonly Names["toggle"][];
  readonly hidden?: readonly Names["toggle"][];
  /** Anything else. */
  prepare?(game: Game): void;
}

export const CHAMPION = "BLASTOISE:100";

/** For the late trainers, who can outlast the moves that a creature comes with. It swims and pushes. */
export const ACE = {
  party: "MEWTWO:100",
  moves: ["PSYCHIC_M", "THUNDERBOLT", "SURF", "STRENGTH"],
} as const satisfies Setting;

/** The values of `wRivalStarter`. */
export const RIVAL_STARTERS = isYellow
  ? Object.values(EEVEE)
  : ["BULBASAUR", "CHARMANDER", "SQUIRTLE"].map((starter) =>
    gen.species.find(({ name }) => name === starter)!.id
  );

/** The save of a setting. A new game has the Pokédex, and the rival the first of his starters. */
export function saveFor(setting: Setting): Uint8Array {
  const { warp, saved, party = saved ? undefined : CHAMPION, bag } = setting;
  const { game } = new Playthrough({ warp, saved, party, bag }, new Map());
  const { scene, progress, data } = game;
  if (!saved) {
    scene.set("GOT_POKEDEX");
    progress.playerStarter = data.id("species", isYellow ? "PIKACHU" : "SQUIRTLE");
    progress.rivalStarter = RIVAL_STARTERS[0];
  }
  progress.money = setting.money ?? progress.money;
  setting.moves?.forEach((move, slot) => {
    teach(data.battleData, progress.party.at(-1)!, slot, data.id("move", move));
  });
  setting.badges?.forEach((badge) => scene.awardBadge(badge));
  setting.events?.forEach((event) => scene.set(event));
  setting.shown?.forEach((toggle) => scene.toggle(toggle, true));
  setting.hidden?.forEach((toggle) => scene.toggle(toggle, false));
  setting.prepare?.(game);
  return game.saves.toBytes().slice();
}

/** The guest alone, continued from a setting. */
export function playFrom(setting: Setting, seed = 0): Playthrough {
  return new Playthrough({ saved: saveFor(setting), seed });
}
