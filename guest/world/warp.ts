import { DIRECTIONS } from "../../schema/records/facing.ts";
import { LAST_MAP, NO_MAP, type Warp } from "../../schema/records/map.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import type { Script } from "../base/script.ts";
import { byWarpPad, throughDoor } from "./transitions.ts";
import type { WorldContext } from "./world.ts";
import type { FieldContext } from "./context.ts";

/** Where a door to `LAST_MAP` leads. A glitch can leave a number there that is no map's. */
export function mapOutside({ data, progress: { lastMap }, world }: WorldContext): number {
  return data.has("maps", lastMap) ? lastMap : world.area.map.wayOut;
}

/** `WarpFound2`: goes through a warp of the current map. */
export function* takeWarp(game: FieldContext, warp: Warp): Script {
  if (warp.map === NO_MAP) return;
  const { data, field, progress, world: { area, player } } = game;
  const map = warp.map === LAST_MAP ? mapOutside(game) : warp.map;
  // A stale `wLastMap` can name a warp that the map lacks. The cartridge would read past its table.
  const { name, warps } = data.map(map);
  const exit = warps[warp.warp] ?? warps[0];
  if (!exit) return;

  if (area.outside) progress.lastMap = area.map.id;
  field.cameFrom = { map: area.map.id, warp: area.warps.indexOf(warp) };
  progress.partner.entrance = data.pack.partner?.entranceAfter({
    from: area.map.name,
    to: name,
    way: area.outside ? "in" : warp.map === LAST_MAP ? "out" : "within",
    facing: DIRECTIONS[player.facing],
  }) ?? "underfoot";
  const onPad = !area.outside && warp.map !== LAST_MAP &&
    area.has(player.cellX, player.cellY, TRAITS.pad);
  if (!onPad) game.speaker.play(warp.soundsLikeDoor ? "SFX_GO_INSIDE" : "SFX_GO_OUTSIDE");
  yield* field.travel(
    { map, cellX: exit.cellX, cellY: exit.cellY },
    onPad ? byWarpPad : throughDoor,
  );
}
