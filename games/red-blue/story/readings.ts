/** The hidden events and shelves that are only there to be read or looked at. */

import type { Badge, HiddenEvent, Pack } from "../../../guest/script/mod.ts";
import type { Scene, Script } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

type Text = Names["text"];
type ByMap<Value> = { readonly [Map in Names["map"]]?: Value };
type GymRoutine<Label = Text> = Label extends `${infer Routine}.CityName` ? Routine : never;

/** It has one of the two boards, and one of the two notebooks. */
const SCHOOL = "VIRIDIAN_SCHOOL_HOUSE";

/** `BenchGuyTextPointers`. */
const BENCHES: ByMap<Text> = {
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
const GYMS: ByMap<readonly [Badge, GymRoutine]> = {
  PEWTER_GYM: ["boulder", "PewterGym_Script"],
  CERULEAN_GYM: ["cascade", "CeruleanGym_Script"],
  VERMILION_GYM: ["thunder", "VermilionGym_Script"],
  CELADON_GYM: ["rainbow", "CeladonGym_Script"],
  FUCHSIA_GYM: ["soul", "FuchsiaGym_Script"],
  SAFFRON_GYM: ["marsh", "SaffronGym_Script"],
  CINNABAR_GYM: ["volcano", "CinnabarGymSetMapAndTiles"],
  VIRIDIAN_GYM: ["earth", "ViridianGym_Script"],
};

const says = (text: Text): HiddenEvent<Names> => (scene) => scene.say(text);

const facingUp = (read: HiddenEvent<Names>): HiddenEvent<Names> => (scene, event) =>
  scene.facing === "up" ? read(scene, event) : undefined;

export const hidden: Pack<Names>["hidden"] = {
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
  DisplayOakLabRightPoster: (scene) =>
    scene.say(scene.speciesOwned < 2 ? "SaveOptionText" : "StrengthsAndWeaknessesText"),
  PrintBenchGuyText: hearBench,
  GymStatues: facingUp(readStatue),
  AerodactylFossil: (scene) => admire(scene, "FossilAerodactylPic", "AerodactylFossilText"),
  KabutopsFossil: (scene) => admire(scene, "FossilKabutopsPic", "KabutopsFossilText"),
  Route15GateLeftBinoculars: facingUp(spotArticuno),
  *PrintNotebookText(scene) {
    yield* scene.map === SCHOOL ? readNotebook(scene) : scene.say("TMNotebook");
    scene.dropText();
  },
  PrintBlackboardLinkCableText: (scene) =>
    scene.map === SCHOOL ? readSchoolBoard(scene) : scene.readLinkBoard(),
};

export const shelves: Pack<Names>["shelves"] = {
  *IndigoPlateauStatues(scene) {
    yield* scene.say("IndigoPlateauStatuesText1");
    yield* scene.say(scene.cellX & 1 ? "IndigoPlateauStatuesText2" : "IndigoPlateauStatuesText3");
  },
};

function hearBench(scene: Scene): Script | undefined {
  const text = BENCHES[scene.map];
  if (!text || scene.facing !== "left") return;
  const relieved = scene.map === "SAFFRON_POKECENTER" && scene.has("BEAT_SILPH_CO_GIOVANNI");
  return scene.say(relieved ? "SaffronCityPokecenterBenchGuyText2" : text);
}

function readStatue(scene: Scene): Script {
  const [badge, routine] = GYMS[scene.map]!;
  return scene.say(scene.hasBadge(badge) ? "GymStatueText2" : "GymStatueText1", {
    wGymCityName: scene.words(`${routine}.CityName`),
    wGymLeaderName: scene.words(`${routine}.LeaderName`),
  });
}

export function* admire(scene: Scene, picture: string, text: Text): Script {
  yield* scene.showPicture(picture);
  yield* scene.say(text);
}

function* spotArticuno(scene: Scene): Script {
  yield* scene.converse("Route15UpstairsBinocularsText");
  const { species } = scene.role("articuno");
  scene.speaker.cry(species);
  yield* scene.showPicture(`${species} front`);
}

function* readNotebook(scene: Scene): Script {
  for (const page of [1, 2, 3] as const) {
    yield* scene.say(`ViridianSchoolNotebookText${page}`);
    if (!(yield* scene.ask("TurnPageText"))) return;
  }
  yield* scene.say("ViridianSchoolNotebookText4");
  yield* scene.say("ViridianSchoolNotebookText5");
}

function readSchoolBoard(scene: Scene): Script {
  const ailments = ["Sleep", "Poison", "Prlz", "Burn", "Frozen"] as const;
  return scene.readAilmentBoard({
    opening: "ViridianSchoolBlackboardText1",
    question: "ViridianSchoolBlackboardText2",
    lessons: ailments.map((ailment) => `ViridianBlackboard${ailment}Text` as const),
  });
}
