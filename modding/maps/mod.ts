/** Adds the maps of `.map` files to a game, and changes the game's own. */

import type { GameMap } from "../../schema/gen/map.ts";
import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";
import { DIRECTIONS, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { NO_MAP } from "../../schema/records/map.ts";
import { MAP_ROOM } from "../../schema/save/layout.ts";
import type { ModFiles } from "../file.ts";
import type { Game, Patching } from "../patch/patching.ts";
import { blockNames } from "./block-names.ts";
import { type Cell, parseMap, type Statement } from "./parse.ts";

type Of<Kind> = Statement & { kind: Kind };

/** Lower ids are towns and routes to the cartridge. */
const FIRST_ID = 0x25;
const MOST_BLOCKS_A_SIDE = 64;

const spell = ({ cellX, cellY }: Cell) => `${cellX},${cellY}`;

/** Blocks go by their names in the `plain` game, whatever mods have made of its things. */
export function patchMaps(mod: Patching, plain: Game, names: readonly string[], files: ModFiles) {
  const written = names.map((name) => {
    const file = `${name}.map`;
    if (!Object.hasOwn(files, file)) {
      throw mod.within("maps").fault(`there is no ${file} beside it. Add that file.`);
    }
    const statements = parseMap(mod, file, files[file]);
    const map = mapFor(mod.at(file), plain, name, statements);
    layOut(map, plain, statements);
    return { map, statements };
  });
  // Only now is there every warp that one may lead to.
  for (const { map, statements } of written) {
    for (const warp of all(statements, "warp")) joinWarp(map, warp);
  }
  for (const { map } of written) putOnTownMap(mod, map);
}

function all<Kind extends Statement["kind"]>(statements: readonly Statement[], kind: Kind) {
  return statements.filter((each): each is Of<Kind> => each.kind === kind);
}

/** A file that names a tileset makes a new map. It goes on as the first map of that tileset does. */
function mapFor(mod: Patching, plain: Game, name: string, statements: Statement[]): GameMap {
  const { maps, tilesets } = mod.gen;
  const [tileset] = all(statements, "tileset");
  const known = maps.find((map) => map.name === name);
  if (!tileset && known) return known;
  if (!tileset) throw mod.fault(`the game has no map ${name}. For a new one, name its tileset.`);
  tileset.mod.claimName(`the map ${name}`);
  if (known) throw tileset.mod.fault(`${name} is there already, so leave out its tileset.`);
  const used = tilesets.filter((each) => plain.gen.maps.some((map) => map.tileset === each.name));
  tileset.mod.find("tileset", used, tileset.name);
  const like = plain.gen.maps.find((map) => map.tileset === tileset.name)!;

  const [blocks] = all(statements, "blocks");
  if (!blocks?.rows.length || spell(blocks.at) !== "0,0") {
    throw (blocks ?? tileset).mod.fault(`a new map needs the line "blocks", and then its rows.`);
  }
  const [widthBlocks, heightBlocks] = [blocks.rows[0].names.length, blocks.rows.length];
  if (Math.max(widthBlocks, heightBlocks) > MOST_BLOCKS_A_SIDE) {
    throw blocks.mod.fault(`a map has at most ${MOST_BLOCKS_A_SIDE} blocks a side. Split it.`);
  }
  let id = FIRST_ID;
  while (maps.some((map) => map.id === id)) id++;
  if (id >= NO_MAP) throw mod.fault("the game has no room for another map. Leave some out.");
  // No warp may lead back to it as `LAST_MAP`, which a save holds, so it is never `outside`.
  const openAir = like.outside || like.openAir;
  const { borderBlock, warpCheck, music } = like;
  const map: GameMap = {
    ...{
      id,
      name,
      tileset: tileset.name,
      widthBlocks,
      heightBlocks,
      borderBlock,
      warpCheck,
      music,
    },
    ...{ blocks: [], connections: [], warps: [], signs: [], people: [], texts: [] },
    ...{ outside: false, dark: false, openAir, forest: openAir },
  };
  maps.push(map);
  return map;
}

function layOut(map: GameMap, plain: Game, statements: readonly Statement[]): void {
  const tileset = plain.gen.tilesets.find(({ name }) => name === map.tileset)!;
  const names = blockNames(tileset, plain.look.tilesets[map.tileset]);
  function blockNamed(mod: Patching, name: string): number {
    const number = Number(/\d+$/.exec(name)?.[0]);
    if (names[number] && [names[number], `${number}`].includes(name)) return number;
    const cure = names[number]
      ? `Block ${number} is called ${names[number]}.`
      : `"mod blocks ${map.tileset}" draws them all.`;
    throw mod.fault(`${map.tileset} has no block ${name}. ${cure}`);
  }
  for (const statement of all(statements, "blocks")) layBlocks(map, statement, blockNamed);
  for (const { mod, name } of all(statements, "border")) {
    mod.assign(map.name, map, { borderBlock: blockNamed(mod, name) });
  }
  for (const { mod, name } of all(statements, "music")) {
    const songs = plain.gen.maps.flatMap(({ music }) => music ?? []);
    mod.assign(map.name, map, { music: mod.find("song for a map called", songs, name) });
  }

  for (const { mod, at } of all(statements, "warp")) {
    if (!canBeTaken(map, tileset, take(mod, map, at, "warps"))) {
      throw mod.fault(
        `nobody could take a warp on ${
          spell(at)
        }. Put it on a door, stairs or the mat of a way out.`,
      );
    }
    // One that is there keeps its number, by which others lead to it.
    if (warpAt(map, at) < 0) map.warps.push({ ...at, map: map.name, warp: 0 });
  }
  for (const { mod, at, label } of all(statements, "sign")) {
    map.signs.push({ ...take(mod, map, at, "signs"), textId: addText(mod, map, label) });
  }
  for (const { mod, at, label, person } of all(statements, "person")) {
    mod.find("sprite", plain.gen.sprites, person.sprite);
    map.people.push({
      ...take(mod, map, at, "people"),
      ...person,
      textId: addText(mod, map, label),
    });
  }
}

function layBlocks(
  map: GameMap,
  { mod, at, rows }: Of<"blocks">,
  blockNamed: (mod: Patching, name: string) => number,
): void {
  if ((at.cellX | at.cellY) & 1) {
    const corner = spell({ cellX: at.cellX & ~1, cellY: at.cellY & ~1 });
    throw mod.fault(`a block is two cells a side, so it begins on even ones, such as ${corner}.`);
  }
  rows.forEach(({ mod, names }, row) => {
    const width = rows[0].names.length;
    if (names.length !== width) {
      throw mod.fault(
        `this row has ${names.length} blocks, and the first ${width}. Make them equal.`,
      );
    }
    names.forEach((name, column) => {
      const cell = { cellX: at.cellX + column * 2, cellY: at.cellY + row * 2 };
      checkInside(mod, map, cell);
      mod.claim(`the block at ${map.name} ${spell(cell)}`);
      map.blocks[cell.cellY / 2 * map.widthBlocks + cell.cellX / 2] = blockNamed(mod, name);
    });
  });
}

/** A warp is taken by stepping on a door or stairs, or by pressing on as `warpCheck` says. */
function canBeTaken(map: GameMap, tileset: Tileset, { cellX, cellY }: Cell): boolean {
  function tileAt(x: number, y: number): number | undefined {
    if (x < 0 || y < 0 || x >= map.widthBlocks * 2 || y >= map.heightBlocks * 2) return;
    const tiles = tileset.blocks[map.blocks[(y >> 1) * map.widthBlocks + (x >> 1)]];
    return tiles[((y & 1) * 2 + 1) * BLOCK_TILES + (x & 1) * 2];
  }
  const [tile, { warpCheck }] = [tileAt(cellX, cellY)!, map];
  const leadsOn = DIRECTIONS.some((direction, facing) => {
    const ahead = tileAt(cellX + STEP_X[facing], cellY + STEP_Y[facing]);
    return ahead === undefined || warpCheck.kind === "carpet" &&
        warpCheck.tiles[direction].includes(ahead);
  });
  return tileset.walkable.includes(tile) &&
    (leadsOn || [...tileset.doors, ...tileset.warpTiles].includes(tile));
}

function checkInside(mod: Patching, map: GameMap, at: Cell): void {
  const last = { cellX: map.widthBlocks * 2 - 1, cellY: map.heightBlocks * 2 - 1 };
  if (at.cellX <= last.cellX && at.cellY <= last.cellY) return;
  throw mod.fault(`${spell(at)} is outside ${map.name}. Its cells go from 0,0 to ${spell(last)}.`);
}

/** Claims a cell for a warp, a sign or a person. */
function take(mod: Patching, map: GameMap, at: Cell, kind: keyof typeof MAP_ROOM): Cell {
  checkInside(mod, map, at);
  if (map[kind].length >= MAP_ROOM[kind]) {
    throw mod.fault(`${map.name} has room for ${MAP_ROOM[kind]} ${kind}. Put this one elsewhere.`);
  }
  mod.claim(`the ${kind} at ${map.name} ${spell(at)}`);
  return at;
}

/** Gives the text's id, which is the same in both tables of a map that has two. */
function addText(mod: Patching, { texts, laterTexts }: GameMap, label: string): number {
  if (!Object.hasOwn(mod.gen.texts, label)) {
    throw mod.fault(`there is no text ${label}. Add it to the texts in mod.ts.`);
  }
  const textId = Math.max(texts.length, laterTexts?.length ?? 0) + 1;
  for (const table of [texts, laterTexts ?? []]) {
    while (table.length < textId) table.push({ kind: "plain", label });
  }
  return textId;
}

function warpAt({ warps }: GameMap, at: Cell): number {
  return warps.findIndex((warp) => spell(warp) === spell(at));
}

function joinWarp(from: GameMap, { mod, at, map, to }: Of<"warp">): void {
  const target = mod.find("map", mod.gen.maps, map);
  const warp = warpAt(target, to);
  if (warp < 0) {
    const known = target.warps.length > 0 ? `, or use ${target.warps.map(spell).join(" or ")}` : "";
    throw mod.fault(`${map} has no warp on ${spell(to)}. Add one in ${map}.map${known}.`);
  }
  from.warps[warpAt(from, at)] = { ...at, map, warp };
}

/** A new map is shown where the map that it leads to is. */
function putOnTownMap({ gen: { menus: { places }, maps } }: Patching, map: GameMap): void {
  const reached = new Set([map.name]);
  for (const name of reached) {
    const place = places.find((each) => each.map === name);
    if (place) return void (name === map.name || places.push({ ...place, map: map.name }));
    for (const warp of maps.find((each) => each.name === name)?.warps ?? []) reached.add(warp.map);
  }
}
