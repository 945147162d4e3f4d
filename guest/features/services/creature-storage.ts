/** `BillsPC`: the twelve boxes. */

import { encodeCharacters } from "../../../schema/charmap.ts";
import { choose, openChoice, yesOrNo } from "../../ui/menu/choice.ts";
import { linesOf, ownText, showPrompt } from "../../ui/text/menu-text.ts";
import { chooseFromList } from "../../ui/menu/scroll-list.ts";
import { boxed, type BoxedCreature, type Creature, unboxed } from "../../rules/party/creature.ts";
import { BOX_SIZE, PARTY_SIZE } from "../../rules/party/player.ts";
import { boxCount, BOXES, boxNumber, changingBox } from "../../rules/save/mod.ts";
import { chooseFromBox } from "./box-page.ts";
import { showSummary } from "../screens/summary.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { FieldContext } from "../../world/context.ts";
import { WORDS } from "../../ui/words.ts";
import { SERVICE_WORDS } from "../../ui/words/services.ts";
import { paintPortrait } from "../../ui/menu/party-view.ts";
import { levelLabel } from "../../ui/menu/condition.ts";
import { briefly } from "../../ui/menu/menu.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { align, BOTTOM_RIGHT, rect } from "../../ui/view/layout.ts";
import { feel } from "../../rules/party/feelings.ts";
import { isPartner } from "../../rules/party/partner.ts";
import { callOut } from "../../ui/sound/call-out.ts";
import type { Occasion } from "../../data/partner-data.ts";

export function* storeCreatures(game: FieldContext): Script {
  // The last line leaves. Only some games have the one that prints.
  const actions = [withdraw, deposit, release, chooseBox, printBox];
  const entries = linesOf(game, "BillsPCMenuText");
  for (let start: number | undefined = 0;;) {
    // With that line the cartridge's menu reaches into its text box, and there is no prompt.
    if (entries.length > actions.length) game.textBox.dismiss();
    else yield* showPrompt(game, "WhatText");
    showBoxNumber(game);
    start = yield* openChoice(game, { name: "boxPc", place: "left", start }, entries);
    if (start === undefined || start === entries.length - 1) return;
    yield* briefly(game, actions[start](game));
  }
}

function showBoxNumber(game: Ui): void {
  const [[title], number] = [linesOf(game, "BoxNoPCText"), String(boxNumber(game.progress) + 1)];
  const count = game.progress.box.length;
  game.display.screen.show({
    name: "boxNumber",
    paint(painter) {
      const card = align(painter.layout.answers, BOTTOM_RIGHT, 128, 44);
      painter.card(card);
      painter.text(title, card.x + 10, card.y + 12, TEXT.caption);
      painter.right(number, card.x + card.width - 10, card.y + 8);
      painter.bar(rect(card.x + 10, card.y + 29, 62, 7), count, BOX_SIZE, COLOURS.experience);
      painter.right(`${count}/${BOX_SIZE}`, card.x + card.width - 10, card.y + 29, TEXT.small);
    },
  });
}

function* withdraw(game: SpeechContext): Script {
  const { speech, progress: { box, party }, data: { battleData } } = game;
  if (box.length === 0) return yield* speech.say("NoMonText");
  if (party.length === PARTY_SIZE) return yield* speech.say("CantTakeMonText");
  const index = yield* chooseFromBox(game);
  if (index === undefined) return;
  const creature = unboxed(battleData, box[index]);
  if (!(yield* confirm(game, "WithdrawPCText", creature))) return;
  box.splice(index, 1);
  party.push(creature);
  yield* announce(game, creature, "fetched", "MonIsTakenOutText");
}

function* deposit(game: SpeechContext): Script {
  const { data: { battleData }, speech, progress } = game;
  const { box, party, partner } = progress;
  if (party.length <= 1) return yield* speech.say("CantDepositLastMonText");
  if (box.length === BOX_SIZE) return yield* speech.say("BoxFullText");
  const index = yield* chooseFromParty(game);
  if (index === undefined) return;
  if (partner.isStaying && isPartner(battleData, progress, party[index])) {
    return yield* speech.say(battleData.partner!.texts.noAnswerAtPc);
  }
  if (!(yield* confirm(game, "DepositPCText", party[index]))) return;
  const [creature] = party.splice(index, 1);
  box.push(boxed(creature));
  feel(battleData, progress, "deposit", creature);
  yield* announce(game, creature, "left", "MonWasStoredText");
}

