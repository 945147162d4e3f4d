/** Items that restore or raise HP, health and PP. */

import type { Game } from "../game.ts";
import { chooseMove } from "../menu/learn-move.ts";
import type { PartyList } from "../menu/party-list.ts";
import type { Creature } from "../party/creature.ts";
import { administer, type Medicine } from "../party/medicine.ts";
import { mostPp } from "../party/moves.ts";
import type { Script } from "../script/script.ts";
import { onCreature, type Use } from "./use.ts";

/** A PP byte counts its PP Ups, to 3, in its two highest bits. */
const ONE_PP_UP = 0x40;
const MOST_PP_UPS = 3 * ONE_PP_UP;

export const remedy = (medicine: Medicine): Use => (game, item) =>
  onCreature(game, function* (creature, list, slot) {
    const move = medicine.kind === "ether"
      ? yield* whichMove(game, creature, "RestorePPWhichTechniqueText")
      : 0;
    if (move === undefined) return "again";
    if (yield* treat(game, list, slot, medicine, move)) item.spend();
  });

/** Gives medicine to one of the list, shows what it did, and says whether it was any use. */
export function* treat(
  game: Game,
  list: PartyList,
  slot: number,
  medicine: Medicine,
  moveSlot?: number,
): Script<boolean> {
  const { data, progress, scene, speaker, textBox } = game;
  const creature = progress.party[slot];
  const from = creature.hp;
  const result = administer(data.almanac, medicine, creature, moveSlot);
  if (!result) {
    yield* scene.say("ItemUseNoEffectText");
    return false;
  }
  yield* speaker.finish();
  speaker.play(result.restored === "hp" ? "SFX_HEAL_HP" : "SFX_HEAL_AILMENT");
  if (result.restored === "hp") yield* list.showHp(slot, from, creature.hp);
  if (result.restored !== "pp") list.draw();
  const values = { wNameBuffer: creature.nickname, wHPBarHPDifference: creature.hp - from };
  yield* scene.say(result.text, values);
  yield* textBox.finishReading();
  return true;
}

/** `ItemUsePPUp`. */
export const ppUp: Use = (game, item) =>
  onCreature(game, function* (creature) {
    const { scene, data: { almanac } } = game;
    while (true) {
      const slot = yield* whichMove(game, creature, "RaisePPWhichTechniqueText");
      if (slot === undefined) return "again";
      const values = { wStringBuffer: almanac.move(creature.moves[slot]).displayName };
      if (creature.pp[slot] >= MOST_PP_UPS || !almanac.hasMove(creature.moves[slot])) {
        yield* scene.say("PPMaxedOutText", values);
        continue;
      }
      const before = mostPp(almanac, creature, slot);
      creature.pp[slot] += ONE_PP_UP;
      creature.pp[slot] += mostPp(almanac, creature, slot) - before;
      item.spend();
      return yield* scene.say("PPIncreasedText", values);
    }
  });

function* whichMove(game: Game, { moves }: Creature, question: string): Script<number | undefined> {
  yield* game.scene.say(question);
  return yield* chooseMove(game, moves, "restore");
}
