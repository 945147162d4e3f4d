/** The data that randomisers change, found by label in a plain image. */

import type { Field, Kind } from "../../../../importer/intake/randomised/outline.ts";
import { namesOf } from "../../../../importer/manifest/names.ts";
import { bitAt } from "../../../../importer/packed.ts";
import type { Cursor, Rom } from "../../../../importer/rom.ts";
import { FIRST_CRY_AT, OVERRUN_TEXT } from "../../../../importer/text/decode.ts";
import { FIRST_TRAINER_OPPONENT } from "../../../../importer/world/objects.ts";
import {
  type Operand,
  operandAt,
  pcItemOperand,
  roleOperands,
} from "../../../../importer/world/roles.ts";
import { STRING_END } from "../../../../schema/charmap.ts";

const BASE_STATS = "_ b5 t2 b2 _5 m M3 g b7 _";
const BASE_STATS_BYTES = 28;
const NAME_BYTES = 10;
const OWN_LEVELS = 0xff;
const [FIGHTS, HOLDS_ITEM] = [0x40, 0x80];
const [HM01, TM01] = [0xc4, 0xc9];

/** Each with where its words may be rewritten from, if that is not after its first command. */
const TEXTS = `
  _FuchsiaGymKogaTM06ExplanationText _CeruleanGymMistyTM11ExplanationText
  _CeladonMartRoofLittleGirlTM13ExplanationText+8 _CeladonMart3FClerkTM18ExplanationText
  _TM21ExplanationText _TM24ExplanationText _ViridianGymGiovanniTM27ExplanationText
  _CeruleanTrashedHouseFishingGuruTheyStoleATMText
  _CeruleanTrashedHouseFishingGuruWhatsLostIsLostText _MrPsychicsHouseMrPsychicTM29ExplanationText
  _CopycatsHouse2FCopycatTM31Explanation1Text _TM34ExplanationText
  _SilphCo2FSilphWorkerFTM36ExplanationText _CinnabarGymBlaineTM38ExplanationText
  _Route12Gate2FBrunetteGirlTM39ExplanationText _CeladonCityGramps3TM41ExplanationText
  _ViridianCityFisherTM42ExplanationText _TM46ExplanationText
  _CeladonMartRoofLittleGirlTM48ExplanationText+8 _CeladonMartRoofLittleGirlTM49ExplanationText
  _OaksLabYouWantCharmanderText _OaksLabYouWantSquirtleText _OaksLabYouWantBulbasaurText
`.trim().split(/\s+/);

/** The cry that each makes, and the species that its map gives it. Articuno is a role. */
const LEGENDS: Record<string, Operand[]> = {
  "the Power Plant's legend": ["PowerPlantZapdosBattleText+6", "PowerPlant_Object+86"],
  "Victory Road's legend": ["VictoryRoad2FMoltresBattleText+6", "VictoryRoad2F_Object+78"],
  "Cerulean Cave's legend": ["MewtwoBattleText+6", "CeruleanCaveB1F_Object+14"],
};

/** Takes `times` rows such as `_2 l s n10`, and leaves the cursor after them. */
export function take(from: Cursor, row: string, times = 1): Field[] {
  return from.times(times, () =>
    row.split(" ").flatMap((word) => {
      const field = { offset: from.offset, kind: word[0] as Kind, bytes: +word.slice(1) || 1 };
      from.skip(field.bytes);
      return word[0] === "_" ? [] : field;
    })).flat();
}

const labelsLike = (rom: Rom, pattern: RegExp) =>
  [...rom.labels.entries()].filter(([name, { address }]) => address < 0x8000 && pattern.test(name))
    .map(([name]) => name);

const once = (fields: Field[]) => [...new Map(fields.map((one) => [one.offset, one])).values()];

/** The numbers that are species, in rising order. */
export function speciesIds(rom: Rom): number[] {
  return rom.at("PokedexOrder").bytes(rom.extent("PokedexOrder"))
    .flatMap((dexNumber, index) => dexNumber === 0 ? [] : index + 1);
}

/** What may lie about: neither what the story needs, nor the names of lifts' floors. */
export function looseItemIds(rom: Rom): number[] {
  const keys = rom.at("KeyItemFlags").bytes(rom.extent("KeyItemFlags"));
  return namesOf("items").filter(([id, name]) =>
    id >= TM01 || id > 0 && id < HM01 && !name.startsWith("FLOOR_") && !bitAt(keys, id - 1)
  ).map(([id]) => id);
}

function baseStats(rom: Rom): Field[] {
  const rows = (label: string, count: number) => take(rom.at(label), BASE_STATS, count);
  if (!rom.labels.has("MewBaseStats")) return rows("BaseStats", speciesIds(rom).length);
  return [
    ...rows("BaseStats", rom.extent("BaseStats") / BASE_STATS_BYTES),
    ...rows("MewBaseStats", 1),
  ];
}

function wildCreatures(rom: Rom): Field[] {
  const habitat = (from: Cursor) => from.byte() === 0 ? [] : take(from, "l s", 10);
  const shoal = (from: Cursor) => take(from, "l s", from.byte());
  const slots = (from: Cursor) => from.until(0xff, () => take(from.skip(1), "s l", 4)).flat();
  return once([
    ...labelsLike(rom, /WildMons$/).map((label) => rom.at(label))
      .flatMap((from) => [...habitat(from), ...habitat(from)]),
    ...take(rom.at("ItemUseOldRod"), "_7 s l"),
    ...take(rom.at("GoodRodMons"), "l s", 2),
    ...labelsLike(rom, /^SuperRodData\.Group/).flatMap((label) => shoal(rom.at(label))),
    ...rom.game === "yellow" ? slots(rom.at("SuperRodFishingSlots")) : [],
  ]);
}

