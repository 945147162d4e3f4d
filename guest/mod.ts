/** The game: an engine, and the pack that it is given. */

import { bootGame, type Game } from "./game.ts";
import type { BootOptions, Guest, Host } from "../schema/host.ts";
import { BattleView } from "./features/battle/view.ts";
import { changeSettings } from "./features/screens/change-setting.ts";
import type { ModdableGuest } from "../schema/mods/linked.ts";
import { runningMod } from "./mods/blame.ts";
import { lockDown } from "./mods/lockdown.ts";
import { withMods } from "./mods/pack.ts";
import type { Pack } from "./script/story.ts";
import { observationOf } from "./observation.ts";

// What tapes read maps and parties with.
export { MOST_WILD } from "./world/creatures/wildlife.ts";
export { Flags } from "./base/flags.ts";
export { GameData } from "./data/game-data.ts";
export { translationsOf } from "./data/language.ts";
export { charactersOf, textsIn } from "./ui/view/reading.ts";
export { splitAt } from "./ui/text/menu-text.ts";
export { settingTitle, valueNames } from "./ui/setting-names.ts";
export { BAG_STACKS } from "./rules/party/bag.ts";
export { HIGHEST_LEVEL } from "./rules/party/growth.ts";
export { BADGES, PARTY_SIZE } from "./rules/party/player.ts";
export { TOWNS } from "./rules/progress.ts";
export type { Place } from "./rules/save/whereabouts.ts";
export { Area } from "./world/area.ts";
export { GLIDE_TICKS } from "./world/camera/mod.ts";
export { canRoll } from "./world/boulder.ts";
export { facesExit, passage, passageAfloat } from "./world/terrain.ts";

/** What a bundle's entry calls: puts a guest where hosts look for it. Each boot starts afresh. */
export function startGuest(plain: Pack): void {
  let pack = plain;
  let game: Game;
  const voxelmon: Guest & ModdableGuest = {
    addMods(mods) {
      lockDown();
      pack = withMods(plain, mods);
    },
    hasMods: () => pack !== plain,
    runningMod,
    boot(host, options) {
      game = bootGame(host, pack, options);
      if (pack.rules) game.data.battleData.rules = pack.rules;
    },
    frame: (buttons) => game.frame(buttons),
    save: () => game.hasBegun ? game.saves.toPlayableBytes().buffer : null,
    suspend() {
      if (game.hasBegun) game.saves.suspend();
    },
    playthrough: () => game.saves.playthrough,
    status: () => game.status(),
    observation: () => observationOf(game),
    settings: () => game.settings,
    changeSettings: (changes) => changeSettings(game, changes),
    latchFast: (isLatched) => void (game.fastForward.isLatched = isLatched),
    isFastLatched: () => game.fastForward.isLatched,
    warp: (map, cellX, cellY) => game.warp({ map, cellX, cellY }),
  };
  Object.assign(globalThis, { voxelmon });
}

/** For tours of the arenas: writes the ops of a battle's HUD and text box, and counts their words. */
export function drawBattleHud(host: Host, options: BootOptions, species: number): number {
  const game = bootGame(host, { story: new Map() }, options);
  game.frame(0);
  const { huds } = new BattleView(game);
  const name = game.data.battleData.species(species).displayName;
  for (const [hud, hp] of [[huds.player, 300], [huds.enemy, 120]] as const) {
    const condition = { level: 100, hp, maxHp: 300, status: 0, experience: 100 };
    hud.setRoster(Array(6).fill("healthy"));
    hud.show({ species, guise: "itself", name, ...condition });
  }
  game.textBox.blank();
  return game.frame(0);
}
