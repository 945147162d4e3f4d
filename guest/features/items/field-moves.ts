/** The moves that a creature can use from the party's menu (`StartMenu_Pokemon`). */

import { STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { fell } from "../../world/debris.ts";
import { returnTo } from "../../world/landing.ts";
import { passageAfloat } from "../../world/terrain.ts";
import { byEscape, byFlight } from "../../world/transitions.ts";
import { fieldSong, updatePlayerSprite } from "../../world/travel.ts";
import type { PartyList } from "../../ui/menu/party-list.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { type Progress, STATUS_FLAGS } from "../../rules/progress.ts";
import { chooseTown } from "../screens/town-map.ts";
import { delay, type Script } from "../../base/script.ts";
import { type Badge, hasBadge } from "../../rules/party/player.ts";
import { relight } from "../../world/light.ts";
import { hasEvent } from "../../world/story-flags.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import type { MenuContext } from "../context.ts";
import { canEscape, escape } from "./gear.ts";
import { treat } from "./remedies.ts";
import { type MenuChoice, notNow } from "./use.ts";
import { feel } from "../../rules/party/feelings.ts";

export interface FieldMove {
  /** The move's id. */
  readonly move: number;
  use(list: PartyList): MenuChoice;
}

type FieldEffect = (game: MenuContext, user: Creature, list: PartyList) => MenuChoice;

const TELEPORT_TICKS = 60;

/** By the move's name: what it does, and the badge that it needs. */
const FIELD_MOVES: Readonly<Record<string, readonly [FieldEffect, Badge?] | undefined>> = {
  CUT: [cut, "cascade"],
  FLY: [fly, "thunder"],
  SURF: [surf, "soul"],
  STRENGTH: [strength, "rainbow"],
  FLASH: [flash, "boulder"],
  DIG: [dig],
  TELEPORT: [teleport],
  SOFTBOILED: [softboiled],
};

/** `GetMonFieldMoves`, in the order that the creature knows them. */
export function fieldMovesOf(game: MenuContext, slot: number): FieldMove[] {
  const { data: { battleData }, progress, speech } = game;
  const user = progress.party[slot];
  return user.moves.flatMap((move) => {
    const name = move === 0 ? "" : battleData.move(move).name;
    const effect = FIELD_MOVES[name]?.[0];
    if (!effect) return [];
    const use = (list: PartyList) =>
      mayUse(progress, name)
        ? effect(game, user, list)
        : speech.say("StartMenu_Pokemon.newBadgeRequiredText");
    return [{ move, use }];
  });
}

/** Whether the player has the badge that a move needs. */
export function mayUse(progress: Progress, move: string): boolean {
  const badge = FIELD_MOVES[move]?.[1];
  return !badge || hasBadge(progress, badge);
}

function tell({ speech }: SpeechContext, text: string, user: Creature): Script {
  return speech.say(text, { wNameBuffer: user.nickname });
}

export function cellAhead(
  { world: { player: { cellX, cellY, facing } } }: WorldContext,
): [number, number] {
  return [cellX + STEP_X[facing], cellY + STEP_Y[facing]];
}

function cutAhead(game: WorldContext) {
  const { area } = game.world;
  const block = area.blockAt(...cellAhead(game));
  return area.tileset.cuts.find((cut) => cut.block === block);
}

export function facesTree(game: WorldContext): boolean {
  const { area } = game.world;
  const [[x, y], swap] = [cellAhead(game), cutAhead(game)];
  return swap !== undefined && area.contains(x, y) && !area.isWalkable(x, y) &&
    area.tileOf(swap.becomes, x, y) !== area.tileAt(x, y);
}

/** `UsedCut`. Any grass can be slashed at, but only a whole block of it falls. */
export function* cut(game: WorldContext, user: Creature): MenuChoice {
  const { world, speaker, textBox } = game;
  const { area } = world;
  const [[x, y], swap] = [cellAhead(game), cutAhead(game)];
  const isGrass = area.tileset.cuts.length > 0 && area.contains(x, y) &&
    area.has(x, y, TRAITS.grass);
  if (!isGrass && !facesTree(game)) {
    return yield* tell(game, "UsedCut.NothingToCutText", user);
  }
  return (function* () {
    yield* tell(game, "UsedCutText", user);
    textBox.dismiss();
    yield* speaker.finish();
    speaker.play("SFX_CUT");
    if (swap) world.replaceBlock(x >> 1, y >> 1, swap.becomes);
    yield* fell(game, x, y, isGrass ? "grass" : "tree");
  })();
}

function* fly(game: FieldContext, user: Creature): MenuChoice {
  if (!game.world.area.outside) {
    return yield* tell(game, "StartMenu_Pokemon.cannotFlyHereText", user);
  }
  const town = yield* chooseTown(game);
  if (town !== undefined) return returnTo(game, town, byFlight(game.creatures.mount, user.species));
}

/** `IsSurfingAllowed`: the text that says why the player cannot get on or off here, if any. */
export function surfRefusal(game: WorldContext): string | undefined {
  const { progress, world } = game;
  const { cellX, cellY, facing } = world.player;
  if (progress.statusFlags.has(STATUS_FLAGS.alwaysOnBike)) return "CyclingIsFunText";
  if (isSweptAway(game)) return "CurrentTooFastText";
  const way = world.crowd.at(...cellAhead(game)) ?? passageAfloat(world, cellX, cellY, facing);
  if (progress.travel === "surf") return way === "shore" ? undefined : "SurfingNoPlaceToGetOffText";
  return way === "open" ? undefined : "NoSurfingHereText";
}

/** `ItemUseSurfboard`. */
export function* surf(game: FieldContext, user: Creature): MenuChoice {
  const refusal = surfRefusal(game);
  if (refusal) return yield* tell(game, refusal, user);
  const isAfloat = game.progress.travel === "surf";
  return (function* () {
    if (!isAfloat) {
      game.speaker.playSong(fieldSong(game, "surf"));
      yield* tell(game, "SurfingGotOnText", user);
      game.textBox.dismiss();
      game.creatures.mount.surfer = user.species;
      game.progress.travel = "surf";
      updatePlayerSprite(game);
    }
    game.field.force(game.world.player.facing);
  })();
}

function isSweptAway(game: WorldContext): boolean {
  const { area, player } = game.world;
  const current = game.data.pack.currents?.[area.map.name];
  return current !== undefined && player.occupies(...current.at) &&
    !current.slowedBy.every((event) => hasEvent(game, event));
}

export function* strength(game: FieldContext, user: Creature): MenuChoice {
  yield* tell(game, "UsedStrengthText", user);
  game.speaker.cry(user.species);
  yield* game.speaker.finish();
  game.textBox.markRead();
  yield* tell(game, "CanMoveBouldersText", user);
  game.field.isStrong = true;
  return delay(0);
}

const FLASH_SPREAD_TICKS = 40;

function* flash(game: WorldContext): MenuChoice {
  yield* game.speech.say("StartMenu_Pokemon.flashLightsAreaText");
  game.progress.caveLit = game.world.area.dark;
  relight(game, FLASH_SPREAD_TICKS);
  return delay(0);
}

function* dig(game: FieldContext): MenuChoice {
  return canEscape(game) ? escape(game) : yield* notNow(game);
}

function* teleport(game: FieldContext, user: Creature): MenuChoice {
  if (!game.world.area.outside) {
    return yield* tell(game, "StartMenu_Pokemon.cannotUseTeleportNowText", user);
  }
  yield* game.speech.say("StartMenu_Pokemon.warpToLastPokemonCenterText");
  yield* delay(TELEPORT_TICKS);
  return returnTo(game, game.progress.healingMap, byEscape);
}

/** Gives a fifth of the user's full health to another. */
function* softboiled(game: SpeechContext, user: Creature, list: PartyList): MenuChoice {
  const { party } = game.progress;
  const [giver, hp] = [party.indexOf(user), user.stats.hp / 5 | 0];
  if (user.hp <= hp) return yield* game.speech.say("StartMenu_Pokemon.notHealthyEnoughText");
  let slot: number | undefined = giver;
  while (slot === giver) {
    slot = yield* list.choose("PartyMenuItemUseText", giver);
    if (slot === undefined) return;
    feel(game.data.battleData, game.progress, "medicine", party[slot]);
  }
  const patient = party[slot];
  if (patient.hp > 0 && patient.hp < patient.stats.hp) {
    game.speaker.play("SFX_HEAL_HP");
    yield* list.showHp(giver, user.hp, user.hp -= hp);
  }
  yield* treat(game, list, slot, { kind: "potion", hp });
}
