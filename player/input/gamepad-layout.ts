/** Which of a gamepad's buttons and axes work which control. */

import { t } from "../words/mod.ts";
import { type Bindings, type Control, rebind } from "./controls.ts";

/** A reading of a gamepad, as the Gamepad API gives it. */
export interface Reading {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** A `hat` is a d-pad that comes as one axis: eight steps from -1 to 1, and beyond 1 at rest. */
export type GamepadInput =
  | { readonly kind: "button"; readonly index: number }
  | { readonly kind: "axis" | "hat"; readonly index: number; readonly towards: number };

/** Rightwards and downwards, from -1 to 1. */
export type Stick = readonly [x: number, y: number];

const THRESHOLD = 0.5;
const RIGHT_STICK = [2, 3] as const;
const DEAD_ZONE = 0.2;
/** Takes in the diagonal on either side, each 2/7 away. */
const HAT_REACH = 0.3;

const button = (index: number) => ({ kind: "button", index } as const);
const axis = (index: number, towards: number) => ({ kind: "axis", index, towards } as const);

/** For the standard layout. On any other, the first stick and buttons are a fair guess. */
export const USUAL_LAYOUT: Bindings<GamepadInput> = {
  UP: [button(12), axis(1, -1)],
  DOWN: [button(13), axis(1, 1)],
  LEFT: [button(14), axis(0, -1)],
  RIGHT: [button(15), axis(0, 1)],
  A: [button(0)],
  B: [button(1), button(2)],
  START: [button(9)],
  SELECT: [button(8)],
  L: [button(4)],
  R: [button(5)],
  FAST: [button(7)],
  CAMERA: [button(11), button(10)],
  PHOTO: [button(6)],
  PAGE: [button(3)],
};

const DIRECTIONS: readonly Control[] = ["UP", "DOWN", "LEFT", "RIGHT"];
/** The game cannot be played without them. */
const NEEDED: readonly Control[] = [...DIRECTIONS, "A", "B", "START"];

const STANDARD_NAMES = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← → Home".split(" ");

export function isGamepadInput(value: unknown): value is GamepadInput {
  const { kind, index, towards } = Object(value);
  const isAxis = ["axis", "hat"].includes(kind) && Number.isFinite(towards);
  return Number.isInteger(index) && (kind === "button" || isAxis);
}

export function isDown(input: GamepadInput, { buttons, axes }: Reading): boolean {
  switch (input.kind) {
    case "button":
      return buttons[input.index]?.pressed ?? false;
    case "axis":
      return axes[input.index] * input.towards > THRESHOLD;
    case "hat":
      return axes[input.index] <= 1 && Math.abs(axes[input.index] - input.towards) < HAT_REACH;
  }
}

/** A standard gamepad's right stick, from nothing at its dead zone's edge, unless it works a control. */
export function lookOf({ axes }: Reading, layout: Bindings<GamepadInput>): Stick {
  const bound = Object.values(layout).flat().filter(({ kind }) => kind !== "button");
  const [x, y] = RIGHT_STICK.map((axis) => {
    const push = bound.some(({ index }) => index === axis) ? 0 : axes[axis] ?? 0;
    return Math.sign(push) * Math.max(Math.abs(push) - DEAD_ZONE, 0) / (1 - DEAD_ZONE);
  });
  return [x, y];
}

/** What is being pushed that was not at `rest`. A trigger's axis rests at one end. */
export function inputBetween(rest: Reading, now: Reading): GamepadInput | undefined {
  const pressed = now.buttons.findIndex(({ pressed }, n) => pressed && !rest.buttons[n]?.pressed);
  if (pressed >= 0) return button(pressed);
  for (const [index, value] of now.axes.entries()) {
    const from = rest.axes[index];
    if (from > 1) {
      if (value <= 1) return { kind: "hat", index, towards: value };
    } else if (Math.abs(value) > THRESHOLD && value <= 1 && Math.abs(value - from) > THRESHOLD) {
      return axis(index, Math.sign(value));
    }
  }
}

const isStick = ({ kind, index }: GamepadInput) => kind === "axis" && index < 2;

/** Whether a gamepad has this input. A guessed layout may name some that it lacks. */
export const isOn = ({ buttons, axes }: Reading, { kind, index }: GamepadInput): boolean =>
  index < (kind === "button" ? buttons : axes).length;

/** As `rebind`, but a direction has both a d-pad and a stick, and one leaves the other alone. */
export function remap(
  layout: Bindings<GamepadInput>,
  control: Control,
  input: GamepadInput,
): Bindings<GamepadInput> {
  const isKept = (other: GamepadInput) =>
    DIRECTIONS.includes(control) && isStick(other) !== isStick(input);
  const replaced = layout[control].filter((other) => !isKept(other));
  const changed = rebind({ ...layout, [control]: replaced }, control, input);
  return { ...changed, [control]: [input, ...layout[control].filter(isKept)] };
}

/** A control that the game needs, and that a change of layout would take off this gamepad. */
export function lostBetween(
  before: Bindings<GamepadInput>,
  after: Bindings<GamepadInput>,
  gamepad: Reading,
): Control | undefined {
  const works = (inputs: readonly GamepadInput[]) => inputs.some((input) => isOn(gamepad, input));
  return NEEDED.find((control) => works(before[control]) && !works(after[control]));
}

export function inputName(input: GamepadInput, isStandard: boolean): string {
  if (input.kind === "button") {
    return isStandard && STANDARD_NAMES[input.index] || t("Button {0}", input.index + 1);
  }
  if (input.kind === "hat") return t("Hat {0}", "↑↗→↘↓↙←↖"[Math.round((input.towards + 1) * 3.5)]);
  const way = Number(input.towards > 0);
  if (isStandard && isStick(input)) return `Stick ${["←→", "↑↓"][input.index][way]}`;
  return t("Axis {0}{1}", input.index + 1, "−+"[way]);
}
