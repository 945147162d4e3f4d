/**
 * What a `.verify.ts` file checks against. `./run verify` runs each file once for every dump, and
 * names it in the environment, so `VOXELMON_ROM=red.gb deno test -A FILE` works too.
 */
import { charmapOf } from "../../schema/charmap.ts";
import { InputError } from "../../schema/input-error.ts";
import { type ReleaseId, releaseOf, RELEASES } from "../../schema/releases.ts";
import { openRom } from "../../tasks/cartridge.ts";
import { type Graph, graphFor } from "../../tasks/graph.ts";
import { build } from "../../tasks/runner/build.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";

const file = Deno.env.get("VOXELMON_ROM");
if (!file) throw new InputError("This check needs a cartridge: use ./run verify --rom FILE.");
const cartridge = await openRom(file);

/** For a randomised image, the release that it was made from. */
export const version: ReleaseId = releaseOf(cartridge.id);

export const { language } = RELEASES[version];

/** The character of each tile of its font. */
export const { characters } = charmapOf(language);

/** The clean image. */
export const rom: Uint8Array = cartridge.rom;

/** A checkout of this game's disassembly, if one was given. A test that needs it sets `ignore: !pokered`. */
export const pokered: string | undefined = Deno.env.get("VOXELMON_POKERED") || undefined;

/** A folder of saves made elsewhere, if one was given. */
export const saves: string | undefined = Deno.env.get("VOXELMON_SAVES") || undefined;

/** A folder of randomised images and their logs, if one was given. */
export const randomised: string | undefined = Deno.env.get("VOXELMON_RANDOMISED") || undefined;

/** The cartridge's stages, for `build`. */
export const graph: Graph = graphFor(cartridge, Deno.env.get("VOXELMON_OUT") || undefined);

/** Brings `gen/`, `game.vxpak` and `guest.js` up to date, and returns the folder they are in. */
export async function cooked(): Promise<string> {
  await build([graph.stages.cook, graph.stages.guest], silentReporter);
  return graph.out;
}
