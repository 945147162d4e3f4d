/** The hidden events and shelves that are only there to be read or looked at. */

import { LEFT, UP } from "../../../schema/records/facing.ts";
import type { HiddenEntry } from "../../../schema/records/hidden.ts";
import { FIRST_FRONT_SLOT } from "../../../schema/pictures.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { awaitButtons } from "../../ui/menu/cursor.ts";
import { linesOf } from "../../ui/menu/panel.ts";
import { showTownMap } from "../screens/town-map.ts";
import type { Script } from "../../base/script.ts";
import { type Badge, hasBadge } from "../../rules/party/player.ts";
import { Flags } from "../../base/flags.ts";
import { hasEvent } from "../../world/story-flags.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import { readAilmentBoard, readLinkBoard, readNotebook } from "./lessons.ts";

/** `nth` is the event's place in its map's list. */
export type Routine = (game: FieldContext, event: HiddenEntry, nth: number) => Script | undefined;

/** Numbers of `TextPredefs`, which tell one board or notebook from another. */
const SCHOOL_NOTEBOOK = 32;
const SCHOOL_BOARD = 33;

/** `BenchGuyTextPointers`. */
const BENCHES: Readonly<Record<string, string | undefined>> = {
  VIRIDIAN_POKECENTER: "ViridianCityPokecenterBenchGuyText",
  PEWTER_POKECENTER: "PewterCityPokecenterBenchGuyText",
  CERULEAN_POKECENTER: "CeruleanCityPokecenterBenchGuyText",
  LAVENDER_POKECENTER: "LavenderCityPokecenterBenchGuyText",
  VERMILION_POKECENTER: "VermilionCityPokecenterBenchGuyText",
  CELADON_POKECENTER: "CeladonCityPokecenterBenchGuyText",
  CELADON_HOTEL: "CeladonCityHotelText",
  FUCHSIA_POKECENTER: "FuchsiaCityPokecenterBenchGuyText",
  CINNABAR_POKECENTER: "CinnabarIslandPokecenterBenchGuyText",
  SAFFRON_POKECENTER: "SaffronCityPokecenterBenchGuyText1",
  MT_MOON_POKECENTER: "MtMoonPokecenterBenchGuyText",
  ROCK_TUNNEL_POKECENTER: "RockTunnelPokecenterBenchGuyText",
};

/** Each gym's badge, and the routine that holds the names of its city and its leader. */
const GYMS: Readonly<Record<string, readonly [Badge, string]>> = {
  PEWTER_GYM: ["boulder", "PewterGym_Script"],
  CERULEAN_GYM: ["cascade", "CeruleanGym_Script"],
  VERMILION_GYM: ["thunder", "VermilionGym_Script"],
  CELADON_GYM: ["rainbow", "CeladonGym_Script"],
  FUCHSIA_GYM: ["soul", "FuchsiaGym_Script"],
  SAFFRON_GYM: ["marsh", "SaffronGym_Script"],
  CINNABAR_GYM: ["volcano", "CinnabarGymSetMapAndTiles"],
  VIRIDIAN_GYM: ["earth", "ViridianGym_Script"],
};

const says = (label: string): Routine => ({ speech }) => speech.say(label);

export function facingUp(routine: Routine): Routine {
  return (game, ...found) => game.world.player.facing === UP ? routine(game, ...found) : undefined;
}

