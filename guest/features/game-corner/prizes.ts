import type { Prize } from "../../../schema/records/amusements.ts";
import { STEP_X } from "../../../schema/records/facing.ts";
import { yesOrNo } from "../../ui/menu/choice.ts";
import { levelLabel } from "../../ui/menu/condition.ts";
import { describeItem } from "../../ui/menu/item-card.ts";
import { briefly } from "../../ui/menu/menu.ts";
import { hideMoney, showSums } from "../../ui/menu/money-box.ts";
import { paintPortrait } from "../../ui/menu/party-view.ts";
import { chooseFromList } from "../../ui/menu/scroll-list.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { SERVICE_WORDS } from "../../ui/words/services.ts";
import { linesOf, showPrompt } from "../../ui/text/menu-text.ts";
import { giveCreature } from "../gifts.ts";
import type { Script } from "../../base/script.ts";
import { addItem } from "../../rules/party/bag.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";
import { hasCoinCase } from "./coins.ts";

/** `CeladonPrizeMenu`, at the window that the player faces. The map's signs are its windows. */
export function* visitPrizeWindow(game: WorldContext): Script {
  const { data, speech, textBox, world: { area, player } } = game;
  if (!hasCoinCase(game)) {
    yield* speech.say("RequireCoinCaseText");
    return textBox.dismiss();
  }
  const aheadX = player.cellX + STEP_X[player.facing];
  const faced = area.map.signs.findIndex(({ cellX }) => cellX === aheadX);
  yield* speech.say("ExchangeCoinsForPrizesText");
  yield* briefly(
    game,
    offer(game, data.amusements().prizes.filter(({ window }) => window === faced)),
  );
  textBox.dismiss();
}

function* offer(game: WorldContext, prizes: readonly Prize[]): Script {
  const { speech, textBox } = game;
  const names = prizes.map(({ item, species }) =>
    item ? game.data.itemName(item) : game.data.battleData.species(species).displayName
  );
  showCoins(game);
  yield* showPrompt(game, "WhichPrizeText");
  const chosen = yield* chooseFromList(game, {
    name: "prizes",
    title: SERVICE_WORDS.prizes,
    accent: COLOURS.purple,
    wayOut: linesOf(game, "NoThanksText")[0],
    count: () => prizes.length,
    entry(index) {
      const { species, level, price } = prizes[index];
      const caption = species ? levelLabel(level) : undefined;
      return { label: names[index], caption, detail: `${price}` };
    },
    describe(painter, index) {
      const { item, species } = prizes[index];
      if (item) describeItem(game, painter, item);
      else paintPortrait(game, painter, species);
    },
  });
  if (chosen === undefined) return;

  yield* showPrompt(game, "SoYouWantPrizeText", { wNameBuffer: names[chosen] });
  if (yield* yesOrNo(game)) yield* exchange(game, prizes[chosen]);
  else yield* speech.say("OhFineThenText");
  yield* textBox.finishReading();
}

/** `HandlePrizeChoice`. A prize that finds no room costs nothing. */
function* exchange(game: WorldContext, { item, species, level, price }: Prize): Script {
  const { progress, speech } = game;
  if (progress.coins < price) return yield* speech.say("SorryNeedMoreCoinsText");
  if (item && !addItem(progress.bag, item, 1)) return yield* speech.say("PrizeRoomBagIsFullText");
  // It would lie over the page on which a creature is named.
  hideMoney(game);
  if (!species || (yield* giveCreature(game, species, level))) progress.coins -= price;
  showCoins(game);
}

/** `PrintPrizePrice`. */
function showCoins(game: Ui): void {
  showSums(game, { "PrintPrizePrice.CoinString": `${game.progress.coins}` });
}
