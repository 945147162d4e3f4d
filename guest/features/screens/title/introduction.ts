/** `OakSpeech`. */

import { BUTTONS } from "../../../../schema/host.ts";
import { delay, type Script, together } from "../../../base/script.ts";
import type { Ui } from "../../../ui/context.ts";
import { FADE_WHITE } from "../../../ui/display/display.ts";
import { ENTRIES_PADDING, type Entry, paintEntries } from "../../../ui/menu/entries.ts";
import { openMenu } from "../../../ui/menu/menu.ts";
import { linesOf, say, textOf } from "../../../ui/text/menu-text.ts";
import { align, GAP, rect } from "../../../ui/view/layout.ts";
import { COLOURS } from "../../../ui/view/theme.ts";
import { fade } from "../../../world/transitions.ts";
import { Actor } from "../../battle/actor.ts";
import { namePerson } from "../naming/mod.ts";
import { CENTRE_STAGE, SPOTLIGHT } from "../spotlight.ts";
import type { Backdrop } from "./backdrop.ts";

/** In a picture's pixels, from the middle. */
const [OFFSTAGE, BESIDE_NAMES] = [260, 44];
const SLIDE_TICKS = 18;
const MUSIC_FADE_INTERVAL = 10;

const PRESETS = { player: "DefaultNamesPlayer", rival: "DefaultNamesRival" };
const [NAMES_WIDTH, HEADING_HEIGHT] = [164, 22];

/** Whoever is spoken of, standing in the spotlight. */
class Portrait {
  readonly #actor: Actor;
  #isOnStage = false;

  constructor(readonly game: Ui) {
    this.#actor = new Actor(game, "player");
  }

  /** Sends the last one off, and brings this one on. */
  *enter(picture: number): Script {
    this.game.textBox.dismiss();
    if (this.#isOnStage) yield* this.slide(-OFFSTAGE);
    this.#isOnStage = true;
    this.#actor.wear(picture, { ...CENTRE_STAGE, forward: CENTRE_STAGE.forward + OFFSTAGE });
    yield* this.slide(0);
  }

  slide(east: number): Script {
    return this.#actor.move({ forward: CENTRE_STAGE.forward + east }, SLIDE_TICKS);
  }

  become(picture: number): void {
    this.#actor.wear(picture, CENTRE_STAGE);
  }
}

/** Names the player and the rival, and leaves the music fading. */
export function* introduce(game: Ui, backdrop: Backdrop): Script {
  const { data, progress, speaker } = game;
  const portrait = new Portrait(game);
  const specimen: number | undefined = data.battleData.role("specimen")?.species ??
    data.menus().parade[0];
  speaker.playSong("MUSIC_ROUTES2");

  backdrop.cutToIntroduction();
  game.display.screen.views = [SPOTLIGHT];
  game.display.fade = FADE_WHITE;
  yield* together(portrait.enter(data.picture("ProfOakPic")), fade(game, 0, SLIDE_TICKS - 1));
  yield* say(game, "OakSpeechText1");
  if (specimen !== undefined) yield* portrait.enter(data.likeness(specimen, "front"));
  yield* say(game, "OakSpeechText2");

  yield* portrait.enter(data.picture("RedPicFront"));
  yield* say(game, "IntroducePlayerText");
  progress.playerName = yield* chooseName(game, portrait, "player");
  yield* say(game, "YourNameIsText");

  yield* portrait.enter(data.picture("Rival1Pic"));
  yield* say(game, "IntroduceRivalText");
  progress.rivalName = yield* chooseName(game, portrait, "rival");
  yield* say(game, "HisNameIsText");

  yield* portrait.enter(data.picture("RedPicFront"));
  yield* say(game, "OakSpeechText3");
  yield* speaker.finish();
  speaker.play("SFX_SHRINK");
  for (const label of ["ShrinkPic1", "ShrinkPic2"]) {
    yield* delay(24);
    portrait.become(data.picture(label));
  }
  speaker.stop(MUSIC_FADE_INTERVAL);
  yield* delay(20);
  portrait.become(0);
  yield* delay(40);
}

/** `ChoosePlayerName` and `ChooseRivalName`. The first line of the list is for spelling one. */
function* chooseName(
  game: Ui,
  portrait: Portrait,
  whose: "player" | "rival",
): Script<Uint8Array> {
  const names = linesOf(game, PRESETS[whose]);
  const heading = textOf(game, "DisplayIntroNameTextBox.namestring");
  const entryAt = (index: number): Entry => ({
    label: names[index],
    colour: index === 0 ? COLOURS.blue : undefined,
  });
  yield* portrait.slide(BESIDE_NAMES);
  const { index } = yield* openMenu(game, {
    name: "names",
    count: names.length,
    buttons: BUTTONS.A,
    paint(painter, cursor) {
      const { screen, stage, rowHeight } = painter.layout;
      const height = HEADING_HEIGHT + names.length * rowHeight + 2 * ENTRIES_PADDING;
      const { x, y } = align(screen, [1, 1], 2 * NAMES_WIDTH, height);
      const top = Math.min(y - 2 * GAP, stage.y + stage.height - height);
      const card = rect(Math.max(x, stage.x), top, NAMES_WIDTH, height);
      const paper = painter.titledCard(card, COLOURS.blue, heading);
      paintEntries(painter, paper, names.length, entryAt, cursor);
    },
  });
  game.display.screen.hide("names");
  let name = index ? names[index] : undefined;
  while (!name?.length) name = yield* namePerson(game, whose);
  yield* portrait.slide(0);
  return name;
}
