import type { Mode } from "../../schema/host.ts";
import type { State } from "../base/state-stack.ts";
import { type Script, SCRIPT_CUT_SHORT } from "../base/script.ts";
import type { Ui } from "../ui/context.ts";
import type { FieldContext } from "./context.ts";

/** A script that has the game to itself until it ends. */
class ScriptState implements State {
  readonly #game: FieldContext;
  readonly #script: Script;

  constructor(game: FieldContext, script: Script) {
    this.#game = game;
    this.#script = thenClose(game, script);
  }

  get mode(): Mode {
    if (this.#game.joypad.menu) return "menu";
    return this.#game.textBox.isOpen ? "text" : "field";
  }

  get waiting(): boolean {
    return this.#game.textBox.waiting || this.#game.joypad.menu !== undefined;
  }

  update(): void {
    if (this.#script.next().done) this.#game.stack.pop(this);
  }
}

function* thenClose(game: Ui, script: Script): Script {
  try {
    yield* script;
  } catch (thrown) {
    if (thrown !== SCRIPT_CUT_SHORT) throw thrown;
  }
  yield* game.textBox.close();
}

/** Starts a script at once, on top of the stack. Says whether it is still running. */
export function playScript(game: FieldContext, script: Script): boolean {
  const beneath = game.stack.top;
  const state = new ScriptState(game, script);
  game.stack.push(state);
  state.update();
  return game.stack.top !== beneath;
}
