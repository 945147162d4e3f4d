/** Verbs that say what the player means to do, and find the buttons for it. */

import { InputError } from "../../../schema/input-error.ts";
import type { Verb } from "../driver.ts";
import { choose } from "./choose.ts";
import { idOf, readFact } from "./facts.ts";
import { fight } from "./fight.ts";
import { placeOf, sameSpot, travel } from "./goto.ts";
import { playOut } from "./play-out.ts";
import { prowl } from "./prowl.ts";
import { talk, talkAhead } from "./talk.ts";

export const INTENT_VERBS: Readonly<Record<string, Verb>> = {
  goto: {
    example: "goto PALLET_TOWN 5 6",
    read(words) {
      const map = words.constant("a map");
      const cell = words.atNumber ? { x: words.cell("x"), y: words.cell("y") } : undefined;
      const policy = words.more && words.oneOf(["fleeing"]) ? "flee" : "fight";
      const name = cell ? `${map} ${cell.x} ${cell.y}` : map;
      return (driver) => {
        const mapId = idOf(driver, "map", map);
        travel(
          driver,
          { name, isAt: (spot) => sameSpot(spot, { ...spot, mapId, ...cell }) },
          policy,
        );
      };
    },
  },
  talk: {
    example: "talk Mom",
    read(words) {
      if (words.atNumber) {
        const cell = { x: words.cell("x"), y: words.cell("y") };
        return (driver) => talk(driver, cell);
      }
      const label = words.more ? words.name() : undefined;
      if (label) return (driver) => talk(driver, label);
      return (driver) => {
        playOut(driver, "fight");
        if (!talkAhead(driver)) throw new InputError(`Nothing answered at ${placeOf(driver)}.`);
      };
    },
  },
  prowl: {
    example: "prowl LEFT",
    read(words) {
      const direction = words.direction();
      return (driver) => prowl(driver, direction);
    },
  },
  fight: {
    example: "fight using POKE_BALL",
    read(words) {
      const how = words.more ? words.oneOf(["fleeing", "using", "opening"]) : undefined;
      const name = how === "using" ? words.constant("an item") : undefined;
      return (driver) => {
        if (driver.status().mode !== "battle") {
          throw new InputError(`There is no battle at ${placeOf(driver)}.`);
        }
        const item = name === undefined ? undefined : idOf(driver, "item", name);
        fight(driver, { item, flee: how === "fleeing", untilTurn: how === "opening" });
      };
    },
  },
  read: { example: "read", read: () => (driver) => void playOut(driver, "fight") },
  choose: {
    example: "choose YES",
    read(words) {
      const entry = words.rest("the words of a menu's entry");
      return (driver) => choose(driver, entry);
    },
  },
  expect: {
    example: "expect at PALLET_TOWN 5 6",
    read(words) {
      const fact = readFact(words);
      return (driver) => {
        const [holds, found] = fact(driver);
        if (!holds) throw new InputError(`This was not as expected: ${found}.`);
      };
    },
  },
};
