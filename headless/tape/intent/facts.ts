/** What `expect`, `if` and `until` can ask about the game. */

import { Flags } from "../../../guest/mod.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { NameKind } from "../../../schema/records/names.ts";
import type { Driver } from "../driver.ts";
import type { Words } from "../words.ts";
import { placeOf } from "./goto.ts";
import { plain, wordingsOf } from "./wording.ts";

/** Whether something holds, and what was found, in words. */
export type Fact = (driver: Driver) => readonly [holds: boolean, found: string];

const FACTS: Readonly<Record<string, (words: Words) => Fact>> = {
  at(words) {
    const map = words.constant("a map");
    const cell = words.more ? [words.cell("x"), words.cell("y")] : undefined;
    return (driver) => {
      const { mapId, x, y } = driver.status();
      const onCell = !cell || (cell[0] === x && cell[1] === y);
      return [mapId === idOf(driver, "map", map) && onCell, `the player is at ${placeOf(driver)}`];
    };
  },
  mode(words) {
    const wanted = words.name().toLowerCase();
    return (driver) => [driver.status().mode === wanted, `the mode is ${driver.status().mode}`];
  },
  event(words) {
    const event = words.constant("an event");
    return (driver) => {
      const set = new Flags(Uint8Array.from(driver.observation().events)).has(
        idOf(driver, "event", event),
      );
      return [set, `${event} is ${set ? "set" : "clear"}`];
    };
  },
  item(words) {
    const name = words.constant("an item");
    return atLeast(words, `the bag's count of ${name}`, (driver) => {
      const id = idOf(driver, "item", name);
      return driver.observation().bag.reduce(
        (sum, { item, count }) => item === id ? sum + count : sum,
        0,
      );
    });
  },
  party(words) {
    if (words.atNumber) {
      return atLeast(words, "the party's size", (driver) => driver.observation().party.length);
    }
    const name = words.constant("a species");
    return (driver) => {
      const { party } = driver.observation();
      const names = party.map(({ species }) => driver.data.battleData.species(species).name);
      idOf(driver, "species", name);
      return [names.includes(name), `the party is ${names.join(", ") || "empty"}`];
    };
  },
  foe(words) {
    const name = words.constant("a species");
    return (driver) => {
      const [id, foe] = [idOf(driver, "species", name), driver.status().battle?.foe];
      if (foe === undefined) return [false, "there is no battle"];
      return [foe === id, `the foe is ${driver.data.battleData.species(foe).name}`];
    };
  },
  knows(words) {
    const name = words.constant("a move");
    return (driver) => {
      const known = driver.observation().party.some(({ moves }) =>
        moves.includes(idOf(driver, "move", name))
      );
      return [known, `${known ? "one" : "none"} of the party knows ${name}`];
    };
  },
  level: (words) =>
    atLeast(words, "the leader's level", (driver) => driver.observation().party[0]?.level ?? 0),
  money: (words) => atLeast(words, "the money", (driver) => driver.observation().money),
  badges: (words) =>
    atLeast(
      words,
      "the count of badges",
      (driver) => new Flags(Uint8Array.of(driver.observation().badges)).count,
    ),
  hurt: () => (driver) => {
    const hurt = driver.observation().party.some((one) => one.hurt);
    return [hurt, hurt ? "one of the party needs healing" : "the party is well"];
  },
  screen(words) {
    const wanted = words.rest("some words");
    return (driver) => {
      const shown = driver.observation().texts.join(" ");
      return [
        wordingsOf(driver.data, wanted).some(({ words }) => plain(shown).includes(plain(words))),
        `the screen says "${shown.match(/[\p{L}\d]+/gu)?.join(" ") ?? ""}"`,
      ];
    };
  },
  not(words) {
    const fact = readFact(words);
    return (driver) => {
      const [holds, found] = fact(driver);
      return [!holds, found];
    };
  },
};

export function readFact(words: Words): Fact {
  return FACTS[words.oneOf(Object.keys(FACTS))](words);
}

/** The number behind a name that a tape gave. */
export function idOf({ data }: Driver, kind: NameKind, name: string): number {
  const id = data.find(kind, name);
  if (id === undefined) throw new InputError(`This cartridge has no ${kind} named ${name}.`);
  return id;
}

function atLeast(words: Words, what: string, measure: (driver: Driver) => number): Fact {
  const least = words.more ? words.count("them", 999_999) : 1;
  return (driver) => [measure(driver) >= least, `${what} is ${measure(driver)}`];
}
