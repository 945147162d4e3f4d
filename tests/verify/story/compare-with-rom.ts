/** A scene played by the guest and by the cartridge, from one save, with its words, cues and traces compared. */

import assert from "node:assert/strict";
import type { Driver } from "../../../headless/tape/driver.ts";
import { MAP_FLAGS } from "../../../schema/records/map.ts";
import { playLines } from "../../../headless/tape/lines.ts";
import { parseTape, type Tape } from "../../../headless/tape/mod.ts";
import type { Game } from "../../support/test-game.ts";
import { cartridgeFacts, type Facts, guestFacts } from "../save/facts.ts";
import { assertSameCues } from "../sound/cue-log.ts";
import { CartridgeDriver } from "./cartridge-driver.ts";
import { gen } from "./kanto.ts";
import { assertSameWords, recordText } from "./record-text.ts";
import { saveFor, type Setting } from "./setting.ts";
import { CalmGame } from "./calm-game.ts";

export type Traces = ReturnType<typeof tracesOf>;

export interface Comparison extends Setting {
  /** The cartridge loses every battle. Give the guest a party that does too. */
  readonly loses?: boolean;
  /** Changes the guest once it has loaded the save. */
  coach?(game: Game): void;
  /** Changes the cartridge once it has loaded the save. It returns what undoes any hook. */
  alter?(driver: CartridgeDriver): (() => void) | void;
}

const [EVENTS, TOGGLES] = [gen.flags.events, gen.flags.toggles].map((bits) =>
  new Map(Object.entries(bits).map(([name, bit]) => [bit, name]))
);

let cartridgeDriver: CartridgeDriver | undefined;

/** A comparison that starts at `MAP:X,Y`. */
export function at(warp: string, more: Comparison = {}): Comparison {
  return { warp, ...more };
}

/** A test that plays lines of a tape on both. They are compared at each `mark`, and at the end. */
export function compareWithRom(name: string, comparison: Comparison, lines: string): void {
  const test = () => void perform(comparison, parseTape(lines, "comparison"));
  Deno.test({ name, fn: test, sanitizeResources: false });
}

/** As `compareWithRom`, with each part played from the save that the guest made after the one before. */
export function compareAcrossSaves(name: string, first: Comparison, ...parts: string[]): void {
  Deno.test({ name, sanitizeResources: false }, () => {
    parts.reduce((comparison, lines) => {
      const { game } = perform(comparison, parseTape(lines, name));
      return { saved: game.saves.toBytes().slice() };
    }, first);
  });
}

/** Returns the guest, as the scene left it. */
export function perform(comparison: Comparison, tape: Tape): CalmGame {
  const saved = saveFor(comparison);
  const guest = new CalmGame({ saved });
  comparison.coach?.(guest.game);
  const ours: Traces[] = [];
  guest.mark = (mark) => void ours.push(tracesOf(mark, guest, guestFacts(guest.game)));
  const [ourWords, theirWords]: string[][] = [[], []];
  playThrough(tape, recordText(guest, ourWords), "the guest");

  const driver = cartridgeDriver ??= new CartridgeDriver();
  driver.outcome = comparison.loses ? "lost" : "won";
  driver.start(saved);
  driver.mark = (mark) => {
    // A skipped battle pays nothing, and shows no species.
    const ignored = driver.foes.length > 0 ? ["money", "seen"] : [];
    assertSameTraces(
      ours.shift()!,
      tracesOf(mark, driver, cartridgeFacts(driver.cartridge)),
      ignored,
    );
  };
  const undo = comparison.alter?.(driver);
  try {
    const isInBattle = () => driver.cartridge.read("wIsInBattle") !== 0;
    playThrough(tape, recordText(driver, theirWords, isInBattle), "the cartridge");
  } finally {
    undo?.();
  }
  assertSameWords(ourWords, theirWords);
  assertSameCues(guest.cues.heard, driver.cues.heard);
  return guest;
}

function playThrough(tape: Tape, driver: Driver, who: string): void {
  try {
    playLines(parseTape("read", "start"), driver);
    playLines(tape, driver);
    playLines(parseTape("read\nmark end", "end"), driver);
  } catch (cause) {
    if (cause instanceof assert.AssertionError) throw cause;
    throw new Error(`On ${who}: ${cause}`, { cause });
  }
}

/** Shows only what differs. `actual` is the guest. */
export function assertSameTraces(ours: Traces, theirs: Traces, ignored: readonly string[]): void {
  const keys = (Object.keys(ours) as (keyof Traces)[]).filter((key) =>
    !ignored.includes(key) && JSON.stringify(ours[key]) !== JSON.stringify(theirs[key])
  );
  const differences = keys.map((key) => {
    const only = (one: Traces, other: Traces) => {
      const [values, others] = [[one[key]].flat(), [other[key]].flat()];
      return JSON.stringify(values.filter((value) => !others.includes(value as never)));
    };
    return `${key}: the guest has ${only(ours, theirs)}, the cartridge ${only(theirs, ours)}`;
  });
  assert.ok(keys.length === 0, `At ${theirs.mark}:\n${differences.join("\n")}`);
}

/** What a scene can leave behind, in names. */
export function tracesOf(mark: string, driver: CalmGame | CartridgeDriver, facts: Facts) {
  const { battleData } = driver.data;
  const speciesOf = ({ species }: { species: number }) => battleData.species(species).name;
  const [mapId, x, y] = facts.place;
  const map = driver.data.map(mapId);
  const { money, coins, badges, travel, healingMap, doneTrades, status } = facts;
  const { playerStarter, rivalStarter, fossilItem, fossilSpecies, hallOfFameTeams } = facts;
  const { safariSteps, safariBalls, seen, owned, hiddenItems, hiddenCoins, towns } = facts;
  return {
    mark,
    place: `${map.name} ${x} ${y}`,
    foes: [...driver.foes],
    events: facts.events.map((bit) => EVENTS.get(bit) ?? bit),
    hidden: facts.toggles.map((bit) => TOGGLES.get(bit) ?? bit),
    stages: gen.maps.flatMap(({ name, scriptIndexOffset: at }) =>
      at !== undefined && facts.stages[at] ? `${name} ${facts.stages[at]}` : []
    ),
    blocks: driver.observation().blocks.flatMap((block, at) =>
      block === map.blocks[at] ? [] : `${at % map.widthBlocks},${at / map.widthBlocks | 0} ${block}`
    ),
    bag: facts.bag.map(({ item, count }) => `${battleData.item(item).name} ${count}`),
    party: facts.party.map(speciesOf),
    box: facts.box.map((one) => `${speciesOf(one)} ${one.level}`),
    dayCare: facts.dayCare && speciesOf(facts.dayCare),
    // Outdoors nothing reads it, and a black-out can leave any byte there.
    lastMap: map.flags & MAP_FLAGS.outside ? undefined : facts.lastMap,
    ...{ money, coins, badges, travel, healingMap, doneTrades, status },
    ...{ playerStarter, rivalStarter, fossilItem, fossilSpecies, hallOfFameTeams },
    ...{ safariSteps, safariBalls, seen, owned, hiddenItems, hiddenCoins, towns },
  };
}
