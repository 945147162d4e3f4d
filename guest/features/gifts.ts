/** Creatures that people hand over. A gift that finds no room changes nothing, so it can be offered again. */

import { encodeCharacters } from "../../schema/charmap.ts";
import { type Creature, newCreature, rollDvs } from "../rules/party/creature.ts";
import { hasRoom, receive } from "../rules/party/player.ts";
import { boxNumber } from "../rules/save/mod.ts";
import type { Script } from "../base/script.ts";
import type { WorldContext } from "../world/world.ts";
import { askNickname } from "./screens/naming/mod.ts";

/** `_GivePokemon`. Its last text has been read when it ends. */
export function* giveCreature(game: WorldContext, species: number, level: number): Script<boolean> {
  const isGiven = yield* handOver(game, species, level);
  yield* game.textBox.finishSilently();
  game.textBox.skipLastWait();
  return isGiven;
}

function* handOver(game: WorldContext, species: number, level: number): Script<boolean> {
  const { data, progress, speech } = game;
  if (!hasRoom(progress)) {
    yield* speech.say("BoxIsFullText");
    return false;
  }
  yield* speech.say("GotMonText", { wNameBuffer: data.battleData.species(species).displayName });
  const creature = yield* addCreature(game, species, level);
  if (progress.party.includes(creature)) return true;
  const wStringBuffer = Uint8Array.from(encodeCharacters(String(boxNumber(progress) + 1)));
  yield* speech.say("SentToBoxText", { wBoxMonNicks: creature.nickname, wStringBuffer });
  return true;
}

/** Into the party, or else the box. */
export function* addCreature(game: WorldContext, species: number, level: number): Script<Creature> {
  const { data: { battleData }, progress, rng, textBox } = game;
  // The question follows the fanfare at once, and its answer needs no second button.
  if (textBox.endsInSound) textBox.markRead();
  const creature = newCreature(battleData, species, level, rollDvs(rng), progress);
  creature.nickname = yield* askNickname(game, species);
  receive(battleData, progress, creature);
  textBox.skipLastWait();
  return creature;
}
