import type { PartnerState } from "../../../guest/rules/party/partner.ts";
import type { Game } from "../../support/test-game.ts";
import { fixedMemory, ownerMemory } from "../battle/memory.ts";
import { Probe } from "../import/memory/probe.ts";
import { Playthrough } from "../story/kanto.ts";

/** The cartridge in a new game, with a guest whose party and feelings it is given. */
export class PartnerProbe extends Probe {
  readonly game: Game;

  constructor(party: string) {
    super();
    this.game = new Playthrough({ party }).game;
    this.feel({});
  }

  /** Changes the guest's partner, and brings the cartridge up to date. */
  feel(feelings: Partial<PartnerState>): void {
    const { progress } = this.game;
    Object.assign(progress.partner, feelings);
    for (const [label, bytes, offset] of [...fixedMemory(progress), ...ownerMemory(progress)]) {
      this.write(label, bytes, offset);
    }
  }
}
