/** `CableClubNPC`. There is no cable, so the club is closed. */

import { TEXT_COMMANDS } from "../../../schema/records/text.ts";
import { spellOwn } from "../../data/language.ts";
import { showEvolution } from "../battle/evolution.ts";
import { yesOrNo } from "../../ui/menu/choice.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { evolutionOf } from "../../rules/party/evolution.ts";
import { ownText, say } from "../../ui/text/menu-text.ts";
import type { Script } from "../../base/script.ts";
import type { WorldContext } from "../../world/world.ts";
import { SERVICE_WORDS } from "../../ui/words/services.ts";

/** With the setting on, she offers each of the party that evolves by trade a trip down the cable. */
export function* visitLinkClub(game: WorldContext, greeting: number): Script {
  const { data: { battleData }, progress, speech, settings } = game;
  const travellers = progress.party.flatMap((creature) => {
    const into = evolutionOf(battleData, creature, { traded: true });
    return into === undefined ? [] : [{ creature, into }];
  });
  yield* speech.say(greeting);
  if (travellers.length > 0 && settings.tradeEvolution) {
    for (const { creature, into } of travellers) yield* offerRoundTrip(game, creature, into);
    return;
  }
  yield* say(game, ownText(...SERVICE_WORDS.linkClub.closed));
  if (travellers.length > 0) yield* say(game, ownText(...SERVICE_WORDS.linkClub.hint));
  game.textBox.dismiss();
}

function* offerRoundTrip(game: WorldContext, creature: Creature, into: number): Script {
  const { textBox } = game;
  yield* say(game, questionAbout(creature));
  if (!(yield* yesOrNo(game))) return textBox.dismiss();
  yield* game.speaker.playWhole("SFX_TRADE_MACHINE");
  yield* showEvolution(game, creature, into);
}

function questionAbout({ nickname }: Creature): Uint8Array {
  const { line, cont } = TEXT_COMMANDS;
  const [opening, middle, end] = SERVICE_WORDS.linkClub.question
    .map(spellOwn);
  return Uint8Array.of(...opening, line, ...nickname, cont, ...middle, cont, ...end);
}
