/** Plays the events of the rules, one after another. */

import type { Effect, Song } from "../../../schema/sound/names.ts";
import { showStats } from "../../ui/menu/stats-box.ts";
import { showDexEntry } from "../screens/dex-entry.ts";
import { delay, type Script } from "../../base/script.ts";
import type { GameData } from "../../data/game-data.ts";
import type { Battle, Opponent } from "../../rules/battle/battle.ts";
import type { BattleEvent } from "../../rules/battle/events.ts";
import { isOwned } from "../../rules/party/player.ts";
import { throwBall } from "./animation/ball.ts";
import { animate } from "./animation/move.ts";
import { enter, leave, runIn, sendOut, trainerReturns, unveil } from "./entrances.ts";
import { placesOn } from "./places.ts";
import type { BattleView } from "./view.ts";

const PLAYER_PICTURE = "RedPicFront";
const BLACK_OUT_TICKS = 30;

/** Who stands in for the player in a lesson. */
function teacherOf({ battleData, pack }: GameData, opponent: Opponent) {
  if (opponent.kind !== "wild" || opponent.style !== "lesson") return;
  if (!opponent.teacher) {
    return { picture: pack.teacher?.picture, name: battleData.word("teacher") };
  }
  const { name, displayName } = battleData.trainerClass(opponent.teacher);
  return { picture: `${name} trainer`, name: displayName };
}

/** `lastWords` is the id of the text that a beaten trainer says. */
export function* play(
  view: BattleView,
  battle: Battle,
  event: BattleEvent,
  lastWords?: number,
): Script {
  const { game, fighters, huds } = view;
  const { data, speaker, textBox } = game;
  const teacher = teacherOf(data, battle.opponent);
  switch (event.kind) {
    case "say":
      yield* huds.player.fillDuring(textBox.say(data.joinedText(event.labels), {
        ...event.values,
        player: teacher?.name,
      }));
      if (view.partyList) {
        yield* textBox.finishSilently();
        view.partyList = void view.partyList.close();
      }
      return textBox.markRead();
    case "lastWords":
      if (lastWords === undefined) return;
      yield* textBox.say(data.joinedText(["TrainerEndBattleText", lastWords]), {
        wNameBuffer: battle.trainerName,
      });
      return textBox.endsInSound ? textBox.markRead() : yield* textBox.finishReading();
    case "sayOn":
      yield* textBox.sayOn(data.joinedText(event.labels), event.values);
      return textBox.markRead();
    case "button":
      return yield* textBox.waitForButton();
    case "music":
      speaker.setAlarm(false);
      return speaker.playSong(event.name as Song);
    case "sound":
      yield* speaker.finish();
      if (event.tempo === undefined) speaker.play(event.name as Effect);
      else speaker.playShifted(event.name as Effect, 0, event.tempo);
      return yield* speaker.finish();
    case "cry":
      if (event.sample) return yield* speaker.playSample(event.sample);
      speaker.cry(event.species);
      return yield* speaker.finish();
    case "pause":
      return yield* delay(event.ticks);

    case "appear":
      fighters.enemy.dress(event.portrait);
      huds.enemy.isCaught = isOwned(data.battleData, game.progress, event.portrait.species);
      yield* enter(view, teacher?.picture ?? PLAYER_PICTURE, fighters.enemy);
      if (event.roster.length > 0) huds.player.showRoster(event.roster);
      return yield* huds.enemy.slideIn(event.portrait);
    case "challenge":
      view.trainers.enemy.wear(data.picture(event.picture));
      yield* enter(view, PLAYER_PICTURE, view.trainers.enemy);
      huds.player.showRoster(event.roster);
      return huds.enemy.showRoster(event.enemyRoster);
    case "enemyRoster":
      return huds.enemy.showRoster(event.roster);
    case "sendOut":
      if (event.side === "player") view.isPartnerOut = event.sample !== undefined;
      if (event.sample) return yield* runIn(view, event.portrait, event.sample);
      return yield* sendOut(view, event.side, event.portrait);
    case "withdraw":
    case "faint":
    case "flee":
      return yield* leave(view, event.side, event.kind);
    case "trainerReturns":
      return yield* trainerReturns(view);
    case "blackOut":
      for (let left = BLACK_OUT_TICKS; left > 0; left--) {
        view.light([70 + left * 6, 70 + left * 6, 100 + left * 5]);
        yield;
      }
      return;

    case "animation":
      return yield* animate(view, event);
    case "ball":
      return yield* throwBall(view, event);
    case "portrait":
      if (fighters[event.side].guise === "ghost" && event.portrait.guise !== "ghost") {
        yield* unveil(view, event.portrait);
      }
      fighters[event.side].dress(event.portrait);
      huds[event.side].show(event.portrait);
      return event.side === "player" && battle.enemy.hp > 0 ? view.watchHealth() : undefined;
    case "hp":
      yield* huds[event.side].drain(event.from, event.to, event.maxHp);
      return view.watchHealth();
    case "partyHp":
      return yield* view.partyList?.showHp(event.slot, event.from, event.to) ?? [];
    case "levelUp":
      return yield* showStats(game, event.before, event.stats, (on) => placesOn(on).stats);
    case "dexEntry":
      return yield* showDexEntry(game, event.species, true);
    case "evolved":
      return;
  }
}
