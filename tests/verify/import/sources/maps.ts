/** Each map as its source files spell it, by name where the cartridge has only numbers. */

import type { MapText } from "../../../../schema/gen/text.ts";
import { crossCheck } from "../cross-check.ts";
import type { Checkout } from "./checkout.ts";

const constant = (name: string) => name.replace(/[A-Z]/g, "_$&").toUpperCase();

/** The name that a map's files and labels share, such as `PalletTown`. */
const stemOf = (checkout: Checkout, map: string) =>
  checkout.uses("data/maps/headers/", "map_header")
    .find(([stem, name]) => name === map && !stem.endsWith("Copy"))![0];

const layout = crossCheck("maps", "connections and objects", (checkout: Checkout, { name }) => {
  const stem = stemOf(checkout, name);
  const header = (macro: string) => checkout.uses(`data/maps/headers/${stem}.asm`, macro);
  const objects = (macro: string) => checkout.uses(`data/maps/objects/${stem}.asm`, macro);
  const table = checkout.under(`${stem}_TextPointers`).filter(({ macro }) => macro.match(/^dw/));
  const tables = [table, checkout.under(`${stem}_TextPointers2`).filter(({ args }) => args[1])];
  const textId = (id: string) =>
    Math.max(...tables.map((rows) => rows.findIndex(({ args }) => args[1] === id))) + 1;
  return {
    tileset: header("map_header")[0][2],
    connections: header("connection").map(([side, , map, offset]) => `${side} ${map} ${offset}`),
    warps: objects("warp_event").map((args) => args.join(" ")),
    signs: objects("bg_event").map(([x, y, text]) => `${x} ${y} ${textId(text)}`),
    people: objects("object_event").map(([x, y, sprite, movement, range, text, ...rest]) => {
      const known = range.replace(/_DIR|_MOVEMENT_BYTE_2/, "").replace(/^1$/, "UP_DOWN");
      const extra = rest.filter((arg) => arg !== "0");
      return [x, y, sprite, movement, known, textId(text), ...extra].join(" ");
    }),
    texts: table.length,
    falls: /IsPlayerOnDungeonWarp|set BIT_DUNGEON_WARP/.test(checkout.text(`scripts/${stem}.asm`)),
  };
}, (map) => ({
  tileset: map.tileset,
  connections: map.connections.map(({ side, map, offsetBlocks }) =>
    `${side} ${map} ${offsetBlocks}`
  ),
  warps: map.warps.map(({ cellX, cellY, map, warp }) => `${cellX} ${cellY} ${map} ${warp + 1}`),
  signs: map.signs.map(({ cellX, cellY, textId }) => `${cellX} ${cellY} ${textId}`),
  people: map.people.map(({ cellX, cellY, sprite, movement, range, textId, ...has }) =>
    [
      ...[cellX, cellY, `SPRITE_${sprite}`, constant(movement), constant(range), textId],
      ...has.trainer ? [`OPP_${has.trainer.class}`, has.trainer.party] : [],
      ...has.creature ? [has.creature.species, has.creature.level] : [],
      ...has.item ? [has.item] : [],
    ].join(" ")
  ),
  texts: map.texts.length,
  falls: map.falls !== undefined,
}));

/** The cartridge spots the player by walking this list, and takes the nth for a certain person. */
const trainers = crossCheck("maps", "trainer headers", (checkout: Checkout, { name }) => {
  const script = `scripts/${stemOf(checkout, name)}.asm`;
  const first = Number(checkout.uses(script, "def_trainers")[0]?.[0] ?? 1);
  // Only a trainer who can see needs the right number, and Articuno's is wrong.
  return checkout.uses(script, "trainer")
    .map(([flag, sight], i) => [+sight && first + i, flag, +sight]);
}, (map, { flags }) =>
  map.people.flatMap(({ textId }, i) => {
    const text: MapText | undefined = map.texts[textId - 1];
    if (text?.kind !== "trainer") return [];
    const flag = Object.keys(flags.events).find((name) => flags.events[name] === text.flag);
    return [[text.sightCells && i + 1, `EVENT_${flag}`, text.sightCells]];
  }));

const extents = crossCheck("tilesets", "where blocks end", (checkout: Checkout, _, index) => {
  const [stem] = checkout.uses("data/tilesets/tileset_headers.asm", "tileset")[index];
  const [, file] = checkout.text("gfx/tilesets.asm").match(`\\n${stem}_Block::[^"]*"(.*)"`)!;
  return checkout.bytes(file);
}, ({ blocks }) => blocks.flat());

export const mapChecks = [layout, trainers, extents];
