/// <reference lib="dom" />
import { byId, focusGame, make } from "../page/elements.ts";
import { showInputWithoutGamepad } from "../page/layout.ts";
import { dismiss, notify } from "../page/notices.ts";
import type { Preferences } from "../page/preferences.ts";
import { anyOf, t, translated } from "../words/mod.ts";
import { type Control, CONTROL_NAMES, CONTROLS, isSame, rebind } from "./controls.ts";
import {
  type GamepadInput,
  inputBetween,
  isDown,
  lostBetween,
  type Reading,
  remap,
} from "./gamepad-layout.ts";
import type { Gamepads } from "./gamepads.ts";
import { writeHints } from "./hints.ts";
import { keyName, USUAL_KEYS } from "./keys.ts";
import { isSteering } from "./steering.ts";

type Device = "key" | "gamepad";

/** A run of controls to be given, each in its turn. */
interface Asking {
  readonly device: Device;
  readonly controls: readonly Control[];
  /** Which of them is asked for now. */
  readonly turn: number;
}

/** These leave the game, or make a shortcut. */
const RESERVED_KEYS = ["tab", "control", "alt", "altgraph", "meta", "dead", "unidentified"];

/** The Controls dialog, where each control is given a key or a gamepad's button. */
export class Remapping {
  readonly #dialog = byId<HTMLDialogElement>("controls");
  readonly #cells = new Map<string, HTMLButtonElement>();
  readonly #preferences: Preferences;
  readonly #gamepads: Gamepads;
  #asking?: Asking;

  constructor(preferences: Preferences, gamepads: Gamepads) {
    this.#preferences = preferences;
    this.#gamepads = gamepads;
    byId("bindings").append(...CONTROLS.map((control) => this.#row(control)));
    byId("open-controls").onclick = () => this.#dialog.showModal();
    byId("map-gamepad").onclick = () => this.#ask("gamepad", CONTROLS);
    byId("skip-control").onclick = () => this.#askNext();
    byId("stop-asking").onclick = () => this.#stopAsking();
    byId("reset-controls").onclick = () => this.#reset();
    this.#dialog.onclose = () => this.#stopAsking();
    this.#dialog.onkeydown = (event) => this.#takeKey(event);
    gamepads.onChange = () => this.#greetGamepad();
    this.#show();
  }

  /** Takes the game's CONFIRM setting. */
  followSwap(isSwapped: boolean): void {
    if (isSwapped === this.#gamepads.isSwapped) return;
    this.#gamepads.isSwapped = isSwapped;
    document.documentElement.classList.toggle("swapped", isSwapped);
    this.#show();
  }

  #row(control: Control): HTMLElement {
    const cells = (["key", "gamepad"] as const).map((device) => {
      if (device === "key" && control === "PAGE") return make("td", {}, "Tab");
      const cell = make("button", { onclick: () => this.#ask(device, [control]) });
      this.#cells.set(`${device} ${control}`, cell);
      return make("td", {}, cell);
    });
    return make("tr", {}, make("th", { scope: "row" }, CONTROL_NAMES[control]), ...cells);
  }

  #greetGamepad(): void {
    this.#stopAsking();
    dismiss("gamepad");
    const gamepad = this.#gamepads.latest;
    if (!gamepad) {
      if (isSteering()) focusGame();
      return showInputWithoutGamepad();
    }
    if (gamepad.mapping === "standard" || this.#preferences.values.gamepads[gamepad.id]) return;
    const run = () => {
      this.#dialog.showModal();
      this.#ask("gamepad", CONTROLS);
    };
    const text = t("This gamepad has a layout of its own, so its buttons are a guess.");
    notify("gamepad", text, { action: { label: t("Map it"), run } });
  }

  /** The layouts of gamepads that are not plugged in are left alone. */
  #reset(): void {
    this.#stopAsking();
    const id = this.#gamepads.latest?.id;
    const question = id
      ? t("Put the keys and this gamepad's buttons back as they were at first?")
      : t("Put the keys back as they were at first?");
    if (!confirm(question)) return;
    const others = Object.entries(this.#preferences.values.gamepads).filter(([of]) => of !== id);
    this.#preferences.change({ keys: USUAL_KEYS, gamepads: Object.fromEntries(others) });
    this.#show();
  }

  #ask(device: Device, controls: readonly Control[], turn = 0): void {
    this.#asking = { device, controls, turn };
    const gamepad = this.#gamepads.latest;
    this.#gamepads.listener = device === "gamepad" && gamepad ? this.#listen(gamepad) : undefined;
    this.#show();
    const cell = this.#cells.get(`${device} ${controls[turn]}`)!;
    // Skip keeps the keyboard, so that it can be pressed again.
    if (document.activeElement?.id !== "skip-control") cell.focus();
    cell.scrollIntoView({ block: "nearest" });
  }

  #askNext(): void {
    const { device, controls, turn } = this.#asking!;
    if (turn + 1 < controls.length) this.#ask(device, controls, turn + 1);
    else this.#stopAsking();
  }

  #stopAsking(refusal?: string): void {
    this.#asking = this.#gamepads.listener = undefined;
    this.#show(refusal);
  }

  #takeKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!this.#asking || event.repeat || RESERVED_KEYS.includes(key)) return;
    const { device, controls, turn } = this.#asking;
    if (key !== "escape") {
      if (device !== "key") return;
      const keys = rebind(this.#preferences.values.keys, controls[turn], key);
      this.#preferences.change({ keys });
    }
    event.preventDefault();
    this.#stopAsking();
  }

  /** Binds what is pushed next, once it is let go: so no push is heard twice. */
  #listen({ axes, buttons }: Reading): (gamepad: Gamepad) => void {
    const rest = { axes: [...axes], buttons: buttons.map(({ pressed }) => ({ pressed })) };
    let pushed: ReturnType<typeof inputBetween>;
    return (gamepad) => {
      // The button that asked may have been down at first.
      rest.buttons.forEach((button, n) => button.pressed &&= gamepad.buttons[n].pressed);
      pushed ??= inputBetween(rest, gamepad);
      if (pushed && !isDown(pushed, gamepad)) this.#takePush(gamepad, pushed);
    };
  }

