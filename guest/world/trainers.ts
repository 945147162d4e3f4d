/** Trainers on the map, and the creatures that stand there as they do. */

import { DOWN, opposite, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { NO_TOGGLE } from "../../schema/records/map.ts";
import type { TalkRecord } from "../../schema/records/talk.ts";
import { TEXT_COMMANDS } from "../../schema/records/text.ts";
import type { Song } from "../../schema/sound/names.ts";
import { march } from "./scripted-walks.ts";
import { emote } from "./emote.ts";
import type { Script } from "../base/script.ts";
import { battle } from "./battles.ts";
import type { Person } from "./area.ts";
import type { FieldContext } from "./context.ts";

/** How far the Game Boy's screen reaches from the player, for a trainer with each facing. */
const SCREEN_CELLS = [4, 4, 5, 4];

/** `CheckForEngagingTrainers`: the first who has the player in sight. Looking makes no object. */
export function watchingTrainer({ hooks, progress, world }: FieldContext): Person | undefined {
  if (progress.party.length === 0 || hooks.story().isUnwatched()) return;
  const { area: { people }, player } = world;
  for (let index = 0; index < people.length; index++) {
    const person = people[index];
    const { entry, facing } = person;
    if (entry.sightCells === 0 || !person.visible || person.pace !== 0) continue;
    const east = player.cellX - person.cellX;
    const south = player.cellY - person.cellY;
    const ahead = east * STEP_X[facing] + south * STEP_Y[facing];
    if (ahead < 1 || ahead !== Math.abs(east) + Math.abs(south)) continue;
    // GLITCH: on the screen's top row a trainer's position wraps round, so one facing down is blind.
    const reach = SCREEN_CELLS[facing] - (facing === DOWN ? 1 : 0);
    if (ahead <= Math.min(entry.sightCells, reach) && !progress.events.has(entry.beatenEvent)) {
      return person;
    }
  }
}

/** `CheckFightingMapTrainers`: walks up to the player, who turns to meet them, and then `speaks`. */
export function* approach(
  game: FieldContext,
  person: Person,
  speaks: () => Script | undefined,
): Script {
  const { player } = game.world;
  playApproach(game, person.entry.trainerClass);
  game.camera.attend(person);
  yield* emote(game, person, "shock");
  const cells = Math.abs(player.cellX - person.cellX) + Math.abs(player.cellY - person.cellY);
  yield* march(game, [{ walker: person, steps: new Array(cells - 1).fill(person.facing) }]);
  game.field.face(opposite(person.facing));
  yield* speaks() ?? [];
}

/** `PlayTrainerMusic`. */
export function playApproach(game: FieldContext, trainerClass: number): void {
  if (trainerClass === 0) return;
  playApproachSong(game, game.data.battleData.trainerClass(trainerClass).approach);
}

function playApproachSong({ speaker }: FieldContext, approach: string): void {
  const song = `MUSIC_MEET_${approach.toUpperCase()}_TRAINER` as Song;
  if (!speaker.isPlayingSong(song)) speaker.playSong(song);
}

/** `EngageMapTrainer`: fights a person with the class and party that the map gives them. */
export function* engage(
  game: FieldContext,
  person: Person,
  lastWords: number,
  settle?: () => void,
): Script {
  const { trainerClass, rank: party } = person.entry;
  const { rivalStarter } = game.progress;
  playApproach(game, trainerClass);
  yield* battle(game, { kind: "trainer", trainerClass, party, rivalStarter }, lastWords, settle);
}

/** `TalkToTrainer` and `EndTrainerBattle`. With nothing to fight with, the player only listens. */
export function* challenge(game: FieldContext, talk: TalkRecord): Script {
  const { data, progress, speech, speaker, world: { area } } = game;
  if (progress.events.has(talk.beatenEvent)) return yield* speech.say(talk.afterText);
  yield* speech.say(talk.text);
  const person = area.people.find(({ entry }) =>
    data.talk(area.map.id, entry.textId)?.label === talk.label
  );
  if (!person || progress.party.length === 0) return;

  const { trainerClass, species, rank, toggle } = person.entry;
  if (trainerClass !== 0) {
    yield* engage(
      game,
      person,
      talk.defeatedText,
      () => progress.events.set(talk.beatenEvent, true),
    );
  } else if (species !== 0) {
    // A legendary creature's text goes on in code, which plays its cry.
    const words = data.text(talk.text);
    if (words[words.length - 1] === TEXT_COMMANDS.script) speaker.cry(species);
    yield* speaker.finish();
    // GLITCH: its species is looked up as a class of trainer, and is found in neither list.
    playApproachSong(game, "male");
    yield* battle(game, { kind: "wild", species, level: rank }, undefined, () => {
      progress.events.set(talk.beatenEvent, true);
      if (toggle !== NO_TOGGLE) game.world.crowd.toggle(toggle, false);
    });
  }
}
