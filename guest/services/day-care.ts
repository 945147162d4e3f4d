/** `DaycareGentlemanText`. */

import type { Game } from "../game.ts";
import { pickFromParty } from "../menu/party-list.ts";
import { type BoxedCreature } from "../party/creature.ts";
import { boarded, dayCareFee, levelsGrown, reclaimed } from "../party/day-care.ts";
import { PARTY_SIZE } from "../party/player.ts";
import type { Script } from "../script/script.ts";

const line = (name: string) => `DaycareGentlemanText.${name}Text`;

export function visitDayCare(game: Game): Script {
  const { dayCare } = game.progress;
  return dayCare ? handBack(game, dayCare) : takeIn(game);
}

function* takeIn(game: Game): Script {
  const { scene, progress, data: { almanac } } = game;
  if (!(yield* scene.ask(line("Intro")))) return yield* scene.say(line("ComeAgain"));
  if (progress.party.length <= 1) return yield* scene.say(line("OnlyHaveOneMon"));
  yield* scene.say(line("WhichMon"));
  const slot = yield* pickFromParty(game);
  if (slot === undefined) return yield* scene.say(line("AllRightThen"));
  const creature = progress.party[slot];
  if (creature.moves.some((move) => move !== 0 && almanac.move(move).hidden)) {
    return yield* scene.say(line("CantAcceptMonWithHM"));
  }
  yield* scene.say(line("WillLookAfterMon"), { wNameBuffer: creature.nickname });
  progress.dayCare = boarded(creature);
  progress.party.splice(slot, 1);
  yield* scene.cry(almanac.species(creature.species).name);
  yield* scene.say(line("ComeSeeMeInAWhile"));
}

function* handBack(game: Game, boarder: BoxedCreature): Script {
  const { scene, progress, data: { almanac } } = game;
  const levels = levelsGrown(almanac, boarder);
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
  const { scene, progress, data: { almanac } } = game;
  if (!(yield* scene.agrees())) return yield* scene.say(line("AllRightThen"));
  if (!scene.pay(fee)) return yield* scene.say(line("NotEnoughMoney"));
  progress.party.push(reclaimed(almanac, boarder));
  progress.dayCare = undefined;
  scene.showMoney();
  yield* scene.sound("SFX_PURCHASE");
  yield* scene.say(line("HeresYourMon"));
  yield* scene.cry(almanac.species(boarder.species).name);
  yield* scene.say(line("GotMonBack"), { wDayCareMonName: boarder.nickname });
}
