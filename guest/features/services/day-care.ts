/** `DaycareGentlemanText`. */

import { pickFromParty } from "../../ui/menu/party-list.ts";
import type { BoxedCreature } from "../../rules/party/creature.ts";
import { boarded, dayCareFee, levelsGrown, reclaimed } from "../../rules/party/day-care.ts";
import { PARTY_SIZE, pay } from "../../rules/party/player.ts";
import type { Script } from "../../base/script.ts";
import { hideMoney, showMoney } from "../../ui/menu/money-box.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { isPartner } from "../../rules/party/partner.ts";
import { callOut } from "../../ui/sound/call-out.ts";

const line = (name: string) => `DaycareGentlemanText.${name}Text`;

export function visitDayCare(game: SpeechContext): Script {
  const { dayCare } = game.progress;
  return dayCare ? handBack(game, dayCare) : takeIn(game);
}

function* takeIn(game: SpeechContext): Script {
  const { speech, progress, data: { battleData } } = game;
  if (!(yield* speech.ask(line("Intro")))) return yield* speech.say(line("ComeAgain"));
  if (progress.party.length <= 1) return yield* speech.say(line("OnlyHaveOneMon"));
  yield* speech.say(line("WhichMon"));
  const slot = yield* pickFromParty(game);
  if (slot === undefined) return yield* speech.say(line("AllRightThen"));
  const creature = progress.party[slot];
  if (creature.moves.some((move) => move !== 0 && battleData.move(move).hidden)) {
    return yield* speech.say(line("CantAcceptMonWithHM"));
  }
  yield* speech.say(line("WillLookAfterMon"), { wNameBuffer: creature.nickname });
  progress.dayCare = boarded(creature);
  progress.party.splice(slot, 1);
  callOut(game, creature, "left");
  yield* game.speaker.finish();
  yield* speech.say(line("ComeSeeMeInAWhile"));
}

function* handBack(game: SpeechContext, boarder: BoxedCreature): Script {
  const { speech, progress, data: { battleData } } = game;
  const levels = levelsGrown(battleData, boarder);
  yield* speech.say(line(levels > 0 ? "MonHasGrown" : "MonNeedsMoreTime"), {
    wNameBuffer: boarder.nickname,
    wDayCareNumLevelsGrown: levels,
  });
  if (progress.party.length === PARTY_SIZE) return yield* speech.say(line("NoRoomForMon"));
  const fee = dayCareFee(levels);
  yield* speech.say(line("OweMoney"), { wDayCareTotalCost: fee });
  showMoney(game);
  yield* settleUp(game, boarder, fee);
  yield* speech.closeText();
  hideMoney(game);
}

function* settleUp(game: SpeechContext, boarder: BoxedCreature, fee: number): Script {
  const { speech, progress, data: { battleData } } = game;
  if (!(yield* speech.agrees())) return yield* speech.say(line("AllRightThen"));
  if (!pay(game.progress, fee)) return yield* speech.say(line("NotEnoughMoney"));
  progress.party.push(reclaimed(battleData, boarder));
  progress.dayCare = undefined;
  if (isPartner(battleData, progress, boarder)) progress.partner.entrance = "left";
  showMoney(game);
  yield* game.speaker.playWhole("SFX_PURCHASE");
  yield* speech.say(line("HeresYourMon"));
  callOut(game, boarder, "fetched");
  yield* game.speaker.finish();
  yield* speech.say(line("GotMonBack"), { wDayCareMonName: boarder.nickname });
}
