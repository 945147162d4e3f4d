/** What the known glitches leave in a save, as edits of its bytes. They fit any cartridge. */

import type { GameData } from "../../../guest/data/game-data.ts";
import { seal } from "../../../guest/rules/save/image.ts";
import { AT } from "../../../schema/save/layout.ts";
import { experienceAt } from "../../../guest/rules/party/experience-curve.ts";

export type Edit = readonly [at: number, ...bytes: number[]];

export const MISSINGNO = 0x1f;
export const GLITCH_ITEM = 0x6a;
const GLITCH_MOVE = 0xa6;
const BOX_BYTES = 0x462;
/** Codes that end a text, wait for a button, break a line or name the player. */
const CONTROL_CODES = [0x00, 0x4e, 0x52, 0x57, 0x58, 0x17, 0x49, 0x01];

const times = (count: number, ...bytes: number[]): number[] => Array(count).fill(bytes).flat();

/** The parts of one creature of a list. They share no offset with the code that they check. */
function creatureIn(list: number, room: number, bytes: number, slot: number) {
  const at = list + room + 2 + slot * bytes;
  const trainerName = list + room + 2 + room * bytes + slot * 11;
  return {
    ...{ listed: list + 1 + slot, species: at, hp: at + 1, boxLevel: at + 3, status: at + 4 },
    ...{ types: at + 5, moves: at + 8, experience: at + 14, pp: at + 29, level: at + 33 },
    ...{ stats: at + 34, trainerName, nickname: trainerName + room * 11 },
  };
}

export const inParty = (slot: number) => creatureIn(AT.wPartyCount, 6, 44, slot);
export const inBox = (slot: number, box: number = AT.wBoxCount) => creatureIn(box, 20, 33, slot);
type Parts = ReturnType<typeof inParty>;

export const speciesOf = ({ listed, species }: Parts, id: number): Edit[] => [
  [listed, id],
  [species, id],
];

/** A level, with the experience that goes with it. */
function levelled(save: Uint8Array, data: GameData, parts: Parts, level: number): Edit {
  const points = experienceAt(data.battleData.species(save[parts.listed]), level);
  return [parts.experience, points >> 16, points >> 8, points];
}

/** A box that is not the open one. */
export function closedBox(save: Uint8Array): { number: number; at: number } {
  const number = (save[AT.wCurrentBoxNum] & 0x7f) === 0 ? 1 : 0;
  return { number, at: AT.sBox1 + number * BOX_BYTES };
}

export function edited(save: Uint8Array, edits: readonly Edit[]): Uint8Array {
  const image = save.slice();
  for (const [at, ...bytes] of edits) image.set(bytes, at);
  seal(image);
  return image;
}

