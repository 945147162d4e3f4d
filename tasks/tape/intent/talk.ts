import { InputError } from "../../../schema/input-error.ts";
import { DIRECTIONS, type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { mostLike } from "../../most-like.ts";
import type { Deck } from "../verbs.ts";
import { press } from "../walk.ts";
import { face, placeOf, travel } from "./goto.ts";
import { playOut } from "./play-out.ts";
import { FACINGS, Router, type Spot } from "./route.ts";

/** A person or sign by its label, or whatever is on a cell of the current map. */
export type Listener = string | { readonly x: number; readonly y: number };

/** Someone who wanders can slip away between the last step and the button. */
const MOST_TRIES = 30;

/** Walks up to someone on this map, presses A, and plays out what follows. */
export function talk(deck: Deck, listener: Listener): void {
  playOut(deck, "fight");
  const { mapId } = deck.status();
  const name = typeof listener === "string" ? listener : `${listener.x} ${listener.y}`;
  const area = new Router(deck.data, deck.status(), deck.survey()).area(mapId);
  let target = cellOf(deck, listener);
  const facingFrom = (spot: Spot): Facing | undefined =>
    FACINGS.find((facing) => {
      const [x, y] = [spot.x + STEP_X[facing], spot.y + STEP_Y[facing]];
      const over = area.has(x, y, TRAITS.counter) &&
        x + STEP_X[facing] === target.x && y + STEP_Y[facing] === target.y;
      return spot.mapId === mapId && (over || (x === target.x && y === target.y));
    });

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    travel(deck, { name, isAt: (spot) => facingFrom(spot) !== undefined }, "fight");
    // The last step may itself have started the talk, as at a ticket counter.
    if (deck.status().mode !== "field") return;
    if (deck.status().mapId !== mapId) continue;
    target = cellOf(deck, listener);
    const facing = facingFrom(deck.status());
    if (facing === undefined) continue;
    if (deck.status().facing !== DIRECTIONS[facing]) face(deck, facing);
    if (talkAhead(deck)) return;
  }
  throw new InputError(`Nothing answered at ${name}, from ${placeOf(deck)}.`);
}

/** Presses A, plays out what follows, and says whether anything did. */
export function talkAhead(deck: Deck): boolean {
  press(deck, BUTTONS.A);
  const { mode, waiting } = deck.status();
  playOut(deck, "fight");
  return mode !== "field" || !waiting;
}

function cellOf(deck: Deck, listener: Listener): { x: number; y: number } {
  if (typeof listener !== "string") return listener;
  const map = deck.data.map(deck.status().mapId);
  const signs = map.signs.map(({ textId, cellX, cellY }) => ({ textId, x: cellX, y: cellY }));
  const present = [...deck.survey().people, ...signs]
    .map((one) => ({ ...one, label: deck.data.talk(map.id, one.textId)?.label ?? "" }));
  const typed = listener.toLowerCase();
  const found = present.find(({ label }) => label.toLowerCase() === typed) ??
    present.find(({ label }) => label.toLowerCase().includes(typed));
  if (found) return found;
  const labels = mostLike(listener, present.map(({ label }) => label)).join(", ");
  throw new InputError(`${map.name} shows nobody labelled ${listener}. It has: ${labels}.`);
}
