/** Actions that take several menus. Each ends with the player free to walk. */

import { charactersOf, TOWNS } from "../../../guest/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Driver } from "../driver.ts";
import { press } from "../walk.ts";
import { choose, chooseSlot } from "./choose.ts";
import { playOut } from "./play-out.ts";
import { nameOf, plain } from "./wording.ts";

const { A, B, UP, DOWN, START } = BUTTONS;
/** More than any menu has beneath it. */
const MOST_MENUS = 8;

export function confirm(driver: Driver, buttons: number = A): boolean {
  press(driver, buttons);
  return playOut(driver, "fight");
}

export function leaveMenus(driver: Driver): void {
  for (let depth = 0; !playOut(driver, "fight"); depth++) {
    if (depth === MOST_MENUS) throw new InputError("B does not close this menu.");
    press(driver, B);
  }
}

export function chooseItem(driver: Driver, item: number): void {
  choose(driver, nameOf(driver.data, "item", item));
}

/** Answers the question of how many. Less than 1 counts down from the most. */
export function chooseCount(driver: Driver, count: number): void {
  for (let left = Math.abs(count - 1); left > 0; left--) confirm(driver, count > 0 ? UP : DOWN);
  confirm(driver);
}

/** Uses an item, on the party's first of a species if it needs one. */
export function use(driver: Driver, item: number, species?: number): void {
  const slot = species === undefined ? undefined : slotOf(driver, species);
  pickFromBag(driver, item);
  if (driver.status().mode === "menu") confirm(driver);
  if (slot !== undefined) chooseSlot(driver, slot);
  leaveMenus(driver);
}

/** Uses a TM or an HM. If there is no room, the move with the least power goes. */
export function teach(driver: Driver, item: number, species: number): void {
  const { battleData } = driver.data;
  const [{ teaches, name }, slot] = [battleData.item(item), slotOf(driver, species)];
  const known = () => driver.observation().party[slot].moves;
  if (!battleData.species(species).machineMoves.includes(teaches)) {
    throw new InputError(`${battleData.species(species).name} can learn nothing from ${name}.`);
  }
  if (known().includes(teaches)) return;
  pickFromBag(driver, item);
  confirm(driver);
  confirm(driver);
  chooseSlot(driver, slot);
  if (!known().includes(teaches)) {
    confirm(driver);
    const [weakest] = known().map((move) => battleData.move(move)).filter(({ hidden }) => !hidden)
      .sort((one, other) => one.power - other.power);
    if (!weakest) throw new InputError("It knows four moves that cannot be forgotten.");
    choose(driver, nameOf(driver.data, "move", weakest.id));
  }
  leaveMenus(driver);
}

/** Throws a whole stack away, if the bag has one. */
export function toss(driver: Driver, item: number): void {
  const { key, name } = driver.data.battleData.item(item);
  if (key) throw new InputError(`${name} is too important to toss.`);
  if (!driver.observation().bag.some((stack) => stack.item === item)) return;
  pickFromBag(driver, item);
  choose(driver, "UseTossText:2");
  chooseCount(driver, 0);
  confirm(driver);
  leaveMenus(driver);
}

/** Has the first of the party that knows a move use it in the field, and says whether it could. */
export function tryMove(driver: Driver, move: number): boolean {
  startMove(driver, move);
  const used = playOut(driver, "fight");
  leaveMenus(driver);
  return used;
}

export function perform(driver: Driver, move: number): void {
  if (tryMove(driver, move)) return;
  throw new InputError(`${driver.data.battleData.move(move).name} cannot be used here.`);
}

export function fly(driver: Driver, move: number, town: number): void {
  const title = plain(
    charactersOf(Array.from(driver.data.place(town)?.title ?? []), driver.data.language),
  );
  const isShown = () => plain(driver.observation().pointedAt.join("")) === title;
  startMove(driver, move);
  for (let turns = 0; !isShown(); turns++) {
    if (turns === TOWNS) {
      leaveMenus(driver);
      throw new InputError(
        `Fly does not go to ${
          driver.data.map(town).name
        } from here. Go outside, and name a town that has been visited.`,
      );
    }
    confirm(driver, UP);
  }
  confirm(driver);
}

export function startMove(driver: Driver, move: number): void {
  const { name } = driver.data.battleData.move(move);
  const slot = driver.observation().party.findIndex(({ moves }) => moves.includes(move));
  if (slot < 0) throw new InputError(`Nobody in the party knows ${name}.`);
  openFromStart(driver, "StartMenuPokemonText");
  chooseSlot(driver, slot);
  choose(driver, nameOf(driver.data, "move", move));
}

export function pickFromBag(driver: Driver, item: number): void {
  if (!driver.observation().bag.some((stack) => stack.item === item)) {
    throw new InputError(`The bag has no ${driver.data.battleData.item(item).name}.`);
  }
  openFromStart(driver, "StartMenuItemText");
  chooseItem(driver, item);
}

function openFromStart(driver: Driver, entry: string): void {
  leaveMenus(driver);
  confirm(driver, START);
  choose(driver, entry);
}

function slotOf(driver: Driver, species: number): number {
  const slot = driver.observation().party.findIndex((one) => one.species === species);
  if (slot >= 0) return slot;
  throw new InputError(`The party has no ${driver.data.battleData.species(species).name}.`);
}
