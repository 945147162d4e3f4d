import { cartridgeStory } from "../../../games/red-blue/story/mod.ts";
import type { Start } from "../../../headless/tape/mod.ts";
import { recordsOf, TestGame } from "../../support/test-game.ts";
import { guestFoe } from "./foes.ts";
import { gen } from "./kanto.ts";

/** Every map, with NPC movement off. */
export const stillRecords = recordsOf({
  ...gen,
  maps: gen.maps.map((map) => ({
    ...map,
    people: map.people.map((person) => ({ ...person, movement: "stay" })),
  })),
});

const calmStory = new Map(
  gen.maps.map(({ name }) => [name, { ...cartridgeStory.get(name), isCalm: () => true }]),
);

/** The guest as `CartridgeDriver` runs the cartridge: with wild battles and NPC movement off. */
export class CalmGame extends TestGame {
  /** Who has been fought. */
  readonly foes: string[] = [];

  constructor(start: Start = {}) {
    super(stillRecords, start, calmStory);
  }

  override hold(buttons: number, ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      const before = this.game.field.battle;
      super.hold(buttons);
      const { data, field: { battle } } = this.game;
      if (battle && battle !== before) this.foes.push(guestFoe(data.battleData, battle));
    }
  }
}
