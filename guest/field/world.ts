import { MAP_SLOTS, OPS } from "../../schema/ops.ts";
import type { Game } from "../game.ts";
import { Area } from "./area.ts";
import { Crowd } from "./crowd.ts";
import { Walker, WALKING_SPRITE_FRAMES } from "./walker.ts";

const PLAYER_SPRITE = 1;

/** A cell of a map, by the map's id. */
export interface Place {
  readonly map: number;
  readonly cellX: number;
  readonly cellY: number;
}

/** The current map, its neighbours and everyone on them. Cells here are the current map's. */
export class World {
  readonly player: Walker;
  readonly crowd: Crowd;
  /** The current map. `load` must come before anything else. */
  area!: Area;
  /** The current map, then its neighbours. */
  #areas: Area[] = [];
  readonly #game: Game;
  readonly #onEnter: () => void;

  /** `onEnter` is called each time a map has become the current one. */
  constructor(game: Game, onEnter: () => void) {
    this.#game = game;
    this.#onEnter = onEnter;
    this.player = new Walker(game.display.takeBillboard(), PLAYER_SPRITE, WALKING_SPRITE_FRAMES);
    this.crowd = new Crowd(game, this.player);
  }

  /** Puts the player somewhere, with every map and person as new. */
  load({ map, cellX, cellY }: Place): void {
    this.#areas = [];
    this.#enter(this.#loadArea(map), cellX, cellY);
  }

  /** The current map or the neighbour that a cell lies on. */
  areaAt(cellX: number, cellY: number): Area | undefined {
    const areas = this.#areas;
    for (let index = 0; index < areas.length; index++) {
      const area = areas[index];
      if (area.contains(cellX - area.originX, cellY - area.originY)) return area;
    }
  }

  /** As in `wOverworldMap`, a neighbour's blocks are read with the current map's tileset. */
  tileAt(cellX: number, cellY: number): number {
    const area = this.areaAt(cellX, cellY) ?? this.area;
    return this.area.tileOf(area.blockAt(cellX - area.originX, cellY - area.originY), cellX, cellY);
  }

  /** Changes a block of the current map, until the player leaves it. */
  replaceBlock(blockX: number, blockY: number, block: number): void {
    const { map, blocks } = this.area;
    if (!this.area.contains(blockX * 2, blockY * 2)) {
      throw new RangeError(`${map.name} has no block at ${blockX},${blockY}`);
    }
    const index = blockY * map.widthBlocks + blockX;
    if (blocks[index] === block) return;
    blocks[index] = block;
    this.#game.display.ops.write(OPS.replaceBlock, 0, blockX, blockY, block);
  }

  /**
   * Plays one tick of everyone's movement, and says whether the player ended a step.
   * `betweenSteps` is false once a step of the player's is past its first tick.
   */
  update(betweenSteps: boolean): boolean {
    this.crowd.update(betweenSteps);
    const { player } = this;
    const arrived = player.pace !== 0 && player.advance();
    if (arrived && !this.area.contains(player.cellX, player.cellY)) this.#cross();
    this.drawPlayer();
    return arrived;
  }

  /** Brings the player's billboard and the camera up to date. */
  drawPlayer(): void {
    const { player } = this;
    const { display } = this.#game;
    player.draw(0, 0);
    display.cameraX = player.billboard.x;
    display.cameraY = player.billboard.y;
  }

  /** `CheckMapConnections`. Only the origin moves, so nothing on screen does. */
  #cross(): void {
    const { cellX, cellY } = this.player;
    const next = this.areaAt(cellX, cellY);
    if (!next) return;
    this.area.blocks.set(this.area.map.blocks);
    this.#enter(next, cellX - next.originX, cellY - next.originY);
  }

  #enter(area: Area, cellX: number, cellY: number): void {
    const { ops } = this.#game.display;
    const areas = [area];
    area.originX = area.originY = 0;
    ops.write(OPS.showMap, 0, area.map.id, 0, 0);
    for (let slot = 1; slot < MAP_SLOTS; slot++) {
      const connection = area.map.connections.find((connection) => connection.slot === slot);
      if (!connection) {
        ops.write(OPS.hideMap, slot);
        continue;
      }
      const neighbour = this.#loadArea(connection.map);
      neighbour.originX = connection.cellX;
      neighbour.originY = connection.cellY;
      areas.push(neighbour);
      ops.write(OPS.showMap, slot, connection.map, connection.cellX, connection.cellY);
    }
    this.area = area;
    this.#areas = areas;
    this.player.place(cellX, cellY);
    this.crowd.gather(areas);
    this.drawPlayer();
    this.#onEnter();
  }

  #loadArea(id: number): Area {
    const loaded = this.#areas.find((area) => area.map.id === id);
    if (loaded) return loaded;
    const { data } = this.#game;
    const map = data.map(id);
    return new Area(map, data.tileset(map.tileset));
  }
}