  #takePush(gamepad: Gamepad, pushed: GamepadInput): void {
    const { controls, turn } = this.#asking!;
    const before = this.#gamepads.layoutOf(gamepad);
    const isGiven = controls.slice(0, turn).some((given) => isSame(before[given][0], pushed));
    if (isGiven) return this.#askNext();
    const after = remap(before, controls[turn], pushed);
    const lost = lostBetween(before, after, gamepad);
    // One that is still to be asked for gets another.
    if (lost && !controls.slice(turn).includes(lost)) {
      return this.#stopAsking(
        t("That is the only button for {0}, so it stays.", CONTROL_NAMES[lost]),
      );
    }
    const gamepads = { ...this.#preferences.values.gamepads, [gamepad.id]: after };
    this.#preferences.change({ gamepads });
    this.#askNext();
  }

  #show(refusal?: string): void {
    const gamepad = this.#gamepads.latest;
    const { device, controls = [], turn = 0 } = this.#asking ?? {};
    const asked = controls.at(turn);
    for (const control of CONTROLS) {
      const names = {
        key: this.#preferences.values.keys[control].map(keyName),
        gamepad: this.#gamepads.namesOf(control),
      };
      for (const [column, list] of Object.entries(names)) {
        const cell = this.#cells.get(`${column} ${control}`);
        if (!cell) continue;
        const isAsked = column === device && control === asked;
        cell.textContent = isAsked ? t("Press…") : anyOf(list) || "–";
        cell.ariaLabel = `${CONTROL_NAMES[control]} ${translated(column)}: ${cell.textContent}`;
        cell.className = isAsked ? "binding asking" : "binding";
        cell.disabled = column === "gamepad" && !gamepad;
      }
    }
    byId<HTMLButtonElement>("map-gamepad").disabled = !gamepad;
    byId("prompt").classList.toggle("asking", !!(asked ?? refusal));
    byId("skip-control").hidden = controls.length < 2;
    byId("stop-asking").hidden = !asked;
    byId("controls-status").textContent = refusal ?? this.#status();
    writeHints(this.#preferences, this.#gamepads);
  }

  #status(): string {
    if (this.#asking) {
      const { device, controls, turn } = this.#asking;
      const name = CONTROL_NAMES[controls[turn]];
      if (device === "key") return t("Press the key for {0}.", name);
      return turn > 0
        ? t("Press the button for {0}, or a used one to skip.", name)
        : t("Press the button for {0}.", name);
    }
    const gamepad = this.#gamepads.latest;
    if (gamepad) return t("Gamepad: {0}", gamepad.id);
    return t("Choose a key to change it. For a gamepad, plug it in and press any button.");
  }
}
