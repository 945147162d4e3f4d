/** The rules of warping and landing, asked of the routines that hold them. */

import type { GameMap } from "../../../../schema/gen/map.ts";
import { GAMES, RELEASES } from "../../../../schema/releases.ts";
import { isYellow } from "../../pack.ts";
import { language, version } from "../../reference.ts";
import { range, sorted } from "../cross-check.ts";
import {
  addressOf,
  FACINGS,
  glyphsOf,
  idOf,
  inMemory,
  onEveryCell,
  type Probe,
  STANDING_TILE,
} from "./probe.ts";

const TILES = range(0x60);
const FLY_OR_DUNGEON_WARP = 1 << 2;
const DUNGEON_WARP = 1 << 4;

const eachDirection = <T>(value: (direction: keyof typeof FACINGS) => T) =>
  (["down", "up", "left", "right"] as const).map(value);

const checks = inMemory("maps", "outside maps and warp checks", (probe, map) => {
  const outside = probe.loadMap(map.id).ask("CheckIfInOutsideMap").zero;
  let kind = "carpet";
  probe.stub("IsPlayerFacingEdgeOfMap", () => kind = "edge");
  probe.stub("_GetTileAndCoordsInFrontOfPlayer");
  probe.ask("ExtraWarpCheck");
  const tiles = kind === "edge" ? [] : eachDirection((direction) => {
    probe.write("wSpritePlayerStateData1FacingDirection", FACINGS[direction]);
    return TILES.filter((tile) =>
      probe.set({ wTileInFrontOfPlayer: tile }).ask("ExtraWarpCheck").carry
    );
  });
  return { outside, kind, tiles };
}, ({ outside, warpCheck }) => ({
  outside,
  kind: warpCheck.kind,
  tiles: warpCheck.kind === "edge" ? [] : eachDirection((way) => sorted(warpCheck.tiles[way])),
}));

function darkFromOutside(probe: Probe, { id }: GameMap): boolean {
  probe.reset().set({ wCurMapTileset: 0, hWarpDestinationMap: id });
  probe.stub("PlayMapChangeSound");
  probe.stub("GBFadeOutToBlack");
  probe.reach("WarpFound2", ["EnterMap"]);
  return probe.read("wMapPalOffset") !== 0;
}

/** Darkness is set on the way in and lasts through every warp that names its map. */
const darkness = inMemory("maps", "darkness", (probe, map, _, gen) => {
  const entrances = gen.maps.filter(({ warps }) => warps.some((warp) => warp.map === map.name));
  return [map, ...entrances].some((entrance) => darkFromOutside(probe, entrance));
}, (map) => map.dark);

const wildlife = inMemory("maps", "ghosts, and wild creatures on bare floor", (probe, { id }) => {
  const haunted = probe.loadMap(id).set({ wIsInBattle: 1 }).ask("IsGhostBattle").zero;
  const stops = ["TryDoWildEncounter.CanEncounter", "TryDoWildEncounter.CantEncounter2"];
  probe.write(STANDING_TILE + 1, 0xfe);
  return { haunted, cave: probe.reach("TryDoWildEncounter.next", stops) === stops[0] };
}, ({ haunted = false, outside, forest }) => ({ haunted, cave: !outside && !forest }));

function land(probe: Probe): number[] {
  probe.ask("LoadSpecialWarpData");
  return ["wCurMap", "wXCoord", "wYCoord"].map((label) => probe.read(label));
}

/** Every cell on which the map's script starts a fall, and where that ends. */
function falls(probe: Probe, map: GameMap): number[][] {
  return onEveryCell(probe, map, () => {
    if (!(probe.read("wStatusFlags6") & DUNGEON_WARP)) return;
    probe.write("wStatusFlags6", FLY_OR_DUNGEON_WARP | DUNGEON_WARP);
    return land(probe);
  });
}

const holes = inMemory(
  "maps",
  "falls",
  (probe, map) => map.falls && falls(probe, map),
  (map) =>
    map.falls?.map(({ cellX, cellY, to }) => {
      return [cellX, cellY, idOf("maps", to.map), to.cellX, to.cellY];
    }),
);

const flights = inMemory(
  "maps",
  "where Fly lands",
  (probe, { id, flyTo }) =>
    flyTo && land(probe.set({ wDestinationMap: id, wStatusFlags6: FLY_OR_DUNGEON_WARP })),
  ({ id, flyTo }) => flyTo && [id, flyTo.cellX, flyTo.cellY],
);

const newGame = inMemory(
  "cartridge",
  "the start of a new game",
  (probe) => {
    probe.run(30);
    const start = ["wCurMap", "wXCoord", "wYCoord", "wSpritePlayerStateData1FacingDirection"];
    const names = (list: string) =>
      [1, 2, 3].map((a) => {
        probe.ask("GetDefaultName", { a, hl: addressOf(list) });
        return probe.printed("wNameBuffer");
      });
    return {
      release: [
        String.fromCharCode(...probe.list(0x134, 0)),
        version,
        RELEASES[version].title,
        language,
      ],
      start: [...start, "wLastMap"].map((label) => probe.read(label)),
      printerSettings: isYellow ? probe.read("wPrinterSettings") : undefined,
      names: [names("DefaultNamesPlayerList"), names("DefaultNamesRivalList")],
    };
  },
  (
    {
      id,
      title,
      language,
      presetNames,
      printerSettings,
      start: { map, cellX, cellY, facing, lastMap },
    },
  ) => ({
    printerSettings,
    release: [GAMES[RELEASES[version].game].headerTitle, id, title, language],
    start: [idOf("maps", map), cellX, cellY, FACINGS[facing], idOf("maps", lastMap)],
    names: [presetNames.player.map(glyphsOf), presetNames.rival.map(glyphsOf)],
  }),
);

export const warpingChecks = [checks, darkness, wildlife, holes, flights, newGame];
