import { BUTTONS } from "../../schema/host.ts";
import { t } from "../words/mod.ts";

/** The game's buttons, and above them the page's own. */
export const CONTROL_BITS = { ...BUTTONS, PHOTO: 0x10000, PAGE: 0x20000 } as const;
export type Control = keyof typeof CONTROL_BITS;

/** The bits that are the game's. */
export const GAME_BITS = 0xffff;

/** In the order that they are listed and mapped. */
export const CONTROL_NAMES: Readonly<Record<Control, string>> = {
  UP: t("Up"),
  DOWN: t("Down"),
  LEFT: t("Left"),
  RIGHT: t("Right"),
  A: "A",
  B: "B",
  START: "Start",
  SELECT: "Select",
  L: t("Look down"),
  R: t("Look ahead"),
  FAST: t("Fast-forward"),
  CAMERA: t("Camera"),
  PHOTO: t("Photo mode"),
  PAGE: t("Page menu"),
};
export const CONTROLS = Object.keys(CONTROL_NAMES) as Control[];

/** The button that does a control's work: CONFIRM SWAPPED exchanges A and B. */
export function afterSwap(control: Control, isSwapped: boolean): Control {
  const swapped: Partial<Record<Control, Control>> = { A: "B", B: "A" };
  return isSwapped && swapped[control] || control;
}

/** What works each control. The first is the one shown. */
export type Bindings<Input> = Readonly<Record<Control, readonly Input[]>>;

export const isSame = <Input>(one: Input, other: Input): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Makes `input` the only one for `control`. A control left with none takes those displaced. */
export function rebind<Input>(
  bindings: Bindings<Input>,
  control: Control,
  input: Input,
): Bindings<Input> {
  const isOther = (other: Input) => !isSame(other, input);
  const entries = CONTROLS.map((each) => {
    if (each === control) return [each, [input]];
    const left = bindings[each].filter(isOther);
    const isStripped = left.length === 0 && bindings[each].length > 0;
    return [each, isStripped ? bindings[control].filter(isOther) : left];
  });
  return Object.fromEntries(entries);
}

/**
 * Stored bindings, unless they make no sense. A control that they lack, as an earlier page's do,
 * gets those of its `usual` inputs that are free.
 */
export function bindingsFrom<Input>(
  stored: unknown,
  usual: Bindings<Input>,
  isInput: (input: unknown) => input is Input,
): Bindings<Input> | undefined {
  const known = CONTROLS.filter((control) => Object(stored)[control] !== undefined);
  const lists = known.map((control) => Object(stored)[control]);
  const isSound = lists.every((list) => Array.isArray(list) && list.every(isInput));
  if (!isSound || known.length === 0) return;
  const isFree = (input: Input) => !lists.flat().some((taken) => isSame(taken, input));
  const entries = CONTROLS.map((
    each,
  ) => [each, Object(stored)[each] ?? usual[each].filter(isFree)]);
  return Object.fromEntries(entries);
}
