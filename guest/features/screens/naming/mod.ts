/** `DisplayNamingScreen`. */

import { CODES } from "../../../../schema/charmap.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { TYPED, TYPING_MENU } from "../../../../schema/input.ts";
import type { Script } from "../../../base/script.ts";
import type { Ui } from "../../../ui/context.ts";
import { awaitButtons } from "../../../ui/menu/buttons.ts";
import { yesOrNo } from "../../../ui/menu/choice.ts";
import { textOf } from "../../../ui/text/menu-text.ts";
import { joined } from "../../../ui/view/font.ts";
import { alone } from "../spread.ts";
import { CASE_KEY, END_KEY, glyphTyped, neighbour } from "./keys.ts";
import { type Spelling, type Subject, viewsOf } from "./view.ts";

const { A, B, SELECT, START, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const DIRECTIONS = UP | DOWN | LEFT | RIGHT;
const HEEDED = A | B | SELECT | START | DIRECTIONS;
const PERSON_LETTERS = 7;
const NICKNAME_LETTERS = 10;
const ALPHABETS = ["UpperCaseAlphabet", "LowerCaseAlphabet"];
const PEOPLE = {
  player: { whose: "YourTextString", picture: "RedPicFront" },
  rival: { whose: "RivalsTextString", picture: "Rival1Pic" },
};

/** Has the player spell a name, which may be empty. */
export function namePerson(game: Ui, who: keyof typeof PEOPLE): Script<Uint8Array> {
  const { whose, picture } = PEOPLE[who];
  const start = textOf(game, whose);
  // In some languages that is the whole question.
  const isWhole = start[start.length - 1] === CODES.get("?");
  return spell(game, {
    question: isWhole ? start : joined(start, textOf(game, "NameTextString")),
    picture: game.data.picture(picture),
    longest: PERSON_LETTERS,
  });
}

/** Has the player spell a nickname for one of a species. It may be empty. */
export function nameCreature(game: Ui, species: number): Script<Uint8Array> {
  return spell(game, {
    question: textOf(game, "NicknameTextString"),
    species: game.data.battleData.species(species).displayName,
    picture: game.data.likeness(species, "front"),
    longest: NICKNAME_LETTERS,
  });
}

/** `AskName`: the nickname, or the species' own name if the player gives none. */
export function* askNickname(game: Ui, species: number): Script<Uint8Array> {
  const { displayName } = game.data.battleData.species(species);
  yield* game.textBox.say(textOf(game, "DoYouWantToNicknameText"), { wNameBuffer: displayName });
  const name = (yield* yesOrNo(game)) ? yield* nameCreature(game, species) : undefined;
  return name?.length ? name : displayName.slice();
}

function spell(game: Ui, subject: Subject): Script<Uint8Array> {
  return alone(game, () => takeKeys(game, subject));
}

function* takeKeys(game: Ui, subject: Subject): Script<Uint8Array> {
  const { display: { screen, showsArena }, joypad } = game;
  const alphabets = ALPHABETS.map((label) => textOf(game, label));
  const spelling: Spelling = { name: [], alphabets, index: 0, isResting: false };
  const { name } = spelling;
  const { page, field, keys } = viewsOf(subject, spelling, showsArena);
  for (const view of [page, field, keys]) screen.show(view);
  while (true) {
    const pressed = yield* awaitButtons(game, HEEDED, TYPING_MENU, spelling.index, true);
    const key = spelling.index = joypad.tappedEntry ?? spelling.index;
    const typed = pressed === 0 ? joypad.typed : 0;
    screen.repaint(keys);
    if (pressed & DIRECTIONS) {
      spelling.index = neighbour(key, pressed);
      continue;
    }
    if (pressed & START || pressed === A && key === END_KEY || typed === TYPED.enter) break;
    if (pressed & SELECT || pressed === A && key === CASE_KEY) alphabets.reverse();
    else if (pressed & B || typed === TYPED.backspace) name.pop();
    else if (name.length < subject.longest) {
      const glyph = pressed ? alphabets[0][key] : glyphTyped(typed, alphabets);
      if (glyph !== undefined) {
        name.push(glyph);
        game.speaker.play("SFX_PRESS_AB");
      }
    }
    if (name.length === subject.longest) spelling.index = END_KEY;
    screen.repaint(field);
  }
  return Uint8Array.from(name);
}
