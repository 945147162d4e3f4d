import { priceOf, showSums } from "../../ui/menu/money-box.ts";
import { briefly } from "../../ui/menu/menu.ts";
import type { Script } from "../../base/script.ts";
import { pay } from "../../rules/party/player.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { addCoins, FULL_CASE_COINS, hasCoinCase } from "./coins.ts";

const COINS = 50;
const PRICE = 1000;

/** Sells coins. The labels of her lines begin with `prefix`. */
export function visitCashier(game: SpeechContext, prefix = "GameCornerClerk1Text."): Script {
  return briefly(game, serve(game, prefix));
}

function* serve(game: SpeechContext, prefix: string): Script {
  const { speech } = game;
  showPurse(game);
  const wanted = yield* speech.ask(`${prefix}DoYouNeedSomeGameCoins`);
  const answer = wanted ? sell(game) : "PleaseComePlaySometime";
  showPurse(game);
  yield* speech.converse(prefix + answer);
}

/** Returns the name of the cashier's answer. */
function sell(game: Ui): string {
  if (!hasCoinCase(game)) return "DontHaveCoinCase";
  if (game.progress.coins >= FULL_CASE_COINS) return "CoinCaseIsFull";
  if (!pay(game.progress, PRICE)) return "CantAffordTheCoins";
  addCoins(game.progress, COINS);
  return "ThanksHereAre50Coins";
}

/** `GameCornerDrawCoinBox`. */
function showPurse(game: Ui): void {
  const { money, coins } = game.progress;
  showSums(game, { GameCornerMoneyText: priceOf(money), GameCornerCoinText: `${coins}` });
}
