/** The creatures that come and go about the player. Those that a map places are in its crowd. */

import { Follower, type FollowerParts } from "./follower.ts";
import { Mount } from "./mount.ts";
import { Wildlife } from "./wildlife.ts";

export class FieldCreatures {
  readonly mount: Mount;
  readonly wildlife: Wildlife;
  readonly follower: Follower;

  constructor(game: FollowerParts, seed: number) {
    this.mount = new Mount(game);
    this.wildlife = new Wildlife(game, seed);
    this.follower = new Follower(game, this.wildlife);
  }

  /** Plays a tick in any state of the game, after the rules have. */
  tick(): void {
    this.mount.tick();
    this.wildlife.tick();
    this.follower.tick();
  }
}
