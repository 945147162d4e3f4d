/** Playing a slot machine. */

import { BUTTONS } from "../../../../schema/host.ts";
import { BLANK_TILE } from "../../../../schema/ops.ts";
import { STEP_X } from "../../../../schema/records/facing.ts";
import type { HiddenEntry } from "../../../../schema/records/hidden.ts";
import { TEXT_COMMANDS } from "../../../../schema/records/text.ts";
import { linesOf, showPrompt, textOf } from "../../../ui/text/menu-text.ts";
import { briefly } from "../../../ui/menu/menu.ts";
import { joined } from "../../../ui/view/font.ts";
import { SERVICE_WORDS } from "../../../ui/words/services.ts";
import { alongside, delay, type Script } from "../../../base/script.ts";
import { addCoins, hasCoinCase } from "../coins.ts";
import { emote } from "../../../world/emote.ts";
import type { Ui } from "../../../ui/context.ts";
import type { SpeechContext } from "../../../ui/speech.ts";
import type { FieldContext } from "../../../world/context.ts";
import { SlotMachineView } from "./view.ts";
import { isJackpot, PAYOUTS, SlotMachine } from "./machine.ts";
import { choose, yesOrNo } from "../../../ui/menu/choice.ts";

/** Why a machine cannot be played, by its hidden event's argument. */
const NOTICES: Readonly<Record<number, string | undefined>> = {
  0xfd: "GameCornerOutOfOrderText",
  0xfe: "GameCornerOutToLunchText",
  0xff: "GameCornerSomeonesKeysText",
};

const MOST_BET = 3;

/** The reels turn this far, and faster, before they can be stopped. */
const RUN_UP_NOTCHES = 20;
const [RUN_UP_TICKS, NOTCH_TICKS, NUDGE_TICKS] = [2, 3, 2];
const FLASHES: Readonly<Record<number, number>> = { 300: 20, 100: 8, 15: 4, 8: 2 };
const FLASH_TICKS = 5;
const [COIN_TICKS, JACKPOT_COIN_TICKS] = [8, 4];
const BROKE_TICKS = 60;

/** `StartSlotMachine`, for the map's nth hidden event. It is played from a stool at its side. */
export function* playSlots(
  game: FieldContext,
  { argument }: Pick<HiddenEntry, "argument">,
  nth: number,
): Script {
  const { data, field, progress, rng, speech, world: { player } } = game;
  const notice = NOTICES[argument];
  if (notice) return yield* speech.say(notice);
  if (STEP_X[player.facing] === 0) return;
  if (!hasCoinCase(game)) return yield* speech.say("GameCornerCoinCaseText");
  if (progress.coins === 0) return yield* speech.say("GameCornerNoCoinsText");
  const wanted = yield* speech.ask("PlaySlotMachineText");
  speech.dropText();
  if (!wanted) return;

  yield* emote(game, game.world.player, "happy");
  field.luckyMachine ??= luckyMachine(rng.byte());
  const machine = new SlotMachine(data.amusements().reels, nth === field.luckyMachine, rng);
  yield* briefly(game, sit(game, machine));
}

function* sit(game: SpeechContext, machine: SlotMachine): Script {
  const view = new SlotMachineView(game, machine);
  while (yield* playRound(game, machine, view));
}

/** `GameCornerSelectLuckySlotMachine`. GLITCH: a roll of 7 gives -1, which is no machine. */
export function luckyMachine(roll: number): number {
  return roll < 7 ? 0 : (roll >> 3) - 1;
}

/** `MainSlotMachineLoop`. Says whether the player wants another. */
function* playRound(
  game: SpeechContext,
  machine: SlotMachine,
  view: SlotMachineView,
): Script<boolean> {
  const { progress, speech, speaker } = game;
  view.light(0);
  view.showCoins(0);
  const bet = yield* askBet(game);
  if (bet === undefined) return false;
  progress.coins -= bet;
  view.light(bet);
  view.showCoins(0);
  machine.pull();
  yield* speaker.finish();
  speaker.play("SFX_SLOTS_NEW_SPIN");
  yield* showPrompt(game, "StartSlotMachineText");
  yield* spin(game, machine, view);

  let verdict;
  while ((verdict = machine.judge(bet)) === "nudged") yield* view.catchUp(NUDGE_TICKS);
  if (verdict === "lost") yield* speech.say("NotThisTimeText");
  else yield* payOut(game, machine, view, verdict);

  if (progress.coins === 0) {
    yield* showPrompt(game, "OutOfCoinsSlotMachineText");
    yield* delay(BROKE_TICKS);
    return false;
  }
  yield* showPrompt(game, "OneMoreGoSlotMachineText");
  return yield* yesOrNo(game);
}

function* askBet(game: SpeechContext): Script<number | undefined> {
  while (true) {
    yield* showPrompt(game, "BetHowManySlotMachineText");
    const line = yield* choose(
      game,
      { name: "bet" },
      linesOf(game, "CoinMultiplierSlotMachineText"),
    );
    if (line === undefined) return;
    if (MOST_BET - line <= game.progress.coins) return MOST_BET - line;
    yield* game.speech.say("NotEnoughCoinsSlotMachineText");
  }
}

/** `SlotMachine_SpinWheels`. Tools see a menu whenever A would stop a reel. */
function* spin(game: Ui, machine: SlotMachine, view: SlotMachineView): Script {
  const { joypad, speaker } = game;
  for (let left = RUN_UP_NOTCHES; left > 0; left--) {
    machine.turn();
    yield* view.catchUp(RUN_UP_TICKS);
  }
  const menu = { name: "reels", cursor: 0 };
  const listen = () => {
    joypad.poll();
    if (machine.heedsButton && joypad.pressed & BUTTONS.A) {
      machine.press();
      speaker.play("SFX_SLOTS_STOP_WHEEL");
    }
    game.joypad.menu = machine.heedsButton ? menu : undefined;
  };
  while (machine.turn()) yield* alongside(view.catchUp(NOTCH_TICKS), listen);
  // The second reel can come to rest in the same turn as the third.
  yield* view.catchUp(1);
}

function* payOut(
  game: SpeechContext,
  machine: SlotMachine,
  view: SlotMachineView,
  symbol: number,
): Script {
  const { progress, speech, speaker, textBox } = game;
  const payout = machine.pay(symbol);
  view.boast(symbol);
  if (payout === PAYOUTS[0]) {
    yield* speech.say("YeahText");
    speaker.play("SFX_GET_ITEM_2");
  } else if (isJackpot(symbol)) speaker.play("SFX_GET_KEY_ITEM");
  for (let left = FLASHES[payout]; left > 0; left--) {
    view.glow(left % 2 === 0);
    yield* delay(FLASH_TICKS);
  }

  view.showCoins(payout);
  const linedUp = textOf(game, "LinedUpText");
  // In some languages it is a whole sentence, beside the symbol.
  const subject = linedUp[0] === BLANK_TILE ? SERVICE_WORDS.slots.match : "";
  const text = joined(subject, linedUp, [TEXT_COMMANDS.prompt]);
  textBox.blank();
  yield* textBox.say(Uint8Array.from(text), { wStringBuffer: payout });
  yield* speaker.finish();
  for (let left = payout - 1; left >= 0; left--) {
    addCoins(progress, 1);
    view.showCoins(left);
    speaker.play("SFX_SLOTS_REWARD");
    yield* delay(isJackpot(symbol) ? JACKPOT_COIN_TICKS : COIN_TICKS);
  }
  view.boast(undefined);
}
