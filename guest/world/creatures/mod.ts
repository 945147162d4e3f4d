/** The creatures that come and go about the player. Those that a map places are in its crowd. */

import { Follower, type FollowerParts } from "./follower.ts";
import { Mount } from "./mount.ts";
import { PartnerFigure } from "./partner.ts";
import { Wildlife } from "./wildlife.ts";

export class FieldCreatures {
  readonly mount: Mount;
  readonly wildlife: Wildlife;
  readonly follower: Follower;
  /** Only in a game that has one. */
  readonly partner: PartnerFigure | undefined;

  constructor(game: FollowerParts, seed: number) {
    this.mount = new Mount(game);
    this.wildlife = new Wildlife(game, seed);
    this.follower = new Follower(game, this.wildlife);
    this.partner = game.data.pack.partner && new PartnerFigure(game, seed);
  }

  /** Plays a tick in any state of the game, after the rules have. */
  tick(): void {
    this.mount.tick();
    this.wildlife.tick();
    this.follower.tick();
    this.partner?.tick();
  }
}
