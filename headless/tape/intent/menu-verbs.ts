/** Verbs for the bag, the party's field moves and the counters of a town. */

import type { Verb } from "../driver.ts";
import { buy, heal } from "./counters.ts";
import { fly, perform, teach, toss, use } from "./menus.ts";
import { idOf } from "./facts.ts";
import { push } from "./push.ts";

const MOST_BOUGHT = 99;

export const MENU_VERBS: Readonly<Record<string, Verb>> = {
  use: {
    example: "use POTION PIDGEY",
    read(words) {
      const item = words.constant("an item");
      const species = words.more ? words.constant("a species") : undefined;
      return (driver) =>
        use(
          driver,
          idOf(driver, "item", item),
          species ? idOf(driver, "species", species) : undefined,
        );
    },
  },
  teach: {
    example: "teach HM_CUT ODDISH",
    read(words) {
      const [item, species] = [words.constant("a TM or an HM"), words.constant("a species")];
      return (driver) =>
        teach(driver, idOf(driver, "item", item), idOf(driver, "species", species));
    },
  },
  toss: {
    example: "toss ANTIDOTE",
    read(words) {
      const item = words.constant("an item");
      return (driver) => toss(driver, idOf(driver, "item", item));
    },
  },
  perform: {
    example: "perform FLASH",
    read(words) {
      const move = words.constant("a move");
      return (driver) => perform(driver, idOf(driver, "move", move));
    },
  },
  fly: {
    example: "fly PALLET_TOWN",
    read(words) {
      const town = words.constant("a town");
      return (driver) => fly(driver, idOf(driver, "move", "FLY"), idOf(driver, "map", town));
    },
  },
  push: {
    example: "push 5 15 17 13",
    read(words) {
      const from = { x: words.cell("x"), y: words.cell("y") };
      const to = { x: words.cell("x"), y: words.cell("y") };
      return (driver) => push(driver, from, to);
    },
  },
  buy: {
    example: "buy POTION 3",
    read(words) {
      const item = words.constant("an item");
      const count = words.more ? words.count("them", MOST_BOUGHT) : 1;
      return (driver) => count > 0 ? buy(driver, idOf(driver, "item", item), count) : undefined;
    },
  },
  heal: { example: "heal", read: () => heal },
};
