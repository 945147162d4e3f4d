/** Switching a PC on and off, and the accounts of a Pokémon Center's (`ActivatePC`). */

import { withAffix } from "../../data/affix.ts";
import type { Words } from "../../ui/view/font.ts";
import { linesOf } from "../../ui/text/menu-text.ts";
import type { Script } from "../../base/script.ts";
import { ratePokedex } from "../screens/dex-rating.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import { hasEventIfAny } from "../../world/story-flags.ts";
import { storeCreatures } from "./creature-storage.ts";
import { desktopEntry } from "./desktop.ts";
import { storeItems } from "./item-storage.ts";
import { viewHallOfFame } from "./league-pc.ts";
import { openChoice } from "../../ui/menu/choice.ts";
import { briefly } from "../../ui/menu/menu.ts";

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
  return switchOn(game, "TurnedOnPC2Text", (game) => storeItems(game, [desktopEntry()]));
}

export function useBillsPc(game: FieldContext): Script {
  return switchOn(game, "SwitchOnText", storeCreatures);
}

function* switchOn(
  game: FieldContext,
  text: string,
  session: (game: FieldContext) => Script,
): Script {
  const { joypad, speech, speaker, textBox } = game;
  speaker.play("SFX_TURN_ON_PC");
  yield* speech.say(text);
  textBox.dismiss();
  // Bill's own PC never sets the flag.
  joypad.isSilent = session !== storeCreatures;
  yield* briefly(game, session(game));
  joypad.isSilent = false;
  yield* speaker.playWhole("SFX_TURN_OFF_PC");
}

function* chooseAccount(game: FieldContext): Script {
  const accounts = accountsOf(game);
  const lines = [...accounts.map(({ name }) => name), ...linesOf(game, "LogOffPCText")];
  const { screen } = game.display;
  while (true) {
    const index = yield* openChoice(game, { name: "pc", place: "left" }, lines);
    const account = accounts[index ?? accounts.length];
    if (!account) return;
    yield* game.speaker.playWhole("SFX_ENTER_PC");
    yield* game.speech.say(account.greeting);
    if (account.open !== askProfessor) screen.clear();
    yield* account.open(game);
    game.textBox.dismiss();
    screen.clear();
  }
}

function accountsOf(game: FieldContext): Account[] {
  const { data, progress } = game;
  const name = (label: string) => linesOf(game, label)[0];
  const keeper = hasEventIfAny(game, data.pack.metBoxKeeper) ? "Bills" : "Someones";
  const accounts: Account[] = [
    { name: name(`${keeper}PCText`), greeting: `Accessed${keeper}PCText`, open: storeCreatures },
    {
      name: withAffix(progress.playerName, name("PlayersPCText")),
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
  yield* game.textBox.finishSilently();
  yield* speech.say("ClosedOaksPCText");
}
