import type { Game } from "../../game.ts";
import { pickFromParty } from "../../ui/menu/party-list.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { nameCreature } from "../screens/naming.ts";
import type { Script } from "../../base/script.ts";

const line = (name: string) => `NameRatersHouseNameRaterText.${name}Text`;

/** Renames one of the party, unless it came from another trainer. */
export function* visitNameRater(game: Game): Script {
  const { scene } = game;
  const creature = (yield* scene.ask(line("WantMeToRate"))) ? yield* present(game) : undefined;
  if (!creature) return yield* scene.say(line("ComeAnyTimeYouLike"));
  const named = { wNameBuffer: creature.nickname };
  if (!isOwn(game, creature)) return yield* scene.say(line("ATrulyImpeccableName"), named);
  if (yield* scene.ask(line("GiveItANiceName"), named)) {
    yield* scene.say(line("WhatShouldWeNameIt"));
    const name = yield* nameCreature(game, creature.species);
    if (name.length > 0) {
      creature.nickname = name;
      return yield* scene.say(line("PokemonHasBeenRenamed"), { wBuffer: name });
    }
  }
  yield* scene.say(line("ComeAnyTimeYouLike"));
}

function* present(game: Game): Script<Creature | undefined> {
  yield* game.scene.say(line("WhichPokemon"));
  const slot = yield* pickFromParty(game);
  return slot === undefined ? undefined : game.progress.party[slot];
}

/** `NameRatersHouseCheckMonOTScript`. */
function isOwn({ progress }: Game, creature: Creature): boolean {
  return creature.trainerId === progress.playerId &&
    creature.trainerName.join() === progress.playerName.join();
}
