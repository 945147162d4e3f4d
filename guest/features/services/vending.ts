import { BUTTONS } from "../../../schema/host.ts";
import { moveCursor } from "../../ui/menu/cursor.ts";
import { drawMoneyBox } from "../../ui/menu/money-box.ts";
import { drawPanel, linesOf, overlay, type Panel } from "../../ui/menu/panel.ts";
import { place } from "../../ui/text/menu-text.ts";
import { delay, type Script } from "../../base/script.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { addItem } from "../../rules/party/bag.ts";

const MENU: Panel = { name: "vending", box: [0, 3, 14, 10], column: 1, row: 5 };
const RATTLES = 60;
const RATTLE_TICKS = 2;

/** `VendingMachineMenu`. */
export function* useVendingMachine(game: SpeechContext): Script {
  yield* game.speech.say("VendingMachineText1");
  yield* overlay(game, serve(game));
  game.textBox.dismiss();
}

function* serve(game: SpeechContext): Script {
  const { data, progress, speech, speaker, textBox } = game;
  const { drinks } = data.amusements();
  const lines = linesOf(game, "DrinkText");
  drawMoneyBox(game);
  drawPanel(game, MENU, lines);
  place(game, 9, 6, "DrinkPriceText");
  textBox.markRead();
  const { index, button } = yield* moveCursor(game, { ...MENU, count: lines.length });
  const drink = button === BUTTONS.A ? drinks.at(index) : undefined;
  if (!drink) yield* speech.say("VendingMachineText7");
  // GLITCH: it asks only for the first drink's price, and then takes what there is.
  else if (progress.money < drinks[0].price) yield* speech.say("VendingMachineText4");
  else if (!addItem(progress.bag, drink.item, 1)) yield* speech.say("VendingMachineText6");
  else {
    for (let rattle = 0; rattle < RATTLES; rattle++) {
      yield* delay(RATTLE_TICKS);
      speaker.play("SFX_PUSH_BOULDER");
    }
    yield* speech.say("VendingMachineText5", { wStringBuffer: game.data.itemName(drink.item) });
    progress.money = Math.max(0, progress.money - drink.price);
    drawMoneyBox(game);
  }
  yield* textBox.close();
}
