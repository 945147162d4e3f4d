import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import { type PlacedModel, setColumn, type TerrainMap } from "./mod.ts";

/**
 * Calls `read` while a block of a terrain map is changed into one of a blockset. Tiles that the two
 * have in common stay as they are, with what stands on them.
 */
export function whileReplaced<Result>(
  terrainMap: TerrainMap,
  blockX: number,
  blockY: number,
  blockset: TerrainMap,
  block: number,
  read: () => Result,
): Result {
  const source = blockset.grid.region.placedMaps[block];
  const [to, from] = [
    blockOf(terrainMap, blockX, blockY),
    blockOf(blockset, source.blockX, source.blockY),
  ];
  const changed = [...Array(BLOCK_TILES ** 2).keys()].filter((tile) =>
    terrainMap.grid.tiles[to.tiles[tile]] !== blockset.grid.tiles[from.tiles[tile]]
  );
  const [east, south] = [blockX - source.blockX, blockY - source.blockY];
  const arriving = from.things.map((thing) => ({
    model: thing.model,
    tileX: thing.tileX + east * BLOCK_TILES,
    tileY: thing.tileY + south * BLOCK_TILES,
    base: thing.base,
  }));
  const isOnChange = ({ model, tileX, tileY }: PlacedModel) =>
    changed.some((tile) => {
      const x = terrainMap.grid.x(to.tiles[tile]) - tileX;
      const y = terrainMap.grid.y(to.tiles[tile]) - tileY;
      return x >= 0 && y >= 0 && x < model.columns && y < model.rows;
    });
  const { things, grid: { region: { blocks } } } = terrainMap;
  const put = (tiles: readonly Tile[], standing: typeof things[number], number: number) => {
    tiles.forEach((tile, n) => putTile(terrainMap, to.tiles[changed[n]], tile));
    things[to.index] = standing;
    blocks[to.index] = number;
  };
  const oldTiles = changed.map((tile) => tileAt(terrainMap, to.tiles[tile]));
  const [oldThings, oldBlock] = [things[to.index], blocks[to.index]];
  put(
    changed.map((tile) => tileAt(blockset, from.tiles[tile])),
    to.things.filter((thing) => !isOnChange(thing)).concat(arriving.filter(isOnChange)),
    block,
  );
  const result = read();
  put(oldTiles, oldThings, oldBlock);
  return result;
}

type Tile = ReturnType<typeof tileAt>;

const tileAt = ({ columns, shade, wooded }: TerrainMap, index: number) => (
  { column: columns[index], shade: shade[index], wooded: wooded[index] }
);

function putTile(terrainMap: TerrainMap, index: number, { column, shade, wooded }: Tile): void {
  setColumn(terrainMap, index, column);
  terrainMap.shade[index] = shade;
  terrainMap.wooded[index] = wooded;
}

/** A block's index, those of its tiles in reading order, and what stands on it. */
function blockOf({ grid, things }: TerrainMap, blockX: number, blockY: number) {
  const [index, corner] = [
    blockY * grid.region.widthBlocks + blockX,
    grid.cornerOf(blockX, blockY),
  ];
  const tiles = Array.from(
    { length: BLOCK_TILES ** 2 },
    (_, tile) => grid.step(corner, tile % BLOCK_TILES, Math.floor(tile / BLOCK_TILES)),
  );
  return { index, tiles, things: things[index] ?? [] };
}
