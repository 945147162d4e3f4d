import { priceOf, showSums } from "../../ui/menu/money-box.ts";
import { briefly } from "../../ui/menu/menu.ts";
import type { Script } from "../../base/script.ts";
import { pay } from "../../rules/party/player.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { addCoins, FULL_CASE_COINS, hasCoinCase } from "./coins.ts";

const COINS = 50;
const PRICE = 1000;

const LINES = {
  offer: "GameCornerClerk1Text.DoYouNeedSomeGameCoins",
  declined: "GameCornerClerk1Text.PleaseComePlaySometime",
  noCase: "GameCornerClerk1Text.DontHaveCoinCase",
  noRoom: "GameCornerClerk1Text.CoinCaseIsFull",
  noMoney: "GameCornerClerk1Text.CantAffordTheCoins",
  thanks: "GameCornerClerk1Text.ThanksHereAre50Coins",
};
export type CashierLines<Text = string> = Record<keyof typeof LINES, Text>;

/** Sells coins. */
export function visitCashier(game: SpeechContext, lines: CashierLines = LINES): Script {
  return briefly(game, serve(game, lines));
}

function* serve(game: SpeechContext, lines: CashierLines): Script {
  const { speech } = game;
  showPurse(game);
  const wanted = yield* speech.ask(lines.offer);
  const answer = wanted ? sell(game) : "declined";
  showPurse(game);
  yield* speech.converse(lines[answer]);
}

/** Returns the name of the cashier's answer. */
function sell(game: Ui): keyof CashierLines {
  if (!hasCoinCase(game)) return "noCase";
  if (game.progress.coins >= FULL_CASE_COINS) return "noRoom";
  if (!pay(game.progress, PRICE)) return "noMoney";
  addCoins(game.progress, COINS);
  return "thanks";
}

/** `GameCornerDrawCoinBox`. */
function showPurse(game: Ui): void {
  const { money, coins } = game.progress;
  showSums(game, { GameCornerMoneyText: priceOf(money), GameCornerCoinText: `${coins}` });
}
