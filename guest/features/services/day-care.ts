/** `DaycareGentlemanText`. */

import type { Game } from "../../game.ts";
import { pickFromParty } from "../../ui/menu/party-list.ts";
import { type BoxedCreature } from "../../rules/party/creature.ts";
import { boarded, dayCareFee, levelsGrown, reclaimed } from "../../rules/party/day-care.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import type { Script } from "../../base/script.ts";

const line = (name: string) => `DaycareGentlemanText.${name}Text`;

export function visitDayCare(game: Game): Script {
  const { dayCare } = game.progress;
  return dayCare ? handBack(game, dayCare) : takeIn(game);
}

function* takeIn(game: Game): Script {
  const { scene, progress, data: { battleData } } = game;
  if (!(yield* scene.ask(line("Intro")))) return yield* scene.say(line("ComeAgain"));
  if (progress.party.length <= 1) return yield* scene.say(line("OnlyHaveOneMon"));
  yield* scene.say(line("WhichMon"));
  const slot = yield* pickFromParty(game);
  if (slot === undefined) return yield* scene.say(line("AllRightThen"));
  const creature = progress.party[slot];
  if (creature.moves.some((move) => move !== 0 && battleData.move(move).hidden)) {
    return yield* scene.say(line("CantAcceptMonWithHM"));
  }
  yield* scene.say(line("WillLookAfterMon"), { wNameBuffer: creature.nickname });
  progress.dayCare = boarded(creature);
  progress.party.splice(slot, 1);
  yield* scene.cry(battleData.species(creature.species).name);
  yield* scene.say(line("ComeSeeMeInAWhile"));
}

function* handBack(game: Game, boarder: BoxedCreature): Script {
  const { scene, progress, data: { battleData } } = game;
  const levels = levelsGrown(battleData, boarder);
  yield* scene.say(line(levels > 0 ? "MonHasGrown" : "MonNeedsMoreTime"), {
    wNameBuffer: boarder.nickname,
    wDayCareNumLevelsGrown: levels,
  });
  if (progress.party.length === PARTY_SIZE) return yield* scene.say(line("NoRoomForMon"));
  const fee = dayCareFee(levels);
  yield* scene.say(line("OweMoney"), { wDayCareTotalCost: fee });
  scene.showMoney();
  yield* settleUp(game, boarder, fee);
  yield* scene.closeText();
  scene.hideMoney();
}

function* settleUp(game: Game, boarder: BoxedCreature, fee: number): Script {
  const { scene, progress, data: { battleData } } = game;
  if (!(yield* scene.agrees())) return yield* scene.say(line("AllRightThen"));
  if (!scene.pay(fee)) return yield* scene.say(line("NotEnoughMoney"));
  progress.party.push(reclaimed(battleData, boarder));
  progress.dayCare = undefined;
  scene.showMoney();
  yield* scene.sound("SFX_PURCHASE");
  yield* scene.say(line("HeresYourMon"));
  yield* scene.cry(battleData.species(boarder.species).name);
  yield* scene.say(line("GotMonBack"), { wDayCareMonName: boarder.nickname });
}
