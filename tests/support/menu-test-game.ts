/** A game with the demo's menus and the battle fixture's creatures, for the tests of screens. */

import { demoGen } from "../../fixtures/demo/mod.ts";
import { battleFixture } from "../../fixtures/battle-fixture.ts";
import type { Script } from "../../guest/script/mod.ts";
import { playScript } from "../../guest/world/script-state.ts";
import { type Button, BUTTONS } from "../../schema/host.ts";
import type { Storage } from "../../schema/save/storage.ts";
import type { Start } from "../../headless/tape/start.ts";
import { recordsOf, TestGame } from "./test-game.ts";

const [demo, world] = [demoGen(), battleFixture()];
const records = recordsOf({
  ...world,
  cartridge: { ...world.cartridge, pcItem: "POTION" },
  maps: world.maps.map((map) => ({ ...map, flyTo: { cellX: 1, cellY: 1 } })),
  texts: { ...demo.texts, ...world.texts },
  sounds: demo.sounds,
  menus: {
    places: world.maps.map(({ name }, n) => ({ map: name, column: n + 2, row: 3, title: name })),
    tour: world.maps.map(({ name }) => name),
    parade: ["NEWT", "MOSS"],
  },
});

export class MenuTestGame extends TestGame {
  constructor(start: Start = {}, storage?: Storage) {
    super(records, start, undefined, storage);
    this.#rest();
  }

  /** The name of the menu that is open, or else the game's mode. */
  get showing(): string {
    const { menu, mode } = this.status();
    return menu?.name ?? mode;
  }

  /** Taps buttons, named with spaces between, and waits for the game's answer to each. */
  tap(buttons: string): this {
    for (const button of buttons.split(" ")) {
      this.hold(BUTTONS[button as Button]);
      this.hold(0);
      this.#rest();
    }
    return this;
  }

  /** Turns the pages of a text, and returns all that they showed. */
  readOn(): string {
    let read = "";
    for (; this.showing === "text"; this.tap("A")) {
      read += `${this.talk.filter((line) => line !== "▼").join(" ")} `;
    }
    return read;
  }

  /** Opens a screen from the field. Its result is in the box that this returns, once it has ended. */
  open<Result>(screen: Script<Result>): { result?: Result } {
    const box: { result?: Result } = {};
    const keep = function* () {
      box.result = yield* screen;
    };
    playScript(this.game, keep());
    this.#rest();
    return box;
  }

  #rest(): void {
    while (!this.status().waiting) this.hold(0);
    this.hold(0);
  }
}
