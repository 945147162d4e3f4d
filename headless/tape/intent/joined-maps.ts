import { Area, type GameData } from "../../../guest/mod.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";

/** A map with its neighbours laid around it, and the cells that people stand on. */
export class JoinedMaps {
  readonly area: Area;
  readonly #taken = new Set<number>();
  readonly #areas: Area[];

  constructor(data: GameData, mapId: number) {
    const read = (id: number, originX = 0, originY = 0) => {
      const map = data.map(id);
      return Object.assign(new Area(map, data.tileset(map.tileset)), { originX, originY });
    };
    this.area = read(mapId);
    const { connections } = this.area.map;
    this.#areas = [
      this.area,
      ...connections.map(({ map, cellX, cellY }) => read(map, cellX, cellY)),
    ];
  }

  areaAt(x: number, y: number): Area | undefined {
    return this.#areas.find((area) => area.contains(x - area.originX, y - area.originY));
  }

  tileAt(x: number, y: number): number {
    const area = this.areaAt(x, y) ?? this.area;
    return this.area.tileOf(area.blockAt(x - area.originX, y - area.originY), x, y);
  }

  isTaken(x: number, y: number): boolean {
    return this.#taken.has(y << 8 | x);
  }

  setTaken(x: number, y: number, taken: boolean): void {
    this.#taken[taken ? "add" : "delete"](y << 8 | x);
  }

  /** Whether whoever is on a cell must be surfing. */
  isAfloat(x: number, y: number): boolean {
    return this.area.has(x, y, TRAITS.water) && !this.area.isWalkable(x, y);
  }

  /** Whether a step onto a cell always leaves the map. */
  leadsAway(x: number, y: number): boolean {
    const { area } = this;
    return !area.contains(x, y) || area.fallAt(x, y) !== undefined ||
      area.warpAt(x, y) !== undefined && area.has(x, y, TRAITS.door | TRAITS.warp);
  }

  /** Whether Cut would open a cell. */
  hasTree(x: number, y: number): boolean {
    const { area } = this;
    if (!area.contains(x, y) || area.isWalkable(x, y)) return false;
    const cut = area.tileset.cuts.find(({ block }) => block === area.blockAt(x, y));
    return !!cut && (area.tileset.traits[area.tileOf(cut.becomes, x, y)] & TRAITS.walkable) !== 0;
  }
}