/** By name. The save must have two in its party and in each box, and six stacks in both lists. */
export function glitchesOf(save: Uint8Array, data: GameData): Record<string, Edit[]> {
  const [leader, second, boxed] = [inParty(0), inParty(1), inBox(0)];
  const closed = closedBox(save).at;
  const stack = (list: number, index: number) => list + 1 + 2 * index;
  const atLevel = (level: number): Edit[] => [
    [leader.level, level],
    levelled(save, data, leader, level),
  ];
  return {
    "MissingNo. leading the party": [
      ...speciesOf(leader, MISSINGNO),
      [leader.types, 6, 0],
      [leader.level, 146],
    ],
    "MissingNo. behind the leader": speciesOf(second, MISSINGNO),
    "MissingNo. alone in the party": [
      [AT.wPartyCount, 1, MISSINGNO, 0xff],
      [leader.species, MISSINGNO],
    ],
    "MissingNo. in the open box": speciesOf(boxed, MISSINGNO),
    "MissingNo. in a closed box": speciesOf(inBox(0, closed), MISSINGNO),
    "MissingNo. in the day care": [[AT.wDayCareInUse, 1], [AT.wDayCareMon, MISSINGNO]],
    "the ghost form of MissingNo.": speciesOf(leader, 0xb8),
    "species 0": speciesOf(leader, 0),
    "a species past the last": speciesOf(leader, 0xc8),
    "the terminator as a species": speciesOf(second, 0xff),
    "a hybrid of two real species": [[leader.species, save[leader.species] === 1 ? 2 : 1]],
    "a hybrid listed as a glitch": [[leader.listed, MISSINGNO]],
    "a hybrid with a glitch inside": [[leader.species, MISSINGNO]],
    "a hybrid in the box": [[boxed.listed, 0xff]],
    "level 0": atLevel(0),
    "level 150": atLevel(150),
    "level 255": atLevel(255),
    "level 150 in the box": [[boxed.boxLevel, 150], levelled(save, data, boxed, 150)],
    "experience underflow": [[leader.level, 1], [leader.experience, 0xff, 0xff, 0xca]],
    "experience underflow in the box": [[boxed.boxLevel, 1], [boxed.experience, 0xff, 0xff, 0xca]],
    "more HP than the most": [[leader.hp, 0xff, 0xff]],
    "no HP in the whole party": [0, 1, 2, 3, 4, 5].map((slot): Edit => [inParty(slot).hp, 0, 0]),
    "stats of 0": [[leader.stats, ...times(10, 0)]],
    "stats of 65,535": [[leader.stats, ...times(10, 0xff)]],
    "a glitch move": [[leader.moves, GLITCH_MOVE]],
    "only glitch moves": [[leader.moves, GLITCH_MOVE, 0xc9, 0xfe, 0xff], [leader.pp, 9, 9, 9, 9]],
    "no moves": [[leader.moves, 0, 0, 0, 0]],
    "a gap before the moves": [[leader.moves, 0, save[leader.moves]], [leader.pp, 9, 9]],
    "PP underflow": [[leader.pp, ...times(4, 0xff)]],
    "glitch types": [[leader.types, 0x3b, 0xff]],
    "every ailment at once": [[leader.status, 0xff]],
    "an unused status bit": [[leader.status, 0x80]],
    "an unterminated nickname": [[leader.nickname, ...times(11, 0x80)]],
    "control codes in a nickname": [[leader.nickname, ...CONTROL_CODES, 0x50, 0x81]],
    "control codes in a trainer's name": [[leader.trainerName, ...CONTROL_CODES, 0x50]],
    "an empty nickname": [[leader.nickname, 0x50]],
    "a player's name with glitch letters": [[AT.wPlayerName, 0x80, ...CONTROL_CODES, 0x50]],
    "an unterminated rival's name": [[AT.wRivalName, ...times(11, 0xff)]],
    "a party of seven": [[AT.wPartyCount, 7]],
    "a party of 255, from a reset while saving": [[AT.wPartyCount, ...times(404, 0xff)]],
    "a party with no terminator": [[AT.wPartyCount + 1 + save[AT.wPartyCount], 0]],
    "an open box of 21": [[AT.wBoxCount, 21]],
    "a closed box that was erased": [[closed, ...times(BOX_BYTES, 0xff)]],
    "box 13": [[AT.wCurrentBoxNum, 0x8c]],
    "a glitch item in the PC": [[stack(AT.wNumBoxItems, 0), GLITCH_ITEM]],
    "a glitch item in the bag": [[stack(AT.wNumBagItems, 0), GLITCH_ITEM]],
    "8F and its program": [[
      stack(AT.wNumBagItems, 0),
      0x5d,
      1,
      0x3e,
      0x15,
      0xea,
      0x59,
      0xd0,
      0xc9,
    ]],
    "item 0": [[stack(AT.wNumBagItems, 0), 0]],
    "the terminator as an item": [[stack(AT.wNumBagItems, 1), 0xff]],
    "a duplicated sixth item": [[stack(AT.wNumBagItems, 5) + 1, 129]],
    "a stack of 255": [[stack(AT.wNumBagItems, 0) + 1, 255]],
    "a stack of 0": [[stack(AT.wNumBagItems, 0) + 1, 0]],
    "item underflow": [[AT.wNumBagItems, 0xff], [stack(AT.wNumBagItems, 2), ...times(37, 0xff)]],
    "a bag of 21": [[AT.wNumBagItems, 21]],
    "item underflow in the PC": [[AT.wNumBoxItems, 0xff]],
    "a corrupted Hall of Fame": [
      [AT.wNumHoFTeams, 3],
      [AT.sHallOfFame, ...times(24, MISSINGNO, 0xfe, ...CONTROL_CODES, 0, 0xc8)],
    ],
    "Pokédex number 152": [[AT.wPokedexOwned, ...times(38, 0xff)]],
    "money that is not decimal": [[AT.wPlayerMoney, 0xff, 0xab, 0x0c]],
    "coins that are not decimal": [[AT.wPlayerCoins, 0xfa, 0xff]],
    "a glitch fossil": [[AT.wFossilItem, GLITCH_ITEM, MISSINGNO]],
    "glitch starters": [[AT.wRivalStarter, 0xc8], [AT.wPlayerStarter, MISSINGNO]],
    "no map outside": [[AT.wLastMap, 0xfe]],
    "no map to heal at": [[AT.wLastBlackoutMap, 0xfe]],
    "a warp from no map": [[AT.wWarpedFromWhichWarp, 0xfe, 0xfe]],
    "options that the menu lacks": [[AT.wOptions, 0x38]],
    "a fourth way to travel": [[AT.wWalkBikeSurfState, 3]],
    "a glitch palette": [[AT.wMapPalOffset, 3]],
    "a clock that stopped early": [[AT.wPlayTimeHours, 9, 0xff, 99, 99, 99]],
    "a person far off the map": [[AT.wSpriteStateData2 + 16 + 4, 0xf0, 0xf0]],
    "a trainer escaped from, as for Mew": [[AT.wGameProgressFlags + 0x12, 1]],
    "a script index past the last": [[AT.wGameProgressFlags + 0x12, 0xc8]],
  };
}

/** Those that leave the player nowhere to stand, with what the refusal says. */
export const UNPLAYABLE: Record<string, readonly [Edit, RegExp]> = {
  "a glitch map": [[AT.wCurMap, 0xfe], /on map number 254.*leave by Fly/],
  "a place beyond the map's edge": [[AT.wXCoord, 200], /at 200,\d+, outside \w+.*leave by Fly/],
};
