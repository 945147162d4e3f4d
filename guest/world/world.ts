import { MAP_SLOTS, OPS } from "../../schema/ops.ts";
import type { Connection } from "../../schema/records/map.ts";
import type { SpeechContext } from "../ui/speech.ts";
import type { Rng } from "../base/rng.ts";
import type { Place } from "../rules/save/whereabouts.ts";
import { Area } from "./area.ts";
import { Crowd, type CrowdParts } from "./crowd.ts";
import { PLAYER_SPRITE, Walker, WALKING_SPRITE_FRAMES } from "./walker.ts";
import { followPlayer, putAway } from "./partner.ts";

const CURRENT = { slot: 0, cellX: 0, cellY: 0 };

/** For what looks at the world or shows something in it, and does not move the player about. */
export interface WorldContext extends SpeechContext {
  readonly rng: Rng;
  readonly world: World;
}

/** The current map, its neighbours and everyone on them. Cells here are the current map's. */
export class World {
  readonly player: Walker;
  readonly crowd: Crowd;
  /** The current map. `load` must come before anything else. */
  area!: Area;
  /** The current map, then its neighbours. */
  #areas: Area[] = [];
  /** Neighbours still to load after a crossing. They come one a tick, so that no tick is long. */
  #awaited: Connection[] = [];
  readonly #game: CrowdParts;
  readonly #onEnter: () => void;

  /** `onEnter` is called each time a map has become the current one. */
  constructor(game: CrowdParts, onEnter: () => void) {
    this.#game = game;
    this.#onEnter = onEnter;
    this.player = new Walker(game.display.takeBillboard(), PLAYER_SPRITE, WALKING_SPRITE_FRAMES);
    this.crowd = new Crowd(game, this.player);
  }

  /** Puts the player somewhere, with every map and person as new. */
  load(place: Place): void {
    this.#loadMaps(place);
    this.#onEnter();
  }

  /** Shows a place with no player in it. The story does not hear of it. */
  showWithoutPlayer(place: Place): void {
    this.#loadMaps(place);
    this.player.billboard.hide();
  }

  #loadMaps({ map, cellX, cellY }: Place): void {
    const { partner } = this.#game.progress;
    partner.isStaying = false;
    putAway(partner);
    this.#areas = [];
    this.#enter(this.#read(map), cellX, cellY);
    this.crowd.add(this.area);
    while (this.#awaited.length > 0) this.#loadNextNeighbour();
  }

  /** The current map or the neighbour that a cell lies on. */
  areaAt(cellX: number, cellY: number): Area | undefined {
    const areas = this.#areas;
    for (let index = 0; index < areas.length; index++) {
      const area = areas[index];
      if (area.contains(cellX - area.originX, cellY - area.originY)) return area;
    }
  }

  /** Whether a map is still loaded, as the current one or a neighbour. */
  holds(area: Area): boolean {
    return this.#areas.includes(area);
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
    if (this.#awaited.length > 0) this.#loadNextNeighbour();
    this.crowd.update(betweenSteps);
    const { player } = this;
    const { partner } = this.#game.progress;
    if (partner.isOut && player.pace !== 0) followPlayer(partner, player, this.area);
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
    const { partner } = this.#game.progress;
    partner.entrance = "underfoot";
    if (partner.isOut) {
      partner.cellX -= next.originX;
      partner.cellY -= next.originY;
    }
    this.area.blocks.set(this.area.map.blocks);
    this.#enter(next, cellX - next.originX, cellY - next.originY);
    this.#onEnter();
  }

  /** Makes a map the current one. Of the other loaded maps, only its neighbours are kept. */
  #enter(area: Area, cellX: number, cellY: number): void {
    const { ops } = this.#game.display;
    const loaded = this.#areas;
    this.area = area;
    this.#areas = [];
    this.#awaited = [];
    this.#show(area, CURRENT);
    for (let slot = 1; slot < MAP_SLOTS; slot++) {
      const connection = area.map.connections.find((connection) => connection.slot === slot);
      const neighbour = loaded.find(({ map }) => map.id === connection?.map);
      if (connection && neighbour) {
        this.#show(neighbour, connection);
        continue;
      }
      ops.write(OPS.hideMap, slot);
      if (connection) this.#awaited.push(connection);
    }
    this.player.place(cellX, cellY);
    this.crowd.keep(this.#areas);
    this.drawPlayer();
  }

  #loadNextNeighbour(): void {
    const connection = this.#awaited.shift()!;
    const neighbour = this.#read(connection.map);
    this.#show(neighbour, connection);
    this.crowd.add(neighbour);
  }

  #show(area: Area, { slot, cellX, cellY }: Omit<Connection, "map">): void {
    area.originX = cellX;
    area.originY = cellY;
    this.#areas.push(area);
    this.#game.display.ops.write(OPS.showMap, slot, area.map.id, cellX, cellY);
  }

  #read(id: number): Area {
    const { data } = this.#game;
    const map = data.map(id);
    return new Area(map, data.tileset(map.tileset));
  }
}
