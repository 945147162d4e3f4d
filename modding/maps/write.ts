import type { GameMap } from "../../schema/gen/map.ts";
import type { Game } from "../patch/patching.ts";
import { blockNames } from "./block-names.ts";

/** A map for a modder to read: its blocks under their cells, and what stands on it. */
export function writeMap({ gen, look }: Game, map: GameMap): string {
  const { widthBlocks, heightBlocks, blocks } = map;
  const tileset = gen.tilesets.find(({ name }) => name === map.tileset)!;
  const names = blockNames(tileset, look.tilesets[map.tileset]);
  const table = [
    Array.from({ length: widthBlocks + 1 }, (_, x) => x > 0 ? `${(x - 1) * 2}` : ""),
    ...Array.from({ length: heightBlocks }, (_, y) => [
      `${y * 2}`,
      ...blocks.slice(y * widthBlocks, (y + 1) * widthBlocks).map((at) => names[at] ?? `${at}`),
    ]),
  ];
  const widths = table[0].map((_, x) => Math.max(...table.map((row) => row[x].length)));
  const cell = ({ cellX, cellY }: { cellX: number; cellY: number }) => `${cellX},${cellY}`;
  const labelOf = (textId: number) => map.texts[textId - 1].label;
  return [
    `tileset ${map.tileset}`,
    ...map.music ? [`music ${map.music.name}`] : [],
    `border ${names[map.borderBlock] ?? map.borderBlock}`,
    "",
    ...table.map((row) => row.map((word, x) => word.padEnd(widths[x])).join(" ").trimEnd()),
    "",
    ...map.warps.map((warp) => {
      const to = gen.maps.find(({ name }) => name === warp.map)?.warps[warp.warp];
      return `warp ${cell(warp)} to ${warp.map}${to ? ` ${cell(to)}` : ""}`;
    }),
    ...map.signs.map((sign) => `sign ${cell(sign)} ${labelOf(sign.textId)}`),
    ...map.people.map((person) => {
      const manner = person.movement === "walk" ? "walking" : person.range;
      return `person ${cell(person)} ${person.sprite} ${manner} ${labelOf(person.textId)}`;
    }),
  ].join("\n");
}
