/** The three rods. */

import { type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { FishingRecord } from "../../../schema/records/fishing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { updatePlayerSprite } from "../../world/travel.ts";
import { meetWild } from "../../world/encounters.ts";
import type { Rng } from "../../base/rng.ts";
import { delay, type Script } from "../../base/script.ts";
import { emote } from "../../world/emote.ts";
import type { FieldContext } from "../../world/context.ts";
import { announce, type HeldItem, notNow, type Use } from "./use.ts";
import { impress } from "../../rules/party/feelings.ts";

type Rod = "oldRod" | "goodRod" | "superRod";
type Fish = FishingRecord[Rod][number];

const CAST_TICKS = 90;
const PATIENCE_TICKS = 100;
const TUGS = 10;
const TUG_TICKS = 3;

/** `FishingRodOAM`, for each facing: the rod's pixels east, south and up of the player. */
const RODS = [[4, 8, -6], [4, -2, 7], [-8, 0, -4], [8, 0, -4]] as const;

export const rod = (kind: Rod): Use =>
  function* (game, item) {
    const { player, area } = game.world;
    const [aheadX, aheadY] = [
      player.cellX + STEP_X[player.facing],
      player.cellY + STEP_Y[player.facing],
    ];
    const facesWater = area.tileset.traits[game.world.tileAt(aheadX, aheadY)] & TRAITS.water;
    if (!facesWater || game.progress.travel === "surf") return yield* notNow(game);
    return fish(game, item, kind);
  };

/** `ItemUseGoodRod` and `ReadSuperRodData`. The Old Rod never fails. */
export function bite(kind: Rod, shoal: readonly Fish[], rng: Rng): Fish | undefined {
  if (kind === "oldRod" || shoal.length === 0) return shoal[0];
  while (true) {
    const roll = rng.byte();
    if (roll & 1) return;
    if ((roll >> 1 & 3) < shoal.length) return shoal[roll >> 1 & 3];
  }
}

/** `GenerateRandomFishingEncounter`: each slot has its share of 256, and then half of them bite. */
export function biteByChance(chances: Uint8Array, shoal: readonly Fish[], rng: Rng) {
  let roll = rng.byte();
  // A mod's shoal may be short.
  const fish = shoal[chances.findIndex((chance) => (roll -= chance) < 0) % shoal.length];
  return rng.byte() & 1 ? fish : undefined;
}

/** `FishingAnim`. */
function* fish(game: FieldContext, item: HeldItem, kind: Rod): Script {
  const { data, display, speech, textBox, world } = game;
  const { player } = world;
  const water = data.optional("fishing", world.area.map.id, FishingRecord);
  const shoal = water?.[kind] ?? [];
  const hooked = kind === "superRod" && shoal.length > 0 && water!.superRodChances.length > 0
    ? biteByChance(water!.superRodChances, shoal, game.rng)
    : bite(kind, shoal, game.rng);
  yield* announce(game, item);
  impress(data.battleData, game.progress, "fishing");
  textBox.markRead();
  yield* delay(CAST_TICKS);

  const pole = display.takeBillboard();
  const hold = (facing: Facing, tug: number) => {
    const [east, south, up] = RODS[facing];
    player.lift = tug;
    world.drawPlayer();
    pole.move(player.billboard.x + east, player.billboard.y + south, up + tug);
    pole.show(data.find("sprite", "FISHING_ROD") ?? 0, facing, 0);
  };
  player.sprite = data.find("sprite", "PLAYER_FISHING") ?? player.sprite;
  hold(player.facing, 0);
  yield* delay(PATIENCE_TICKS);
  for (let tug = 1; hooked && tug <= TUGS; tug++) {
    hold(player.facing, tug & 1);
    yield* delay(TUG_TICKS);
  }
  if (hooked) yield* emote(game, game.world.player, "shock");
  yield* speech.say(
    hooked ? "ItsABiteText" : shoal.length > 0 ? "NoNibbleText" : "NothingHereText",
  );
  textBox.dismiss();
  display.releaseBillboard(pole);
  updatePlayerSprite(game);
  if (hooked) yield* meetWild(game, { ...hooked, kind: "wild", style: "hooked" });
}
