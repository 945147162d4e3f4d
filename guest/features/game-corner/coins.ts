import { hasItem } from "../../rules/party/bag.ts";
import type { Progress } from "../../rules/progress.ts";
import type { Ui } from "../../ui/context.ts";

export const MOST_COINS = 9999;
/** `Has9990Coins`: from here on, nobody hands over any more. */
export const FULL_CASE_COINS = 9990;

export function hasCoinCase({ data, progress }: Ui): boolean {
  return hasItem(progress.bag, data.find("item", "COIN_CASE"));
}

/** What the case has no room for is lost. */
export function addCoins(progress: Pick<Progress, "coins">, count: number): void {
  progress.coins = Math.min(MOST_COINS, progress.coins + count);
}
