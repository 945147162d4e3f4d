/** Decodes the cartridge's strings and text commands into the notation of `schema/text.ts`. */

import { characterOf, STRING_END } from "../../schema/charmap.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";

export const TX_START_ASM = 0x08;
export const TX_FAR = 0x17;
const TX_END = 0x50;
/** The cry of the creature in Oak's speech. */
const TX_FIRST_CRY = 0x14;
export const FIRST_CRY_AT = 15;

/** The control characters of `PlaceString` after which the string goes on. */
const CONTROLS: Record<number, string> = {
  0x49: "{page}",
  0x4b: "{cont}",
  0x4c: "{scroll}",
  0x4e: "{next}",
  0x4f: "\n",
  0x51: "{para}",
  0x52: "{player}",
  0x53: "{rival}",
  0x55: "{cont}",
  0x59: "{target}",
  0x5a: "{user}",
};

/** Those that stand for a word, and the label of that word. */
const ABBREVIATIONS: Record<number, string> = {
  0x4a: "PlacePKMNText",
  0x54: "PlacePOKeText",
  0x56: "SixDotsCharText",
  0x5b: "PCCharText",
  0x5c: "TMCharText",
  0x5d: "TrainerCharText",
  0x5e: "RocketCharText",
};

/** Those that end the string and the text that it is in. */
const ENDINGS: Record<number, string> = { 0x57: "", 0x58: "{prompt}" };
const DEX_END = 0x5f;
/** GLITCH: a German sign in Pewter City has a tile of the map among its letters. It is left out. */
export const STRAY_TILE = 0x30;
/** Yellow's diploma has a tile of its frame on each side of the heading. They are left out too. */
export const DIPLOMA_TILE = 0x10;

/** These banks hold the far texts and nothing else. */
export const isTextBank = ({ game }: Rom, bank: number) =>
  game === "yellow" ? bank >= 0x26 && bank <= 0x2e : bank >= 0x20 && bank <= 0x2b;

/** The commands of `TextCommandProcessor` that take no argument. */
const COMMANDS: Record<number, string> = {
  0x05: "\n",
  0x06: "{prompt}",
  0x07: "{scroll}",
  0x0a: "{pause}",
  0x0b: "{sound SFX_GET_ITEM_1}",
  0x0d: "{wait}",
  0x0e: "{sound SFX_POKEDEX_RATING}",
  0x0f: "{sound SFX_GET_ITEM_1}",
  0x10: "{sound SFX_GET_ITEM_2}",
  0x11: "{sound SFX_GET_KEY_ITEM}",
  0x12: "{sound SFX_CAUGHT_MON}",
  0x13: "{sound SFX_DEX_PAGE_ADDED}",
  0x15: "{cry PIDGEOT}",
  0x16: "{cry DEWGONG}",
};

/** Much of RAM has several labels. These are the ones meant where a text prints it. */
const STRINGS = `wBattleMonNick wBoxMonNicks wBoxNumString wBuffer wDayCareMonName wEnemyMonNick
  wGymCityName wGymLeaderName wInGameTradeGiveMonName wInGameTradeReceiveMonName wLearnMoveMonName
  wLinkEnemyTrainerName wNameBuffer wNameOfPlayerMonToBeTraded wOaksAideRewardItemName
  wStringBuffer wTrainerName`.split(/\s+/);
const NUMBERS = `hDexRatingNumMonsOwned hDexRatingNumMonsSeen hOaksAideNumMonsOwned
  hOaksAideRequirement hTextID wCurEnemyLevel wDayCareNumLevelsGrown wDexRatingNumMonsOwned
  wDexRatingNumMonsSeen wEnemyNumHits wExpAmountGained wExpressionNumber wHPBarHPDifference
  wPlayerNumHits`.split(/\s+/);
const AMOUNTS = `hCoins hMoney wAmountMoneyWon wDayCareTotalCost wPlayerCoins wPriceTemp
  wTotalPayDayMoney`.split(/\s+/);

/** The patch `scaledExperience` prints its points from the fallen enemy's moves. */
const BORROWED: Record<string, string> = { wEnemyMonMoves: "wExpAmountGained" };

/** A randomiser's text in Yellow can be a byte too long, and end on this one's first command. */
export const OVERRUN_TEXT = "_CeladonMartRoofLittleGirlYayLemonadeText";

/** The bytes are not a text. */
export class NotText extends Error {}

const isInDiploma = (rom: Rom, { bank }: Cursor) =>
  rom.game === "yellow" && bank === rom.at("DiplomaText").bank;

function readPiece(rom: Rom, from: Cursor): { text: string; ended: boolean } {
  let text = "";
  for (let code = from.byte(); code !== STRING_END; code = from.byte()) {
    if (code >= 0x60) text += characterOf(code, rom.language);
    else if (code in ENDINGS) return { text: text + ENDINGS[code], ended: true };
    else if (code === DEX_END) return { text: `${text}.`, ended: true };
    else if (code in ABBREVIATIONS) text += readString(rom, rom.at(ABBREVIATIONS[code]));
    else if (code in CONTROLS) text += CONTROLS[code];
    else if (code === STRAY_TILE && isTextBank(rom, from.bank)) continue;
    else if (code === DIPLOMA_TILE && isInDiploma(rom, from)) continue;
    else throw new NotText(`Code ${code} is not a character.`);
  }
  return { text, ended: false };
}

/** Reads what `PlaceString` prints, and leaves the cursor after it. */
export function readString(rom: Rom, from: Cursor): string {
  return readPiece(rom, from).text;
}

/** Of two known labels at one address, the text means the one that is named like itself. */
function readVariable(rom: Rom, from: Cursor, known: readonly string[], owner: string): string {
  const names = rom.labels.at({ bank: 0, address: from.word() })
    .map((name) => BORROWED[name] ?? name).filter((name) => known.includes(name));
  if (names.length === 0) throw new NotText("A text prints only known variables.");
  return names.find((name) => owner.includes(name.slice(1, 8))) ?? names[0];
}

/** Reads what `TextCommandProcessor` prints, following far texts. Throws {@link NotText}. */
export function readText(rom: Rom, from: Cursor): string {
  const owner = rom.labels.at(from).join();
  const variable = (known: readonly string[]) => readVariable(rom, from, known, owner);
  let text = "";
  for (let command = from.byte(); command !== TX_END; command = from.byte()) {
    if (command === 0x00 || command in ENDINGS && owner === OVERRUN_TEXT) {
      const piece = readPiece(rom, from);
      text += piece.text;
      if (piece.ended) break;
    } else if (command === 0x01) text += `{string ${variable(STRINGS)}}`;
    else if (command === 0x02) text += `{bcd ${variable(AMOUNTS)} ${from.byte() & 0x1f}}`;
    else if (command === 0x09) {
      const [label, size] = [variable(NUMBERS), from.byte()];
      text += `{number ${label} ${size >> 4} ${size & 15}}`;
    } else if (command === TX_FAR) {
      const far = { address: from.word(), bank: from.byte() };
      if (rom.labels.at(far).length === 0) throw new NotText("A far text has a label.");
      text += readText(rom, rom.at(far));
    } else if (command === TX_START_ASM) return `${text}{script}`;
    else if (command === TX_FIRST_CRY) {
      text += `{cry ${nameOf("species", rom.at("TextCommandSounds").skip(FIRST_CRY_AT).byte())}}`;
    } else if (command in COMMANDS) text += COMMANDS[command];
    else throw new NotText(`Code ${command} is not a text command.`);
  }
  return text;
}