function* release(game: SpeechContext): Script {
  const { data: { battleData }, speech, progress } = game;
  const { box } = progress;
  if (box.length === 0) return yield* speech.say("NoMonText");
  let index: number | undefined;
  while (true) {
    index = yield* chooseFromBox(game, index);
    if (index === undefined) return;
    if (isPartner(battleData, progress, box[index])) {
      const { refusesRelease } = battleData.partner!.texts;
      return yield* announce(game, box[index], "refusesRelease", refusesRelease);
    }
    yield* speech.say("OnceReleasedText", { wStringBuffer: box[index].nickname });
    if (!(yield* yesOrNo(game))) continue;
    return yield* announce(game, box.splice(index, 1)[0], "left", "MonWasReleasedText");
  }
}

/** `PrintPCBox`. */
function* printBox(game: FieldContext): Script {
  if (game.progress.box.length === 0) return yield* game.speech.say("NoPokemonText");
  yield* game.hooks.screens.print?.(game) ?? [];
}

/** `DisplayMonListMenu`. */
function chooseFromParty(game: Ui): Script<number | undefined> {
  const { party } = game.progress;
  return chooseFromList(game, {
    name: "creatures",
    title: WORDS.party,
    accent: COLOURS.green,
    capacity: PARTY_SIZE,
    count: () => party.length,
    entry: (slot) => ({ label: party[slot].nickname, caption: levelLabel(party[slot].level) }),
    describe: (painter, slot) => paintPortrait(game, painter, party[slot].species),
  });
}

/** `DisplayDepositWithdrawMenu`. */
function* confirm(game: Ui, verb: string, creature: Creature): Script<boolean> {
  const lines = [...linesOf(game, verb), ...linesOf(game, "StatsCancelPCText")];
  for (let start = 0;; start = 1) {
    const choice = yield* choose(game, { name: "boxMove", start }, lines);
    if (choice !== 1) return choice === 0;
    yield* showSummary(game, creature);
  }
}

function* announce(
  game: SpeechContext,
  creature: BoxedCreature,
  occasion: Occasion,
  text: string,
): Script {
  const { speaker, speech, progress } = game;
  yield* speaker.finish();
  callOut(game, creature, occasion);
  yield* speaker.finish();
  const wBoxNumString = Uint8Array.from(encodeCharacters(String(boxNumber(progress) + 1)));
  const { nickname } = creature;
  yield* speech.say(text, { wStringBuffer: nickname, wNameBuffer: nickname, wBoxNumString });
}

/** `ChangeBox`, which saves the game. */
function* chooseBox(game: FieldContext): Script {
  const { speech, progress } = game;
  yield* speech.say("WhenYouChangeBoxText");
  if (!(yield* yesOrNo(game))) return;
  yield* showPrompt(game, "ChooseABoxText");
  const boxes = linesOf(game, "BoxNames").slice(0, BOXES)
    .map((label, box) => ({ label, detail: `${boxCount(progress, box)}/${BOX_SIZE}` }));
  game.display.screen.hide("boxPc");
  const box = yield* choose(
    game,
    { name: "boxes", place: "left", start: boxNumber(progress) },
    boxes,
  );
  if (box === undefined) return;
  const stored = yield* game.saves.storing(changingBox(progress, box));
  if (stored === "declined") {
    return yield* apologise(game, ...SERVICE_WORDS.boxes.mustBeEmpty);
  }
  if (stored !== "saved") return yield* apologise(game, ...SERVICE_WORDS.boxes.notSaved);
  yield* game.speaker.playWhole("SFX_SAVE");
}

function apologise({ speaker, textBox }: Ui, ...lines: string[]): Script {
  speaker.play("SFX_DENIED");
  return textBox.say(ownText(...lines));
}
