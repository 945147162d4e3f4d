/** Settings in which a scene goes badly. */

import { BAG_STACKS } from "../../../guest/rules/party/bag.ts";
import { boxed } from "../../../guest/rules/party/creature.ts";
import { BOX_SIZE, PARTY_SIZE } from "../../../guest/rules/party/player.ts";
import type { Game } from "../../support/test-game.ts";
import { gen } from "./kanto.ts";
import { CHAMPION } from "./setting.ts";

/** Nobody gives these away. */
const CLUTTER = gen.items.filter(({ price, name }) => price > 0 && !/^TM_|NUGGET|BALL/.test(name));

export const FULL_BAG = CLUTTER.slice(0, BAG_STACKS).map(({ name }) => `${name}:1`).join();
/** As full, with some of an item in its last place. */
export const fullBagWith = (stack: string) => FULL_BAG.replace(/[^,]*$/, stack);
/** The line of a tape that frees one place in it. */
export const MAKE_ROOM = `toss ${CLUTTER[0].name}`;

export const FULL_PARTY = Array(PARTY_SIZE).fill(CHAMPION).join();

export const LOSER = { party: "MAGIKARP:2", loses: true };

export function fillBox({ progress }: Game): void {
  while (progress.box.length < BOX_SIZE) progress.box.push(boxed(progress.party[0]));
}