function parties(rom: Rom): Field[] {
  const from = rom.at("YoungsterData");
  const end = rom.labels.after(rom.at("LanceData")).address;
  const fields: Field[] = [];
  while (from.address < end) {
    const ownLevels = from.peek() === OWN_LEVELS;
    fields.push(...take(from, ownLevels ? "_" : "l"));
    fields.push(...from.until(0, () => take(from, ownLevels ? "l s" : "s")).flat());
  }
  return fields;
}

/** Each keeps its length. */
function trainerNames(rom: Rom): Field[] {
  const name = (from: Cursor) => take(from, `c${from.clone().bytesUntil(STRING_END).length} _`);
  const list = rom.at("TrainerNames");
  return [
    ...list.times(namesOf("trainers").length - 1, () => name(list)).flat(),
    ...labelsLike(rom, /^TrainerNamePointers\..*Name$/).flatMap((label) => name(rom.at(label))),
  ];
}

/** The item balls and the creatures among a map's people. */
function objects(from: Cursor, items: readonly number[]): Field[] {
  from.skip(1);
  for (const rowBytes of [4, 3]) from.skip(from.byte() * rowBytes);
  return from.times(from.byte(), () => {
    const flags = from.bytes(6)[5];
    if (flags & FIGHTS) return take(from, from.peek() < FIRST_TRAINER_OPPONENT ? "s l" : "_2");
    return flags & HOLDS_ITEM ? take(from, items.includes(from.peek()) ? "i" : "_") : [];
  }).flat();
}

function hiddenItems(rom: Rom, from: Cursor, items: readonly number[]): Field[] {
  const routine = rom.labels.get("HiddenItems");
  return from.until(0xff, () => {
    const [, , item, bank, low, high] = from.clone().bytes(6);
    const isItem = bank === routine.bank && (high << 8 | low) === routine.address;
    return take(from, isItem && items.includes(item) ? "_2 i _3" : "_6");
  }).flat();
}

function texts(rom: Rom): Field[] {
  return TEXTS.flatMap((text) => {
    const [label, start = 1] = text.split("+");
    if (!rom.labels.has(label)) return [];
    // Yellow's has too little room for the longest names of moves, and ends on the next one's start.
    const overrun = Number(rom.game === "yellow" && label.includes("TM48"));
    return take(rom.at(label).skip(+start), `x${rom.extent(label) - +start + overrun}`);
  });
}

/** The fields that name one creature in several places, by what they stand for. */
export function copies(rom: Rom): Record<string, Field[]> {
  const at = (operands: readonly Operand[]) =>
    operands.flatMap((operand) => take(operandAt(rom, operand), "s"));
  const roles = Object.entries(roleOperands(rom.game))
    .map(([role, { species }]) => [`the role "${role}"`, species] as const);
  const prizes = Array.from({ length: 6 }, (_, prize): [string, Operand[]] => [
    `prize ${prize + 1}`,
    [
      `PrizeMenuMon${prize < 3 ? 1 : 2}Entries+${prize % 3}`,
      `PrizeMonLevelDictionary+${prize * 2}`,
    ],
  ]);
  return Object.fromEntries(
    [...roles, ...Object.entries(LEGENDS), ...prizes]
      .filter(([, operands]) => operands.length > 1)
      .map(([subject, operands]) => [subject, at(operands)]),
  );
}

export function tables(rom: Rom): Record<string, Field[]> {
  const items = looseItemIds(rom);
  const operand = (at: Operand, kind: Kind) => take(operandAt(rom, at), kind);
  const rows = (label: string, row: string, rowBytes: number) =>
    rom.labels.has(label) ? take(rom.at(label), row, Math.floor(rom.extent(label) / rowBytes)) : [];
  const placed = labelsLike(rom, /_Object$/).flatMap((label) => objects(rom.at(label), items));
  return {
    "base stats": baseStats(rom),
    "species' names": speciesIds(rom).flatMap((id) =>
      take(rom.at("MonsterNames").skip((id - 1) * NAME_BYTES), `n${NAME_BYTES}`)
    ),
    "moves": rows("Moves", "_2 b t b p", 6),
    "type matchups": rows("TypeEffects", "t2 e", 3),
    "TMs": take(rom.at("TechnicalMachines"), "m50"),
    "gym leaders' moves": rows("LoneMoves", "_ m", 2),
    "wild creatures": wildCreatures(rom),
    "trainers' parties": parties(rom),
    "trainers' names": trainerNames(rom),
    "trades": rows("TradeMons", `s2 _ n${NAME_BYTES + 1}`, 14),
    "items on the ground": once([
      ...placed.filter(({ kind }) => kind === "i"),
      ...labelsLike(rom, /^HiddenEventsFor_/)
        .flatMap((label) => hiddenItems(rom, rom.at(label), items)),
      ...operand(pcItemOperand(rom.game), "i"),
    ]),
    "starters, gifts, prizes and fixed encounters": once([
      ...placed.filter(({ kind }) => kind !== "i"),
      ...Object.values(copies(rom)).flat(),
      ...Object.values(roleOperands(rom.game)).flatMap(({ species: [first], level }) => [
        ...operand(first, "s"),
        ...level ? operand(level, "l") : [],
      ]),
      ...take(rom.at("PrizeMonLevelDictionary"), "s l", 6),
      // The cry in the introduction.
      ...operand(`TextCommandSounds+${FIRST_CRY_AT}`, "s"),
    ]),
    "texts": texts(rom),
    ...rom.game === "yellow" &&
      { "overrun texts": operand(`${OVERRUN_TEXT}+0`, "o") },
  };
}
