import { join } from "node:path";
import { Argument } from "commander";
import { BLOCK_SHEET, blockSheet } from "../../headless/shots/block-sheet.ts";
import { png } from "../../headless/sim/image.ts";
import {
  blockNames,
  type Description,
  type Game,
  isModFile,
  MOD_EXTENSION,
  writeMap,
} from "../../modding/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Look } from "../../schema/look/mod.ts";
import { mostLike } from "../../schema/most-like.ts";
import { type CartridgeFlags, cartridgeFlags, openGraph } from "../cli/cartridge-flags.ts";
import { commandName } from "../cli/command-names.ts";
import type { Command, Outcome } from "../cli/command.ts";
import { OutputFlag } from "../cli/path-flags.ts";
import { distFolder } from "../files/build-folders.ts";
import { readGen } from "../files/gen-folder.ts";
import { readJson } from "../files/json-file.ts";
import { type Kind, writeOutputFile } from "../files/output-file.ts";
import { findMod } from "../mod-folder.ts";
import { modStage } from "../mod-stages.ts";
import { build } from "../runner/build.ts";
import { newMod } from "./mod/new.ts";

interface Flags extends CartridgeFlags {
  readonly to?: string;
}

const MOD_FILE: Kind = { name: "a packed mod", recognises: isModFile };
const EITHER: Kind = {
  name: "a packed mod or a sheet of blocks",
  recognises: (head) => isModFile(head) || BLOCK_SHEET.recognises(head),
};

async function plainGame(flags: Flags): Promise<Game> {
  const { gen, look } = (await openGraph(flags)).plain;
  await build([gen.stage, look.stage]);
  return { gen: await readGen(gen.path), look: await readJson(look.path) as Look };
}

function named<Named extends { name: string }>(kind: string, list: Named[], typed: string): Named {
  const name = typed.toUpperCase();
  const found = list.find((each) => each.name === name);
  if (found) return found;
  const like = mostLike(name, list.map((each) => each.name)).join(", ");
  throw new InputError(`There is no ${kind} ${typed}. The most like it: ${like}.`);
}

const ACTIONS: Record<string, (name: string, flags: Flags) => Promise<Outcome>> = {
  async new(folder, flags) {
    const { cartridge } = await openGraph(flags);
    await newMod(folder, cartridge.id);
    const play = `${commandName()} play${flags.rom ? ` --rom ${flags.rom}` : ""} --mod ${folder}`;
    const entry = join(folder, "mod.ts");
    return { text: `Wrote ${entry}. Edit it while this runs:\n${play}`, json: { entry } };
  },

  async pack(folder, { out = join(distFolder, "packed"), to }) {
    const stage = modStage(findMod(folder), out);
    await build([stage]);
    const { declaration: { name } } = await readJson(stage.outputs.description.path) as Description;
    const file = to ?? name + MOD_EXTENSION;
    await writeOutputFile(file, MOD_FILE, await Deno.readFile(stage.outputs.file.path));
    return {
      text: `Packed ${file}. Drop it on the page, or give it to --mod.`,
      json: { name, file },
    };
  },

  async blocks(typed, flags) {
    const { gen, look } = await plainGame(flags);
    const tileset = named("tileset", gen.tilesets.filter(({ name }) => look.tilesets[name]), typed);
    const names = blockNames(tileset, look.tilesets[tileset.name]);
    const file = flags.to ?? `${tileset.name}.png`;
    const sheet = blockSheet(gen.font, tileset, look.tilesets[tileset.name], names);
    await writeOutputFile(file, BLOCK_SHEET, png(sheet));
    const { materials, things } = look.tilesets[tileset.name];
    const lists = {
      materials: Object.keys(materials),
      things: [...new Set(things.map(({ name }) => name))],
    };
    return {
      text: `Drew ${file}.\nMaterials: ${lists.materials.join(", ")}\n` +
        `Things: ${lists.things.join(", ")}`,
      json: { file, blocks: names.filter(Boolean), ...lists },
    };
  },

  async map(typed, flags) {
    const game = await plainGame(flags);
    const text = writeMap(game, named("map", game.gen.maps, typed));
    return { text, json: { text } };
  },
};

export default {
  declare: (parser) =>
    cartridgeFlags(parser)
      .addArgument(new Argument("<action>").choices(Object.keys(ACTIONS)))
      .argument("<name>", "the mod's folder; or for blocks a tileset, and for map a map")
      .addOption(new OutputFlag("--to <file>", "what pack or blocks writes", EITHER)),
  run(flags, [action, name]) {
    if (name === "") throw new InputError(`mod ${action} was given an empty name.`);
    return ACTIONS[action](name, flags);
  },
} satisfies Command<Flags>;
