/** The flags of the commands that tour maps. */

import { type Command as Parser, InvalidArgumentError, Option } from "commander";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { PITCHES, type RungName, RUNGS } from "../../schema/view.ts";
import { openRenderer, readGame } from "../headless.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "./cartridge-flags.ts";
import { readGen } from "../files/gen-folder.ts";
import { build } from "../runner/build.ts";

export interface TourFlags extends CartridgeFlags {
  readonly maps?: string;
  readonly rung: RungName;
  readonly pitch: readonly number[];
}

export function placeFlags(parser: Parser): Parser {
  const rungs = RUNGS.map(({ name }) => name);
  return cartridgeFlags(parser)
    .option("--maps <names>", "maps, or tilesets for all their maps, with commas (default: all)")
    .addOption(new Option("--rung <rung>", "the quality rung").choices(rungs).default(rungs[0]));
}

export function tourFlags(parser: Parser, pitches: readonly number[]): Parser {
  return placeFlags(parser)
    .option("--pitch <degrees>", "pitches, with commas, or all", parsePitches, [...pitches]);
}

function parsePitches(text: string): number[] {
  if (text === "all") return [...PITCHES];
  return text.split(",").map((word) => {
    const pitch = PITCHES.find((pitch) => String(pitch) === word.trim());
    if (pitch === undefined) throw new InvalidArgumentError(`Expected all, or some of ${PITCHES}.`);
    return pitch;
  });
}

/** Builds the game and the sim, and picks the maps. */
export async function openTour(flags: TourFlags) {
  const graph = await openGraph(flags);
  await build([graph.stages.cook, graph.stages.guest]);
  const gen = await readGen(graph.stages.gen.outputs.gen.path);
  const maps = flags.maps?.split(",").flatMap((name) => mapsNamed(gen, name)) ?? gen.maps;
  return { graph, gen, maps, game: await readGame(graph), render: await openRenderer() };
}

function mapsNamed(gen: Gen, typed: string): GameMap[] {
  const name = typed.trim().toUpperCase();
  const maps = gen.maps.filter((map) => map.name === name || map.tileset === name);
  if (maps.length > 0) return maps;
  const [{ name: map, tileset }] = gen.maps;
  throw new InputError(`No map or tileset is named "${typed}". Try ${map} or ${tileset}.`);
}
