/** Each tileset as the cartridge loads it, and every tile put to the routines that judge tiles. */

import type { Gen } from "../../../../schema/gen/mod.ts";
import type { Tileset } from "../../../../schema/gen/tileset.ts";
import { isYellow } from "../../pack.ts";
import { range, sorted } from "../cross-check.ts";
import { addressOf, FACINGS, idOf, inMemory, type Probe, STANDING_TILE } from "./probe.ts";

const TILES = range(0x60);
const FIRST_BLANK_LINE = 0x90;
/** Two turns of the longest animation. */
const ANIMATION_TICKS = 2 * 8 * 21;

function load(probe: Probe, tileset: Tileset, gen: Gen): Probe {
  probe.stub("GetTileAndCoordsInFrontOfPlayer");
  return probe.loadMap(gen.maps.findLast((map) => map.tileset === tileset.name)!.id);
}

function loadArt(probe: Probe, tileset: Tileset, gen: Gen): void {
  load(probe, tileset, gen).ask("DisableLCD");
  probe.ask("LoadTilesetTilePatternData");
}

const art = inMemory("tilesets", "headers, tiles and blocks", (probe, tileset, _, gen) => {
  loadArt(probe, tileset, gen);
  const draw = { bank: probe.read("wTilesetBank"), address: addressOf("DrawTileBlock") };
  return {
    ids: [probe.read("wCurMapTileset"), probe.read("wCurMapTileset")],
    raw: [...probe.bytes("wTilesetBank", 11), probe.read("hTileAnimations")],
    counters: probe.bytes("wTilesetTalkingOverTiles", 3).filter((tile) => tile !== 0xff),
    grass: probe.read("wGrassTile"),
    tiles: probe.tiles("vTileset", tileset.tiles.length),
    blocks: range(tileset.blocks.length).map((c) => {
      probe.ask(draw, { c, hl: addressOf("wTileMap") });
      return range(4).flatMap((row) => probe.bytes("wTileMap", 4, row * 24));
    }),
  };
}, ({ id, name, raw, counters, grass, tiles, blocks }) => {
  return { ids: [id, idOf("tilesets", name)], raw, counters, grass: grass ?? 0xff, tiles, blocks };
});

const animation = inMemory(
  "tilesets",
  "water and flowers",
  (probe, tileset, _, gen) => {
    loadArt(probe, tileset, gen);
    // Yellow moves them only below the screen's last line, which it asks for first.
    const asked = addressOf("UpdateMovingBgTiles") + 6;
    if (isYellow) probe.on(asked, () => probe.setRegister("a", FIRST_BLANK_LINE));
    probe.set({ hMovingBGTilesCounter1: 0, wMovingBGTilesCounter2: 0 });
    return range(ANIMATION_TICKS).map((tick) => {
      probe.ask("UpdateMovingBgTiles");
      return tick < 21 ? [] : [0x03, 0x14].flatMap((tile) => probe.tiles("vTileset", 1, tile));
    });
  },
  ({ animations, tiles }) =>
    range(ANIMATION_TICKS).map((tick) =>
      tick < 21 ? [] : [0x03, 0x14].map((tile) => {
        const { frames, ticksPerFrame } = animations.find((moving) => moving.tile === tile) ??
          { frames: [tiles[tile]], ticksPerFrame: 1 };
        // Where flowers take a tick of their own, the water moves one tick before them.
        const early = tile === 0x14 && animations.length > 1 ? 1 : 0;
        return frames[Math.floor((tick + 1 + early) / ticksPerFrame) % frames.length];
      })
    ),
);

const arrows = inMemory("tilesets", "arrows that turn", (probe, tileset, _, gen) => {
  if (!gen.maps.some((map) => map.tileset === tileset.name && map.spinners?.length)) return [];
  loadArt(probe, tileset, gen);
  const before = probe.tiles("vTileset", TILES.length);
  probe.ask("EnableLCD");
  probe.set({ wSimulatedJoypadStatesIndex: 1 }).call("LoadSpinnerArrowTiles");
  probe.ask("DisableLCD");
  // The water has moved meanwhile.
  return probe.tiles("vTileset", TILES.length).map((shades, tile) => ({ tile, shades }))
    .filter(({ tile, shades }) => shades !== before[tile] && tile !== 0x03 && tile !== 0x14);
}, ({ alternates = [] }) => alternates);

const rules = inMemory("tilesets", "what each tile allows", (probe, tileset, _, gen) => {
  load(probe, tileset, gen);
  const where = (test: () => boolean) =>
    TILES.filter((tile) => {
      probe.set({ wTileInFrontOfPlayer: tile }).write(STANDING_TILE, tile);
      return test();
    });
  const padOrHole = () => probe.ask("IsPlayerStandingOnWarpPadOrHole").a;
  return {
    walkable: where(() => !probe.ask("CheckTilePassable").carry),
    doors: where(() => probe.ask("IsPlayerStandingOnDoorTile").carry),
    warping: where(() => probe.ask("IsPlayerStandingOnDoorTileOrWarpTile").carry),
    warpPads: where(() => padOrHole() === 1),
    holes: where(() => padOrHole() === 2),
    water: where(() => probe.ask("IsNextTileShoreOrWater").carry === isYellow),
    bicycle: probe.ask("IsBikeRidingAllowed").carry,
    rope: probe.set({ wCurMap: 0 })
      .reach("ItemUseEscapeRope", ["ItemUseNotTime", "ItemUseReloadOverworldData"]),
  };
}, (tileset) => ({
  walkable: sorted(tileset.walkable),
  doors: sorted(tileset.doors),
  warping: sorted([...tileset.doors, ...tileset.warpTiles]),
  warpPads: sorted(tileset.warpPads),
  holes: sorted(tileset.holes),
  water: sorted(tileset.water),
  bicycle: tileset.allowsBicycle,
  rope: tileset.allowsEscapeRope ? "ItemUseReloadOverworldData" : "ItemUseNotTime",
}));

