/** The flags of the commands that tour maps. */

import { type Command as Parser, Option } from "commander";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { type CameraKind, CAMERAS, PITCHES, type RungName, RUNGS } from "../../schema/view.ts";
import type { Start } from "../../headless/tape/mod.ts";
import { openRenderer, readGame } from "../headless.ts";
import { type CartridgeFlags, moddableFlags, openGraph } from "./cartridge-flags.ts";
import { wholeNumber } from "./command.ts";
import { listOf, parseCamera, parsePitch, parseYaw, parseZoom } from "./view-flags.ts";
import { readGen } from "../files/gen-folder.ts";
import { build } from "../runner/build.ts";

export interface TourFlags extends CartridgeFlags, Pick<Start, "time" | "weather"> {
  readonly maps?: string;
  readonly rung: RungName;
  readonly pitch: readonly number[];
  readonly camera: readonly CameraKind[];
  readonly yaw: readonly number[];
  readonly zoom: readonly number[];
  readonly every?: number;
}

const EIGHT_TURNS = [0, 45, 90, 135, 180, 225, 270, 315];

export function placeFlags(parser: Parser): Parser {
  const rungs = RUNGS.map(({ name }) => name);
  return moddableFlags(parser)
    .option("--maps <names>", "maps, or tilesets for all their maps, with commas (default: all)")
    .addOption(new Option("--rung <rung>", "the quality rung").choices(rungs).default(rungs[0]));
}

export function tourFlags(parser: Parser, pitches: readonly number[]): Parser {
  return placeFlags(parser)
    .option("--pitch <degrees>", "pitches, with commas, or all", listOf(parsePitch, PITCHES), [
      ...pitches,
    ])
    .option(
      "--camera <names>",
      `${CAMERAS.join(", ")}, with commas, or all`,
      listOf(parseCamera, CAMERAS),
      [CAMERAS[0]],
    )
    .option(
      "--yaw <degrees>",
      "turns clockwise from north, with commas, or all for eight",
      listOf(parseYaw, EIGHT_TURNS),
      [0],
    )
    .option(
      "--zoom <numbers>",
      "the diorama's zooms, with commas",
      (text) => text.split(",").map(parseZoom),
      [1],
    );
}

export const everyFlag = () =>
  new Option("--every <number>", "give each angle only one cell in this many")
    .argParser(wholeNumber(1, 10_000));

/** For a tour of every cell. */
export const everyCellFlags = (parser: Parser) => tourFlags(parser, PITCHES).addOption(everyFlag());

export function planOf({ pitch, camera, yaw, zoom, rung, every, time, weather }: TourFlags) {
  const angles = { pitches: pitch, cameras: camera, yaws: yaw, zooms: zoom };
  return { ...angles, rung, stride: every, time, weather };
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
