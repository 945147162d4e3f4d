/** Switching a PC on and off, and the accounts of a Pokémon Center's (`ActivatePC`). */

import { BUTTONS } from "../../../schema/host.ts";
import { moveCursor } from "../../ui/menu/cursor.ts";
import type { Words } from "../../ui/menu/write.ts";
import { drawPanel, linesOf, overlay } from "../../ui/menu/panel.ts";
import type { Script } from "../../base/script.ts";
import { ratePokedex } from "../screens/dex-rating.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import { hasEventIfAny } from "../../world/story-flags.ts";
import { storeCreatures } from "./creature-storage.ts";
import { DESKTOP } from "./desktop.ts";
import { storeItems } from "./item-storage.ts";
import { viewHallOfFame } from "./league-pc.ts";

interface Account {
  readonly name: Words;
  readonly greeting: string;
  open(game: FieldContext): Script;
}

export function useCenterPc(game: FieldContext): Script {
  return switchOn(game, "TurnedOnPC1Text", chooseAccount);
}

/** The PC in the player's bedroom. */
export function usePlayersPc(game: FieldContext): Script {
  return switchOn(game, "TurnedOnPC2Text", (game) => storeItems(game, [DESKTOP]));
}

export function useBillsPc(game: FieldContext): Script {
  return switchOn(game, "SwitchOnText", storeCreatures);
}

function* switchOn(
  game: FieldContext,
  text: string,
  session: (game: FieldContext) => Script,
): Script {
  const { speech, speaker, textBox } = game;
  speaker.play("SFX_TURN_ON_PC");
  yield* speech.say(text);
  textBox.dismiss();
  yield* overlay(game, session(game));
  yield* speaker.playWhole("SFX_TURN_OFF_PC");
}

function* chooseAccount(game: FieldContext): Script {
  const accounts = accountsOf(game);
  const lines = [...accounts.map(({ name }) => name), ...linesOf(game, "LogOffPCText")];
  const panel = { name: "pc", box: [0, 0, 16, 2 * lines.length + 2], column: 1, row: 2 } as const;
  while (true) {
    drawPanel(game, panel, lines);
    const { index, button } = yield* moveCursor(game, { ...panel, count: lines.length });
    const account = accounts[index];
    if (!account || button !== BUTTONS.A) return;
    yield* game.speaker.playWhole("SFX_ENTER_PC");
    yield* game.speech.say(account.greeting);
    if (account.open !== askProfessor) game.display.grid.clear();
    yield* account.open(game);
    game.textBox.dismiss();
    game.display.grid.clear();
  }
}

function accountsOf(game: FieldContext): Account[] {
  const { data, progress } = game;
  const name = (label: string) => linesOf(game, label)[0];
  const keeper = hasEventIfAny(game, data.pack.metBoxKeeper) ? "Bills" : "Someones";
  const accounts: Account[] = [
    { name: name(`${keeper}PCText`), greeting: `Accessed${keeper}PCText`, open: storeCreatures },
    {
      name: [...progress.playerName, ...name("PlayersPCText")],
      greeting: "AccessedMyPCText",
      open: storeItems,
    },
  ];
  if (hasEventIfAny(game, "GOT_POKEDEX")) {
    accounts.push({ name: name("OaksPCText"), greeting: "AccessedOaksPCText", open: askProfessor });
    if (progress.hallOfFameTeams > 0) {
      const greeting = "AccessedHoFPCText";
      accounts.push({ name: name("PKMNLeaguePCText"), greeting, open: viewHallOfFame });
    }
  }
  return accounts;
}

/** `OpenOaksPC`. */
function* askProfessor(game: WorldContext): Script {
  const { speech } = game;
  if (yield* speech.ask("GetDexRatedText")) yield* ratePokedex(game);
  yield* speech.say("ClosedOaksPCText");
}
