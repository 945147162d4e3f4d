import type { Effect } from "../../../schema/sound/names.ts";
import { fieldSong } from "../../world/travel.ts";
import { type CornerMenu, pickInCorner } from "../../ui/menu/corner-menu.ts";
import { yesOrNo } from "../../ui/menu/options.ts";
import type { Speaker } from "../../ui/sound/speaker.ts";
import type { TextValues } from "../../ui/text/printer.ts";
import type { Script } from "../../base/script.ts";
import type { Names } from "../story.ts";
import { FlagVerbs, type Ref } from "./flags.ts";

/** Texts, questions and sounds. */
export class Speech<N extends Names> extends FlagVerbs<N> {
  /**
   * Prints a text, and returns with its end still in the box, so that a question can follow. The
   * player gets to read it before the next text, and before the box closes.
   */
  say(text: Ref<N["text"]>, values?: TextValues): Script {
    return this.game.textBox.say(this.game.data.text(this.id("text", text)), values);
  }

  /** Goes on printing from where the last text stopped. */
  sayOn(text: N["text"], values?: TextValues): Script {
    return this.game.textBox.sayOn(this.game.data.text(this.id("text", text)), values);
  }

  /** Gives each text a box of its own, and closes the last. */
  *converse(...texts: N["text"][]): Script {
    for (const text of texts) {
      yield* this.say(text);
      yield* this.closeText();
    }
  }

  /** Prints a question, and says whether the answer is yes. The box stays open. */
  *ask(text: Ref<N["text"]>, values?: TextValues): Script<boolean> {
    yield* this.say(text, values);
    return yield* this.agrees();
  }

  /** The answer to a question that is already in the box. */
  agrees(): Script<boolean> {
    return yesOrNo(this.game);
  }

  /** Asks a question under a menu, and gives the line chosen, or nothing for B. */
  pick(question: N["text"], menu: CornerMenu<N["text"]>): Script<number | undefined> {
    return pickInCorner(this.game, question, menu);
  }

  /** Waits for a button, then closes the text box. The end of a script does this by itself. */
  closeText(): Script {
    return this.game.textBox.close();
  }

  /** Takes the text box away without waiting for a button. */
  dropText(): void {
    this.game.textBox.dismiss();
  }

  /** Plays songs, effects and cries, and waits for them. */
  get speaker(): Speaker {
    return this.game.speaker;
  }

  /** `PlaySoundWaitForCurrent`, and the wait for it in turn. */
  *sound(effect: Effect): Script {
    yield* this.speaker.finish();
    this.speaker.play(effect);
    yield* this.speaker.finish();
  }

  *cry(species: N["species"]): Script {
    this.speaker.cry(species);
    yield* this.speaker.finish();
  }

  /** Goes back to the map's own song, after one that a scene played. */
  resumeMapSong(): void {
    this.speaker.keepsSong = false;
    this.speaker.playSong(fieldSong(this.game));
  }
}
