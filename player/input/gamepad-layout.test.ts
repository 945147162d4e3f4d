import assert from "node:assert/strict";
import {
  type GamepadInput,
  inputBetween,
  inputName,
  isDown,
  lostBetween,
  remap,
  USUAL_LAYOUT,
} from "./gamepad-layout.ts";

/** A stick that has drifted, a trigger and a hat. */
const REST = { buttons: [{ pressed: true }, { pressed: false }], axes: [0.2, -1, 9 / 7] };
const moved = (index: number, value: number) => ({ ...REST, axes: REST.axes.with(index, value) });

Deno.test("a button, a stick, a trigger and a hat are each learnt, and are up at rest", () => {
  const pushes = {
    "Button 2": { ...REST, buttons: [{ pressed: true }, { pressed: true }] },
    "Axis 1−": moved(0, -1),
    "Axis 2+": moved(1, 1),
    "Hat ↓": moved(2, 1 / 7),
    "Hat ←": moved(2, 5 / 7),
  };
  for (const [name, reading] of Object.entries(pushes)) {
    const input = inputBetween(REST, reading)!;
    assert.deepEqual([inputName(input, false), isDown(input, reading), isDown(input, REST)], [
      name,
      true,
      false,
    ]);
  }
});

Deno.test("drift, a half-pulled trigger and a hat's first report are no push", () => {
  for (const reading of [REST, moved(0, 0.45), moved(1, 0)]) {
    assert.equal(inputBetween(REST, reading), undefined);
  }
  assert.equal(inputBetween(moved(2, 0), REST), undefined);
});

Deno.test("a hat's diagonal works the directions on both sides of it", () => {
  const hats = [-3 / 7, 1 / 7, 5 / 7].map((value) => inputBetween(REST, moved(2, value))!);
  assert.deepEqual(hats.map((hat) => isDown(hat, moved(2, -1 / 7))), [true, true, false]);
});

const button = (index: number): GamepadInput => ({ kind: "button", index });
const axis = (index: number, towards: number): GamepadInput => ({ kind: "axis", index, towards });

Deno.test("a new d-pad leaves a direction its stick, and the stick leaves it its d-pad", () => {
  for (const dPad of [button(6), axis(7, -1), { kind: "hat", index: 9, towards: -1 } as const]) {
    assert.deepEqual(remap(USUAL_LAYOUT, "UP", dPad).UP, [dPad, axis(1, -1)]);
  }
  assert.deepEqual(remap(USUAL_LAYOUT, "UP", axis(1, -1)).UP, [axis(1, -1), button(12)]);
  assert.deepEqual(remap(USUAL_LAYOUT, "UP", button(0)).A, [button(12)]);
  assert.deepEqual(remap(USUAL_LAYOUT, "B", button(6)).B, [button(6)]);
});

Deno.test("A is lost if it is handed a button that the gamepad lacks", () => {
  const lostTo = (control: "L" | "B") =>
    lostBetween(USUAL_LAYOUT, remap(USUAL_LAYOUT, control, button(0)), REST);
  assert.deepEqual([lostTo("L"), lostTo("B")], ["A", undefined]);
});
