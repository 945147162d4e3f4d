/** `CableClubNPC`. There is no cable, so the club is closed. */

import { encodeCharacters } from "../../../schema/charmap.ts";
import { TEXT_COMMANDS } from "../../../schema/records/text.ts";
import { showEvolution } from "../battle/evolution.ts";
import type { Game } from "../../game.ts";
import { yesOrNo } from "../../ui/menu/options.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { evolutionOf } from "../../rules/party/evolution.ts";
import { ownText, say } from "../screens/wording.ts";
import type { Script } from "../../base/script.ts";

const CLOSED = ["I am sorry, but", "the club is closed", "for links. Please", "do come again!"];
const HINT = ["To evolve without", "a trade, turn on", "TRADE EVO under", "OPTION, then MORE."];

/** With the setting on, she offers each of the party that evolves by trade a trip down the cable. */
export function* visitLinkClub(game: Game, greeting: number): Script {
  const { data: { battleData }, progress, scene, settings } = game;
  const travellers = progress.party.flatMap((creature) => {
    const into = evolutionOf(battleData, creature, { traded: true });
    return into === undefined ? [] : [{ creature, into }];
  });
  yield* scene.say(greeting);
  if (travellers.length > 0 && settings.tradeEvolution) {
    for (const { creature, into } of travellers) yield* offerRoundTrip(game, creature, into);
    return;
  }
  yield* say(game, ownText(...CLOSED));
  if (travellers.length > 0) yield* say(game, ownText(...HINT));
  game.textBox.dismiss();
}

function* offerRoundTrip(game: Game, creature: Creature, into: number): Script {
  const { scene, textBox } = game;
  yield* say(game, questionAbout(creature));
  if (!(yield* yesOrNo(game))) return textBox.dismiss();
  yield* scene.sound("SFX_TRADE_MACHINE");
  yield* showEvolution(game, creature, into);
}

function questionAbout({ nickname }: Creature): Uint8Array {
  const { line, cont } = TEXT_COMMANDS;
  const [opening, middle, end] = ["Shall I send", "down the cable", "and back again?"]
    .map(encodeCharacters);
  return Uint8Array.of(...opening, line, ...nickname, cont, ...middle, cont, ...end);
}
