/** The creatures that scripts name, which are operands of their instructions. */

import type { Gen } from "../../schema/gen/mod.ts";
import type { GameId } from "../../schema/releases.ts";
import type { Role } from "../../schema/roles.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";

/** `Label+bytes`. */
export type Operand = `${string}+${number}`;

interface RoleOperands {
  /** Every place that names it. They agree, or the image is refused. */
  readonly species: readonly Operand[];
  readonly level?: Operand;
}

type Roles = Partial<Record<Role, RoleOperands>>;

/** `lb bc, SPECIES, level`, by where its level is. */
const gift = (label: string, at: number, ...copies: Operand[]): RoleOperands => ({
  species: [`${label}+${at + 1}`, ...copies],
  level: `${label}+${at}`,
});

const dojoPrize = (label: string): RoleOperands => ({
  species: [`${label}.GetMon+1`],
  level: `${label}.GetMon+25`,
});

const fossil = (species: Operand): RoleOperands => ({
  species: [species],
  level: "CinnabarLabFossilRoomScientist1Text.done_reviving+19",
});

const ghost = (...copies: Operand[]): RoleOperands => ({
  species: [
    "PokemonTower6FDefaultScript+28",
    "PokemonTower6FMarowakDepartedText+8",
    "ItemUseBall.notOldManBattle+11",
    "PrintBeginningBattleText.pokemonTower+12",
    ...copies,
  ],
  level: "PokemonTower6FDefaultScript+33",
});

const KANTO: Roles = {
  eevee: gift("CeladonMansionRoofHouseEeveePokeballText", 2),
  hitmonlee: dojoPrize("FightingDojoHitmonleePokeBallText"),
  hitmonchan: dojoPrize("FightingDojoHitmonchanPokeBallText"),
  lapras: gift("SilphCo7FSilphWorkerM1Text.give_lapras", 7),
  omanyte: fossil("GiveFossilToCinnabarLab.choseHelixFossil+1"),
  kabuto: fossil("GiveFossilToCinnabarLab.choseDomeFossil+1"),
  aerodactyl: fossil("GiveFossilToCinnabarLab+94"),
  route12Snorlax: {
    species: ["Route12DefaultScript+23", "SSAnne2FRoomsGentleman3Text+14"],
    level: "Route12DefaultScript+28",
  },
  route16Snorlax: { species: ["Route16DefaultScript+23"], level: "Route16DefaultScript+28" },
  articuno: {
    species: [
      "Route15GateLeftBinoculars+15",
      "SeafoamIslandsB4FArticunoBattleText+6",
      "SeafoamIslandsB4F_Object+44",
    ],
  },
};

const RED_BLUE: Roles = {
  ...KANTO,
  starter1: {
    species: [
      "OaksLabCharmanderPokeBallText+12",
      "OaksLabBulbasaurPokeBallText+2",
      "OaksLabChoseStarterScript+4",
      "ReadTrainer.ChampionRival+15",
      "Route22Rival1StartBattleScript.StarterTable+4",
      "Route22Rival2StartBattleScript.StarterTable+4",
    ],
  },
  starter2: {
    species: [
      "OaksLabSquirtlePokeBallText+12",
      "OaksLabCharmanderPokeBallText+2",
      "OaksLabChoseStarterScript+8",
      "OaksLabRivalStartBattleScript+15",
      "Route22Rival1StartBattleScript.StarterTable+0",
      "Route22Rival2StartBattleScript.StarterTable+0",
      "CeruleanCityRivalBattleScript+42",
      "SSAnne2FRivalStartBattleScript+32",
      "PokemonTower2FRivalText.do_battle+31",
      "SilphCo7FRivalStartBattleScript+45",
      "ChampionsRoomRivalReadyToBattleScript+52",
    ],
  },
  starter3: {
    species: [
      "OaksLabBulbasaurPokeBallText+12",
      "OaksLabSquirtlePokeBallText+2",
      "ReadTrainer.ChampionRival+9",
      "OaksLabRivalStartBattleScript.not_squirtle+1",
      "Route22Rival1StartBattleScript.StarterTable+2",
      "Route22Rival2StartBattleScript.StarterTable+2",
      "CeruleanCityRivalBattleScript.NotSquirtle+1",
      "SSAnne2FRivalStartBattleScript.NotSquirtle+1",
      "PokemonTower2FRivalText.NotSquirtle+1",
      "SilphCo7FRivalStartBattleScript.not_starter_2+1",
      "ChampionsRoomRivalReadyToBattleScript.NotStarter2+1",
    ],
  },
  specimen: { species: ["OakSpeech+88"] },
  lesson: { species: ["ViridianCityOldManStartCatchTrainingScript+35"] },
  magikarp: gift("MtMoonPokecenterMagikarpSalesmanText.enoughMoney", 1),
  ghost: ghost("InitWildBattle+15", "MarowakAnim+23"),
};

const YELLOW: Roles = {
  ...KANTO,
  starter1: {
    species: [
      "OaksLabPlayerReceivedMonText+39",
      "OaksLabPlayerReceivedMonText+2",
      "PalletTownPikachuBattleScript+15",
    ],
  },
  specimen: { species: ["OakSpeech+86"] },
  lesson: { species: ["ViridianCityOldManStartCatchTrainingScript.SetupBattle+15"] },
  magikarp: gift("MagikarpSalesman.enoughMoney", 1),
  ghost: ghost("InitWildBattle+25", "MarowakAnim+26"),
  bulbasaur: gift(
    "CeruleanMelanieHouseMelanieText",
    63,
    "CeruleanMelanieHouseMelanieText+47",
    "CeruleanMelanieHouseBulbasaurText+6",
  ),
  charmander: gift("Route24CooltrainerM4Text", 40, "Route24CooltrainerM4Text+24"),
  squirtle: gift(
    "VermilionCityPrintOfficerJennyText.asm_f1a24",
    32,
    "VermilionCityPrintOfficerJennyText.asm_f1a24+16",
  ),
};

export const roleOperands = (game: GameId): Roles => game === "yellow" ? YELLOW : RED_BLUE;

/** The item that a new game's PC holds. */
export const pcItemOperand = (game: GameId): Operand => `OakSpeech+${game === "yellow" ? 29 : 31}`;

export function operandAt(rom: Rom, operand: Operand): Cursor {
  const [label, bytes] = operand.split("+");
  return rom.at(label).skip(Number(bytes));
}

export function importRoles(rom: Rom): Gen["roles"] {
  return Object.fromEntries(
    Object.entries(roleOperands(rom.game)).map(([role, { species, level }]) => [role, {
      species: nameOf("species", operandAt(rom, species[0]).byte()),
      ...level && { level: operandAt(rom, level).byte() },
    }]),
  );
}
