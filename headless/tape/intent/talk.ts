import { InputError } from "../../../schema/input-error.ts";
import { DIRECTIONS, type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { mostLike } from "../../../schema/most-like.ts";
import type { Driver } from "../driver.ts";
import { press } from "../walk.ts";
import { face, placeOf, travel } from "./goto.ts";
import { playOut } from "./play-out.ts";
import { FACINGS, Router, type Spot } from "./route.ts";

/** A person or sign by its label, or whatever is on a cell of the current map. */
export type TalkTarget = string | { readonly x: number; readonly y: number };

/** Someone who wanders can slip away between the last step and the button. */
const MOST_TRIES = 30;

/** Walks up to someone on this map, presses A, and plays out what follows. */
export function talk(driver: Driver, talkTarget: TalkTarget): void {
  playOut(driver, "fight");
  const { mapId } = driver.status();
  const name = typeof talkTarget === "string" ? talkTarget : `${talkTarget.x} ${talkTarget.y}`;
  const area = new Router(driver.data, driver.status(), driver.observation()).area(mapId);
  let target = cellOf(driver, talkTarget);
  const facingFrom = (spot: Spot): Facing | undefined =>
    FACINGS.find((facing) => {
      const [x, y] = [spot.x + STEP_X[facing], spot.y + STEP_Y[facing]];
      const over = area.has(x, y, TRAITS.counter) &&
        x + STEP_X[facing] === target.x && y + STEP_Y[facing] === target.y;
      return spot.mapId === mapId && (over || (x === target.x && y === target.y));
    });

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    travel(driver, { name, isAt: (spot) => facingFrom(spot) !== undefined }, "fight");
    // The last step may itself have started the talk, as at a ticket counter.
    if (driver.status().mode !== "field") return;
    if (driver.status().mapId !== mapId) continue;
    target = cellOf(driver, talkTarget);
    const facing = facingFrom(driver.status());
    if (facing === undefined) continue;
    if (driver.status().facing !== DIRECTIONS[facing]) face(driver, facing);
    if (talkAhead(driver)) return;
  }
  throw new InputError(`Nothing answered at ${name}, from ${placeOf(driver)}.`);
}

/** Presses A, plays out what follows, and says whether anything did. */
export function talkAhead(driver: Driver): boolean {
  press(driver, BUTTONS.A);
  const { mode, waiting } = driver.status();
  playOut(driver, "fight");
  return mode !== "field" || !waiting;
}

function cellOf(driver: Driver, talkTarget: TalkTarget): { x: number; y: number } {
  if (typeof talkTarget !== "string") return talkTarget;
  const map = driver.data.map(driver.status().mapId);
  const signs = map.signs.map(({ textId, cellX, cellY }) => ({ textId, x: cellX, y: cellY }));
  const present = [...driver.observation().people, ...signs]
    .map((one) => ({ ...one, label: driver.data.talk(map.id, one.textId)?.label ?? "" }));
  const typed = talkTarget.toLowerCase();
  const found = present.find(({ label }) => label.toLowerCase() === typed) ??
    present.find(({ label }) => label.toLowerCase().includes(typed));
  if (found) return found;
  const labels = mostLike(talkTarget, present.map(({ label }) => label)).join(", ");
  throw new InputError(`${map.name} shows nobody labelled ${talkTarget}. It has: ${labels}.`);
}
