/** Verbs that say what the player means to do, and find the buttons for it. */

import { InputError } from "../../../schema/input-error.ts";
import type { Verb } from "../verbs.ts";
import { choose } from "./choose.ts";
import { idOf, readFact } from "./facts.ts";
import { fight, prowl } from "./fight.ts";
import { placeOf, sameSpot, travel } from "./goto.ts";
import { playOut } from "./play-out.ts";
import { talk, talkAhead } from "./talk.ts";

export const INTENT_VERBS: Readonly<Record<string, Verb>> = {
  goto: {
    example: "goto PALLET_TOWN 5 6",
    read(words) {
      const map = words.constant("a map");
      const cell = words.atNumber ? { x: words.cell("x"), y: words.cell("y") } : undefined;
      const stance = words.more && words.oneOf(["fleeing"]) ? "flee" : "fight";
      const name = cell ? `${map} ${cell.x} ${cell.y}` : map;
      return (deck) => {
        const mapId = idOf(deck, "map", map);
        travel(deck, { name, isAt: (spot) => sameSpot(spot, { ...spot, mapId, ...cell }) }, stance);
      };
    },
  },
  talk: {
    example: "talk Mom",
    read(words) {
      if (words.atNumber) {
        const cell = { x: words.cell("x"), y: words.cell("y") };
        return (deck) => talk(deck, cell);
      }
      const label = words.more ? words.name() : undefined;
      if (label) return (deck) => talk(deck, label);
      return (deck) => {
        playOut(deck, "fight");
        if (!talkAhead(deck)) throw new InputError(`Nothing answered at ${placeOf(deck)}.`);
      };
    },
  },
  prowl: {
    example: "prowl LEFT",
    read(words) {
      const direction = words.direction();
      return (deck) => prowl(deck, direction);
    },
  },
  fight: {
    example: "fight using POKE_BALL",
    read(words) {
      const how = words.more ? words.oneOf(["fleeing", "using", "opening"]) : undefined;
      const name = how === "using" ? words.constant("an item") : undefined;
      return (deck) => {
        if (deck.status().mode !== "battle") {
          throw new InputError(`There is no battle at ${placeOf(deck)}.`);
        }
        const item = name === undefined ? undefined : idOf(deck, "item", name);
        fight(deck, { item, flee: how === "fleeing", untilTurn: how === "opening" });
      };
    },
  },
  read: { example: "read", read: () => (deck) => void playOut(deck, "fight") },
  choose: {
    example: "choose YES",
    read(words) {
      const entry = words.rest("the words of a menu's entry");
      return (deck) => choose(deck, entry);
    },
  },
  expect: {
    example: "expect at PALLET_TOWN 5 6",
    read(words) {
      const fact = readFact(words);
      return (deck) => {
        const [holds, found] = fact(deck);
        if (!holds) throw new InputError(`This was not as expected: ${found}.`);
      };
    },
  },
};
