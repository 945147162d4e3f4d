/** `TryApplyPikachuMovementData`: Pikachu gets out of the way of someone who is about to pass. */

import type { Path } from "../../../../guest/script/mod.ts";
import type { Direction } from "../../../../schema/records/facing.ts";
import { RIVAL } from "../../../red-blue/story/pallet/lab-cast.ts";
import type { Scene, Script } from "../map-script.ts";
import { type Addition, beforeWalks } from "./additions.ts";

/** Only if it is on that side of the player. */
export function* makeWay(
  { partner }: Scene,
  side: Direction,
  path: Path,
  facing: Direction,
): Script {
  if (partner.side !== side) return;
  yield* partner.walk(path);
  partner.face(facing);
}

const fromRightToBelow = (scene: Scene) => makeWay(scene, "right", ["down", "left"], "right");
const fromBelowToRight = (scene: Scene) => makeWay(scene, "down", ["right", "up"], "down");

const on = (map: Addition[0], first: Parameters<typeof beforeWalks>[1]): Addition => [
  map,
  (script) => beforeWalks(script, first),
];

const BELOW_OAK_ROW = 3;

export const makingWay: readonly Addition[] = [
  on("OAKS_LAB", function* (scene, who) {
    if (who !== RIVAL) return;
    if (scene.cellY === BELOW_OAK_ROW) yield* makeWay(scene, "left", ["down", "right"], "up");
    else yield* makeWay(scene, "down", ["left", "up"], "right");
  }),
  on("VIRIDIAN_CITY", function* (scene, who) {
    if (who === "ViridianCityOldMan2Text" && scene.cellX !== 19) yield* fromRightToBelow(scene);
  }),
  // Onto the place of the fossil that has been taken.
  on("MT_MOON_B2F", function* (scene, who) {
    const { partner } = scene;
    const isInTheWay = scene.playerAt(12, 7) && partner.side === "right" ||
      scene.playerAt(13, 7) && partner.side === "left";
    if (who !== "MtMoonB2FSuperNerdText" || !isInTheWay) return;
    partner.face("down");
    yield* partner.hop(partner.side === "right" ? -1 : 1, -1);
  }),
  on("POKEMON_TOWER_2F", function* (scene) {
    if (!scene.has("POKEMON_TOWER_RIVAL_ON_LEFT")) yield* fromRightToBelow(scene);
  }),
  on("GAME_CORNER", function* (scene) {
    if (scene.cellY !== 6 && scene.cellX !== 8) yield* fromBelowToRight(scene);
  }),
  on(
    "CINNABAR_GYM",
    (scene, who) =>
      who === "CinnabarGymSuperNerd3" ? fromBelowToRight(scene) : fromRightToBelow(scene),
  ),
];