/** Every step between two tiles that the player can be on. */
function steps({ walkable, water }: Tileset): [number, number][] {
  const tiles = sorted([...walkable, ...water]);
  return tiles.flatMap((from) => tiles.map((to): [number, number] => [from, to]));
}

const barriers = inMemory(
  "tilesets",
  "barriers",
  (probe, tileset, _, gen) => {
    load(probe, tileset, gen);
    return ["TilePairCollisionsLand", "TilePairCollisionsWater"].map((table) =>
      steps(tileset).filter(([from, to]) =>
        probe.set({ wTilePlayerStandingOn: from, wTileInFrontOfPlayer: to })
          .ask("CheckForTilePairCollisions", { hl: addressOf(table) }).carry
      )
    );
  },
  (tileset) =>
    [tileset.landBarriers, tileset.waterBarriers].map((pairs) =>
      steps(tileset).filter((step) =>
        pairs.some((pair) => String(sorted(pair)) === String(sorted(step)))
      )
    ),
);

const ledges = inMemory("tilesets", "ledges", (probe, tileset, id, gen) => {
  load(probe, tileset, gen).stub("LoadHoppingShadowOAM");
  probe.stub("PlaySound");
  // Elsewhere it is enough to try the overworld's ledges.
  const tries = id > 0
    ? gen.tilesets[0].ledges
    : Object.keys(FACINGS).flatMap((direction) =>
      tileset.walkable.flatMap((from) => TILES.map((ledge) => ({ direction, from, ledge })))
    );
  return new Set(tries.filter(({ direction, from, ledge }) => {
    probe.set({ wMovementFlags: 0, hJoyHeld: 0xff, wTileInFrontOfPlayer: ledge });
    probe.write("wSpritePlayerStateData1FacingDirection", FACINGS[direction as "up"]);
    probe.write(STANDING_TILE, from);
    probe.ask("HandleLedges");
    return probe.read("wMovementFlags") !== 0;
  }));
}, (tileset) => new Set(tileset.ledges));

const cuts = inMemory("tilesets", "cut trees", (probe, tileset, _, gen) => {
  load(probe, tileset, gen);
  const loaded = probe.snapshot();
  const trees = TILES.filter((tile) => {
    probe.restore(loaded);
    return probe.set({ wTileInFrontOfPlayer: tile })
      .reach("UsedCut", ["UsedCut.canCut", "UsedCut.nothingToCut"]) === "UsedCut.canCut";
  });
  const view = addressOf("wOverworldMap");
  probe.set({ wCurrentTileBlockMapViewPointer: [view & 0xff, view >> 8], wCurMapWidth: 0 });
  return new Set(tileset.blocks.flatMap((tiles, block) => {
    if (!trees.some((tree) => tiles.includes(tree))) return [];
    probe.write(view, range(32).fill(block));
    probe.ask("ReplaceTreeTileBlock", { de: addressOf("CutTreeBlockSwaps") });
    const becomes = probe.bytes(view, 32).find((other) => other !== block);
    return becomes === undefined ? [] : [{ block, becomes }];
  }));
}, (tileset) => new Set(tileset.cuts));

const shelves = inMemory(
  "tilesets",
  "shelves",
  (probe, { id }) => {
    let number = 0;
    probe.stub("PrintPredefTextID", () => number = probe.register("a"));
    probe.stub("PrintCardKeyText");
    probe.set({ wCurMapTileset: id, wSpritePlayerStateData1FacingDirection: FACINGS.up });
    return new Set(TILES.flatMap((tile) => {
      number = 0;
      probe.write(STANDING_TILE - 2 * 20, tile);
      probe.ask("PrintBookshelfText");
      if (number === 0) return [];
      return [{ tile, address: probe.word(addressOf("TextPredefs") + 2 * (number - 1)) }];
    }));
  },
  ({ shelves = [] }) =>
    new Set(shelves.map(({ tile, text }) => ({ tile, address: addressOf(text) }))),
);

const doorSounds = inMemory("tilesets", "the tile that sounds like a door", (probe, { id }) => {
  const sounds: number[] = [];
  probe.stub("PlaySound", () => sounds.push(probe.register("a")));
  probe.set({ wCurMapTileset: id, wMapPalOffset: 1 });
  for (const tile of TILES) {
    probe.write(STANDING_TILE - 20, tile);
    probe.ask("PlayMapChangeSound");
  }
  return TILES.filter((tile) => sounds[tile] !== sounds[0]);
}, ({ soundsLikeSteps }, { sounds }) => soundsLikeSteps ? [] : [sounds.doorTile]);

const sculptures = inMemory("tilesets", "sculptures", (probe, { id }) => {
  const { bank, address } = probe.place("BookOrSculptureText");
  let text = 0;
  probe.set({ wCurMapTileset: id }).stub("PrintText", () => text = probe.register("hl"));
  return TILES.find((tile) => {
    probe.write(STANDING_TILE - 3 * 20, tile);
    probe.ask({ bank, address: address + 1 });
    return text === addressOf("DiglettSculptureText");
  });
}, ({ sculpture }) => sculpture);

export const tilesetChecks = [
  art,
  animation,
  arrows,
  rules,
  barriers,
  ledges,
  cuts,
  shelves,
  doorSounds,
  sculptures,
];
