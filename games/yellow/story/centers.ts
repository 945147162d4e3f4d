/** The Chansey beside each nurse. */

import { mapScript } from "./map-script.ts";
import { pet } from "./small-talk.ts";

export const CHANSEYS = [
  ["VIRIDIAN_POKECENTER", "ViridianPokeCenterChanseyText"],
  ["PEWTER_POKECENTER", "PewterPokecenterChanseyText"],
  ["MT_MOON_POKECENTER", "MtMoonPokecenterChanseyText"],
  ["CERULEAN_POKECENTER", "CeruleanPokecenterChanseyText"],
  ["VERMILION_POKECENTER", "VermilionPokecenterChanseyText"],
  ["ROCK_TUNNEL_POKECENTER", "RockTunnelPokecenterChanseyText"],
  ["LAVENDER_POKECENTER", "LavenderPokecenterChanseyText"],
  ["CELADON_POKECENTER", "CeladonPokecenterChanseyText"],
  ["FUCHSIA_POKECENTER", "FuchsiaPokecenterChanseyText"],
  ["SAFFRON_POKECENTER", "SaffronPokecenterChanseyText"],
  ["CINNABAR_POKECENTER", "CinnabarPokecenterChanseyText"],
  ["INDIGO_PLATEAU_LOBBY", "IndigoPlateauLobbyChanseyText"],
] as const;

export const centers = CHANSEYS.map(([map, label]) =>
  mapScript(map, { talk: { [label]: pet("CHANSEY") } })
);
