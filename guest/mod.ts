/** The game: an engine, and the story that it is given. */

import type { Guest } from "../schema/host.ts";
import { Game } from "./game.ts";
import type { Story } from "./script/story.ts";
import { observationOf } from "./observation.ts";

/** What a bundle's entry calls: puts a guest where hosts look for it. Each boot starts afresh. */
export function startGuest(story: Story): void {
  let game: Game;
  const voxelmon: Guest = {
    boot(host, options) {
      game = new Game(host, story, options);
    },
    frame: (buttons) => game.frame(buttons),
    save: () => game.hasBegun ? game.saves.toPlayableBytes().buffer : null,
    suspend() {
      if (game.hasBegun) game.saves.suspend();
    },
    status: () => game.status(),
    observation: () => observationOf(game),
    settings: () => game.settings,
    setVolume(volume) {
      game.settings.volume = volume;
      game.saves.settings.store();
    },
    warp: (map, cellX, cellY) => game.warp({ map, cellX, cellY }),
  };
  Object.assign(globalThis, { voxelmon });
}