/** By the label of the cartridge's routine. */
export const READINGS: Readonly<Record<string, Routine>> = {
  PrintRedSNESText: says("RedBedroomSNESText"),
  PrintBookcaseText: says("BookcaseText"),
  PrintMagazinesText: says("MagazinesText"),
  PrintNewBikeText: says("NewBicycleText"),
  PrintTrashText: says("VermilionGymTrashText"),
  PrintFightingDojoText: says("FightingDojoText"),
  PrintFightingDojoText2: says("EnemiesOnEverySideText"),
  PrintFightingDojoText3: says("WhatGoesAroundComesAroundText"),
  PrintIndigoPlateauHQText: facingUp(says("IndigoPlateauHQText")),
  DisplayOakLabEmailText: facingUp(says("OakLabEmailText")),
  DisplayOakLabLeftPoster: says("PushStartText"),
  DisplayOakLabRightPoster: ({ progress, speech }) =>
    speech.say(
      new Flags(progress.dexOwned).count < 2 ? "SaveOptionText" : "StrengthsAndWeaknessesText",
    ),
  PrintBenchGuyText: hearBench,
  GymStatues: facingUp(readStatue),
  AerodactylFossil: (game) => admire(game, "FossilAerodactylPic", "AerodactylFossilText"),
  KabutopsFossil: (game) => admire(game, "FossilKabutopsPic", "KabutopsFossilText"),
  Route15GateLeftBinoculars: facingUp(spotArticuno),
  PrintNotebookText: (game, { argument }) =>
    argument === SCHOOL_NOTEBOOK ? readNotebook(game) : game.speech.say("TMNotebookText"),
  PrintBlackboardLinkCableText: (game, { argument }) =>
    argument === SCHOOL_BOARD ? readAilmentBoard(game) : readLinkBoard(game),
};

/** The shelves whose text is code. Any other just says its own. */
export const SHELVES: Readonly<Record<string, ((game: WorldContext) => Script) | undefined>> = {
  BookOrSculptureText({ speech, world: { area, player } }) {
    const block = area.blockAt(player.cellX, player.cellY - 1);
    const ahead = block << 2 | (player.cellY - 1 & 1) << 1 | player.cellX & 1;
    const isSculpture = area.tileset.sculptures.some(({ cell }) => cell === ahead);
    return speech.say(isSculpture ? "DiglettSculptureText" : "PokemonBooksText");
  },
  *TownMapText(game) {
    yield* game.speech.say("TownMapText");
    game.textBox.dismiss();
    yield* showTownMap(game);
  },
  *IndigoPlateauStatues({ speech, world: { player } }) {
    yield* speech.say("IndigoPlateauStatuesText1");
    yield* speech.say(player.cellX & 1 ? "IndigoPlateauStatuesText2" : "IndigoPlateauStatuesText3");
  },
};

function hearBench(game: WorldContext): Script | undefined {
  const { speech, world: { area, player } } = game;
  const label = BENCHES[area.map.name];
  if (!label || player.facing !== LEFT) return;
  const relieved = area.map.name === "SAFFRON_POKECENTER" &&
    hasEvent(game, "BEAT_SILPH_CO_GIOVANNI");
  return speech.say(relieved ? "SaffronCityPokecenterBenchGuyText2" : label);
}

function readStatue(game: WorldContext): Script {
  const [badge, routine] = GYMS[game.world.area.map.name];
  return game.speech.say(hasBadge(game.progress, badge) ? "GymStatueText2" : "GymStatueText1", {
    wGymCityName: linesOf(game, `${routine}.CityName`)[0],
    wGymLeaderName: linesOf(game, `${routine}.LeaderName`)[0],
  });
}

function* admire(game: SpeechContext, picture: string, text: string): Script {
  yield* showPicture(game, game.data.picture(picture));
  yield* game.speech.say(text);
}

function* spotArticuno(game: SpeechContext): Script {
  const { data, speech, speaker } = game;
  yield* speech.say("Route15UpstairsBinocularsText");
  yield* speech.closeText();
  speaker.cry("ARTICUNO");
  yield* showPicture(game, data.likeness(data.id("species", "ARTICUNO"), "front"));
}

/** `DisplayMonFrontSpriteInBox`. */
function* showPicture(game: Ui, picture: number): Script {
  const { grid, sprites } = game.display;
  grid.box(6, 4, 9, 10);
  sprites.picture(FIRST_FRONT_SLOT, picture, 56, 40);
  yield* awaitButtons(game, BUTTONS.A | BUTTONS.B, "picture");
  sprites.hide(FIRST_FRONT_SLOT);
  grid.clear();
}
