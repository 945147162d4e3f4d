import type { TextValues } from "../data/text-values.ts";
import type { Ref } from "../data/game-data.ts";
import { type CornerMenu, pickInCorner } from "./menu/corner-menu.ts";
import { yesOrNo } from "./menu/choice.ts";
import type { Script } from "../base/script.ts";
import type { Ui } from "./context.ts";
import { linesOf } from "./text/menu-text.ts";

export interface SpeechContext extends Ui {
  readonly speech: ReturnType<typeof speechOf<string, string>>;
}

/** Texts, questions and cries, by their labels. `onSay` is told of each label that is said. */
export function speechOf<Text extends string, Species extends string>(
  game: Ui,
  onSay?: (label: string) => void,
) {
  const { data, textBox } = game;

  /**
   * Prints a text, and returns with its end still in the box, so that a question can follow. The
   * player gets to read it before the next text, and before the box closes.
   */
  function say(text: Ref<Text>, values?: TextValues): Script {
    if (typeof text === "string") onSay?.(text);
    return textBox.say(data.text(data.id("text", text)), values);
  }

  return {
    say,

    /** Goes on printing from where the last text stopped. */
    sayOn(text: Text, values?: TextValues): Script {
      return textBox.sayOn(data.text(data.id("text", text)), values);
    },

    /** A text's first line, to fill another's blank. */
    words: (text: Text): Uint8Array => linesOf(game, text)[0],

    /** Gives each text a box of its own, and closes the last. */
    *converse(...texts: Text[]): Script {
      for (const text of texts) {
        yield* say(text);
        yield* textBox.close();
      }
    },

    /** Prints a question, and says whether the answer is yes. The box stays open. */
    *ask(text: Ref<Text>, values?: TextValues): Script<boolean> {
      yield* say(text, values);
      return yield* yesOrNo(game);
    },

    /** The answer to a question that is already in the box. */
    agrees(): Script<boolean> {
      return yesOrNo(game);
    },

    /** Asks a question under a menu, and gives the line chosen, or nothing for B. */
    pick(question: Text, menu: CornerMenu<Text>): Script<number | undefined> {
      return pickInCorner(game, question, menu);
    },

    /** Plays a species' cry to its end. */
    *cry(species: Species): Script {
      game.speaker.cry(species);
      yield* game.speaker.finish();
    },

    /** Waits for a button, then closes the text box. The end of a script does this by itself. */
    closeText(): Script {
      return textBox.close();
    },

    /** Lets the next text follow this one without a button. */
    markRead(): void {
      textBox.markRead();
    },

    /** Takes the text box away without waiting for a button. */
    dropText(): void {
      textBox.dismiss();
    },
  };
}
