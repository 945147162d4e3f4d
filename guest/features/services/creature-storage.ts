/** `BillsPC`: the twelve boxes. */

import { encodeCharacters } from "../../../schema/charmap.ts";
import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { write, writeLevel, writeNumber } from "../../ui/menu/write.ts";
import { yesOrNo } from "../../ui/menu/options.ts";
import {
  chooseLine,
  drawPanel,
  linesOf,
  openPanel,
  overlay,
  type Panel,
  showPrompt,
} from "../../ui/menu/panel.ts";
import { chooseFromList } from "../../ui/menu/scroll-list.ts";
import { boxed, type BoxedCreature, type Creature, unboxed } from "../../rules/party/creature.ts";
import { BOX_SIZE, PARTY_SIZE } from "../../rules/party/player.ts";
import { boxCount, BOXES, boxNumber, changingBox } from "../../rules/save/mod.ts";
import { showSummary } from "../screens/summary.ts";
import { ownText } from "../../ui/text/menu-text.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { FieldContext } from "../../world/context.ts";

const MENU: Panel = { name: "boxPc", box: [0, 0, 14, 12], column: 1, row: 2 };
const CONFIRMATION: Panel = { name: "boxMove", box: [9, 10, 11, 8], column: 10, row: 12 };
const BOX_LIST: Panel = { name: "boxes", box: [11, 0, 9, 14], column: 12, row: 1, spacing: 1 };
/** The list of boxes ends on the row that menus usually leave out. */
const ROW_BETWEEN_LINES = 15;
/** And the confirmation has two lines on either side of it. */
const ROW_ABOVE_LISTS = 1;

export function* storeCreatures(game: FieldContext): Script {
  const actions = [withdraw, deposit, release, chooseBox];
  for (let start: number | undefined = 0;;) {
    showPrompt(game, "WhatText");
    drawBoxNumber(game, 9, 14);
    start = yield* openPanel(game, { ...MENU, start }, linesOf(game, "BillsPCMenuText"));
    if (start === undefined || start === actions.length) return;
    yield* overlay(game, actions[start](game), ROW_ABOVE_LISTS);
  }
}

function drawBoxNumber(game: Ui, column: number, row: number): void {
  const { grid } = game.display;
  grid.box(column, row, 11, 4);
  write(grid, column + 1, row + 2, linesOf(game, "BoxNoPCText")[0]);
  writeNumber(grid, column + 8, row + 2, boxNumber(game.progress) + 1, 2);
}

function* withdraw(game: SpeechContext): Script {
  const { speech, progress: { box, party }, data: { battleData } } = game;
  if (box.length === 0) return yield* speech.say("NoMonText");
  if (party.length === PARTY_SIZE) return yield* speech.say("CantTakeMonText");
  const index = yield* chooseCreature(game, box);
  if (index === undefined) return;
  const creature = unboxed(battleData, box[index]);
  if (!(yield* confirm(game, "WithdrawPCText", creature))) return;
  box.splice(index, 1);
  party.push(creature);
  yield* announce(game, creature, "MonIsTakenOutText");
}

function* deposit(game: SpeechContext): Script {
  const { speech, progress: { box, party } } = game;
  if (party.length <= 1) return yield* speech.say("CantDepositLastMonText");
  if (box.length === BOX_SIZE) return yield* speech.say("BoxFullText");
  const index = yield* chooseCreature(game, party);
  if (index === undefined || !(yield* confirm(game, "DepositPCText", party[index]))) return;
  const [creature] = party.splice(index, 1);
  box.push(boxed(creature));
  yield* announce(game, creature, "MonWasStoredText");
}

function* release(game: SpeechContext): Script {
  const { speech, progress: { box } } = game;
  if (box.length === 0) return yield* speech.say("NoMonText");
  const place = { index: 0, scroll: 0 };
  while (true) {
    const index = yield* chooseCreature(game, box, place);
    if (index === undefined) return;
    yield* speech.say("OnceReleasedText", { wStringBuffer: box[index].nickname });
    if (!(yield* yesOrNo(game))) continue;
    return yield* announce(game, box.splice(index, 1)[0], "MonWasReleasedText");
  }
}

/** `DisplayMonListMenu`. */
function chooseCreature(
  game: Ui,
  creatures: readonly BoxedCreature[],
  place = { index: 0, scroll: 0 },
): Script<number | undefined> {
  const { grid } = game.display;
  return chooseFromList(game, {
    name: "creatures",
    count: () => creatures.length,
    draw(index, column, row) {
      write(grid, column, row, creatures[index].nickname);
      writeLevel(grid, column + 8, row + 1, creatures[index].level);
    },
  }, place);
}

/** `DisplayDepositWithdrawMenu`. */
function* confirm(game: Ui, verb: string, creature: Creature): Script<boolean> {
  const lines = [...linesOf(game, verb), ...linesOf(game, "StatsCancelPCText")];
  for (let start = 0;; start = 1) {
    const choice = yield* openPanel(game, { ...CONFIRMATION, start }, lines);
    if (choice !== 1) return choice === 0;
    yield* showSummary(game, creature);
  }
}

function* announce(
  game: SpeechContext,
  { species, nickname }: BoxedCreature,
  text: string,
): Script {
  const { speaker, speech, progress } = game;
  yield* speaker.finish();
  speaker.cry(species);
  yield* speaker.finish();
  const wBoxNumString = Uint8Array.from(encodeCharacters(String(boxNumber(progress) + 1)));
  yield* speech.say(text, { wStringBuffer: nickname, wBoxNumString });
}

/** `ChangeBox`, which saves the game. */
function* chooseBox(game: FieldContext): Script {
  const { speech, progress, display: { grid } } = game;
  yield* speech.say("WhenYouChangeBoxText");
  if (!(yield* yesOrNo(game))) return;
  grid.foldedRow = ROW_BETWEEN_LINES;
  drawBoxNumber(game, 0, 0);
  showPrompt(game, "ChooseABoxText");
  drawPanel(game, BOX_LIST, linesOf(game, "BoxNames"));
  for (let box = 0; box < BOXES; box++) {
    if (boxCount(progress, box) > 0) grid.set(18, 1 + box, HUD_TILES.healthy);
  }
  const box = yield* chooseLine(game, { ...BOX_LIST, start: boxNumber(progress) }, BOXES);
  if (box === undefined) return;
  const stored = yield* game.saves.storing(changingBox(progress, box));
  if (stored === "declined") {
    return yield* apologise(game, "Take everyone out", "of this box first.");
  }
  if (stored !== "saved") return yield* apologise(game, "The game could", "not be saved.");
  yield* game.speaker.playWhole("SFX_SAVE");
}

function apologise({ speaker, textBox }: Ui, ...lines: string[]): Script {
  speaker.play("SFX_DENIED");
  return textBox.say(ownText(...lines));
}
