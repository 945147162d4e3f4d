/** Items that restore or raise HP, health and PP. */

import { chooseMove } from "../../ui/menu/move-list.ts";
import type { PartyList } from "../../ui/menu/party-list.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { administer, type Medicine } from "../../rules/party/medicine.ts";
import { mostPp } from "../../rules/party/moves.ts";
import type { Script } from "../../base/script.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { onCreature, type Use } from "./use.ts";
import { feelMedicine } from "../../rules/party/feelings.ts";

/** A PP byte counts its PP Ups, to 3, in its two highest bits. */
const ONE_PP_UP = 0x40;
const MOST_PP_UPS = 3 * ONE_PP_UP;

export const remedy = (medicine: Medicine): Use => (game, item) =>
  onCreature(game, function* (creature, list, slot) {
    const move = medicine.kind === "ether"
      ? yield* whichMove(game, creature, "RestorePPWhichTechniqueText")
      : 0;
    if (move === undefined) return "again";
    feelMedicine(game.data.battleData, game.progress, creature, item.id);
    if (yield* treat(game, list, slot, medicine, move)) item.spend();
  });

/** Gives medicine to one of the list, shows what it did, and says whether it was any use. */
export function* treat(
  game: SpeechContext,
  list: PartyList,
  slot: number,
  medicine: Medicine,
  moveSlot?: number,
): Script<boolean> {
  const { data, progress, speech, speaker, textBox } = game;
  const creature = progress.party[slot];
  const from = creature.hp;
  const result = administer(data.battleData, medicine, creature, moveSlot);
  if (!result) {
    yield* speech.say("ItemUseNoEffectText");
    return false;
  }
  yield* speaker.finish();
  speaker.play(result.restored === "hp" ? "SFX_HEAL_HP" : "SFX_HEAL_AILMENT");
  if (result.restored === "hp") yield* list.showHp(slot, from, creature.hp);
  if (result.restored !== "pp") list.draw();
  const values = { wNameBuffer: creature.nickname, wHPBarHPDifference: creature.hp - from };
  yield* speech.say(result.text, values);
  yield* textBox.finishSilently();
  return true;
}

/** `ItemUsePPUp`. */
export const ppUp: Use = (game, item) =>
  onCreature(game, function* (creature) {
    const { speech, data: { battleData } } = game;
    while (true) {
      const slot = yield* whichMove(game, creature, "RaisePPWhichTechniqueText");
      if (slot === undefined) return "again";
      const values = { wStringBuffer: battleData.move(creature.moves[slot]).displayName };
      if (creature.pp[slot] >= MOST_PP_UPS || !battleData.hasMove(creature.moves[slot])) {
        yield* speech.say("PPMaxedOutText", values);
        continue;
      }
      const before = mostPp(battleData, creature, slot);
      creature.pp[slot] += ONE_PP_UP;
      creature.pp[slot] += mostPp(battleData, creature, slot) - before;
      item.spend();
      if (battleData.hasFix("itemSounds")) game.speaker.play("SFX_HEAL_AILMENT");
      return yield* speech.say("PPIncreasedText", values);
    }
  });

function* whichMove(
  game: SpeechContext,
  creature: Creature,
  question: string,
): Script<number | undefined> {
  yield* game.speech.say(question);
  return yield* chooseMove(game, creature, "restore");
}
