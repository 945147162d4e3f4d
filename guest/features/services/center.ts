/** `DisplayPokemonCenterDialogue`. */

import { NO_FACING, OPS } from "../../../schema/ops.ts";
import { DOWN, LEFT, UP } from "../../../schema/records/facing.ts";
import { fieldSong } from "../../world/travel.ts";
import { linesOf } from "../../ui/text/menu-text.ts";
import { STATUS_FLAGS } from "../../rules/progress.ts";
import { delay, type Script } from "../../base/script.ts";
import type { Person } from "../../world/area.ts";
import { healParty } from "../../rules/party/player.ts";
import type { WorldContext } from "../../world/world.ts";
import { choose } from "../../ui/menu/choice.ts";
import type { FieldContext } from "../../world/context.ts";
import { hopOntoCounter } from "../partner/counter.ts";
import { expectPartner } from "../../world/partner.ts";

const FADE_INTERVAL = 4;
const BALL_TICKS = 30;
const FLASHES = 8;
const FLASH_TICKS = 10;
const COOLING_TICKS = 32;
const BOW_TICKS = 20;
const PARTING_TICKS = 64;

/** The first of the machine's sockets, in pixels from the nurse's cell, and how far apart they are. */
const TRAY = { x: -28, y: -5, lift: 10, across: 6, down: 4 };

/** Heals the party, and makes the town outside the place to return to. */
export function* visitNurse(game: FieldContext, nurse: Person | undefined): Script {
  const { speech, progress, textBox, data } = game;
  const { partner } = progress;
  if (partner.isStaying) return yield* speech.say(data.pack.partner!.texts.nurseWaits);
  yield* speech.say("PokemonCenterWelcomeText");
  if (!progress.statusFlags.has(STATUS_FLAGS.usedCenter)) {
    progress.statusFlags.set(STATUS_FLAGS.usedCenter, true);
    yield* speech.say("ShallWeHealYourPokemonText");
  }
  const answers = linesOf(game, "TwoOptionMenuStrings.HealCancelMenu");
  if ((yield* choose(game, { name: "heal" }, answers)) === 0) {
    // `SetLastBlackoutMap`. A map without a landing could not be returned to.
    if (data.landing(progress.lastMap)) progress.healingMap = progress.lastMap;
    if (partner.isOut) {
      textBox.dismiss();
      yield* hopOntoCounter(game);
    }
    yield* speech.say("NeedYourPokemonText");
    if (partner.isOut) yield* delay(PARTING_TICKS);
    partner.isInBall = true;
    // One that had fainted comes back on the counter too.
    expectPartner(game, "above");
    healParty(data.battleData, progress);
    const facing = nurse?.facing;
    nurse?.turn(LEFT);
    yield* runMachine(game, nurse);
    Object.assign(partner, { isInBall: false, facing: DOWN });
    textBox.markRead();
    yield* speech.say("PokemonFightingFitText");
    // The frame that would show her back shows her bow.
    nurse?.turn(UP);
    yield* delay(BOW_TICKS);
    nurse?.turn(facing!);
  }
  yield* speech.say("PokemonCenterFarewellText");
}

/** `AnimateHealingMachine`: a ball for each of the party, which flash to the tune with the monitor. */
function* runMachine(game: WorldContext, nurse: Person | undefined): Script {
  const { data, display, progress, speaker } = game;
  const sprite = nurse && data.find("sprite", "HEALING_BALL") || 0;
  const balls = progress.party.map(() => display.takeBillboard());
  const { x, y } = nurse?.billboard ?? { x: 0, y: 0 };
  display.ops.write(OPS.alternate, 1);
  speaker.stop(FADE_INTERVAL);
  yield* speaker.finishMusic();
  for (const [slot, ball] of balls.entries()) {
    ball.move(
      x + TRAY.x + (slot & 1) * TRAY.across,
      y + TRAY.y + (slot >> 1) * TRAY.down,
      TRAY.lift,
    );
    ball.show(sprite, NO_FACING, 0);
    speaker.play("SFX_HEALING_MACHINE");
    yield* delay(BALL_TICKS);
  }
  speaker.playSong("MUSIC_PKMN_HEALED");
  for (let flash = 0; flash < FLASHES; flash++) {
    for (const ball of balls) ball.show(flash & 1 ? sprite : 0, NO_FACING, 0);
    display.ops.write(OPS.alternate, flash & 1);
    yield* delay(FLASH_TICKS);
  }
  yield* speaker.finishMusic();
  yield* delay(COOLING_TICKS);
  display.ops.write(OPS.alternate, 0);
  for (const ball of balls.reverse()) display.releaseBillboard(ball);
  speaker.playSong(fieldSong(game));
}
