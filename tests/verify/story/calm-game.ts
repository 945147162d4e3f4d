import type { Start } from "../../../headless/tape/mod.ts";
import { recordsOf, TestGame } from "../../support/test-game.ts";
import { cartridgeStory } from "../pack.ts";
import { guestCues, hushGuest } from "../sound/cue-log.ts";
import { guestFoe } from "./foes.ts";
import { gen } from "./kanto.ts";
import { SceneCues } from "./scene-cues.ts";

const TRAINER_DEFEATED = /^MUSIC_DEFEATED_(TRAINER|GYM_LEADER)$/;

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
  readonly cues = new SceneCues();

  constructor(start: Start = {}) {
    super(stillRecords, start, calmStory);
  }

  override hold(buttons: number, ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      const before = this.game.field.battle;
      this.cues.press(buttons, this, () => hushGuest(this.game));
      super.hold(buttons);
      const { data, field: { battle } } = this.game;
      if (battle && battle !== before) this.foes.push(guestFoe(data.battleData, battle));
      if (!battle) this.cues.isFighting = false;
      for (const cue of guestCues(this.ops.at(-1)!, data)) {
        if (TRAINER_DEFEATED.test(cue)) this.cues.isFighting = false;
        this.cues.note(cue);
      }
    }
  }
}
