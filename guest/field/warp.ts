import { LAST_MAP, NO_MAP, type Warp } from "../../schema/records/map.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import type { Game } from "../game.ts";
import type { Script } from "../script/script.ts";
import { byWarpPad, throughDoor } from "./transitions.ts";

/** `WarpFound2`: goes through a warp of the current map. */
export function* takeWarp(game: Game, warp: Warp): Script {
  if (warp.map === NO_MAP) return;
  const { data, field, progress, world: { area, player } } = game;
  const map = warp.map === LAST_MAP ? progress.lastMap : warp.map;
  // A stale `wLastMap` can name a warp that the map lacks. The cartridge would read past its table.
  const { warps } = data.map(map);
  const exit = warps[warp.warp] ?? warps[0];
  if (!exit) return;

  if (area.outside) progress.lastMap = area.map.id;
  field.cameFrom = { map: area.map.id, warp: area.map.warps.indexOf(warp) };
  const onPad = !area.outside && warp.map !== LAST_MAP &&
    area.has(player.cellX, player.cellY, TRAITS.pad);
  if (!onPad) game.speaker.play(warp.soundsLikeDoor ? "SFX_GO_INSIDE" : "SFX_GO_OUTSIDE");
  yield* field.travel(
    { map, cellX: exit.cellX, cellY: exit.cellY },
    onPad ? byWarpPad : throughDoor,
  );
}
