/** What a site holds, and how the page and its workers fetch it. tasks/commands/site/ writes it. */

import type { ModLabel } from "../modding/running/mod.ts";
import { InputError } from "../schema/input-error.ts";
import { type CartridgeId, packOf } from "../schema/releases.ts";
import { t } from "./words/mod.ts";

export interface Label {
  readonly id: CartridgeId;
  readonly title: string;
}

/** `catalogue.json`. */
export interface Catalogue {
  /** The cartridges that come cooked. A static site has only the demo. */
  readonly cartridges: readonly Label[];
  /** Changes with the importer and the cooker, so that a pak of an older one is cooked again. */
  readonly recipe: string;
  readonly consoles: readonly {
    readonly id: string;
    readonly name: string;
    readonly hasRuntime: boolean;
  }[];
  /** The mods that ship with the site. */
  readonly mods: readonly ModLabel[];
  /** Set by `play --mod`: the names of those that `live` is served with. */
  readonly liveMods?: readonly string[];
  /** Set by `play`: the page opens this cartridge, and reloads when its sources change. */
  readonly live?: CartridgeId;
  /** Set by `play`: where it keeps saves, and what the page must send to reach them. */
  readonly saves?: { readonly folder: string; readonly key: string };
}

/** Ends the names of files that a site stores compressed, since a plain host compresses nothing. */
export const DEFLATED = ".deflated";

export const CATALOGUE_FILE = "catalogue.json";
export const CORE_FILE = `web.wasm${DEFLATED}`;
export const QUICKJS_FILE = `quickjs.wasm${DEFLATED}`;
export const pakFile = (id: CartridgeId) => `${id}.vxpak${DEFLATED}`;
/** The gen JSON and the look of a cartridge that comes cooked, for mods to patch. */
export const sourceFile = (id: CartridgeId) => `${id}.json${DEFLATED}`;
export const modFile = (name: string) => `${name}.vxmod${DEFLATED}`;
/** The guest with `liveMods`. It is not named as a script, which it must never be run as. */
export const LIVE_GUEST_FILE = `live-guest.txt${DEFLATED}`;
/** What a release's labels have of their own. Few need one, so none is kept offline until it is used. */
export const manifestFile = (id: CartridgeId) => `${id}${MANIFEST_ENDING}`;
export const MANIFEST_ENDING = `.labels.json${DEFLATED}`;
export const runtimeFile = (consoleId: string) => `${consoleId}-runtime${DEFLATED}`;
export const guestFile = (id: CartridgeId) => `${packOf(id)}.js${DEFLATED}`;

export const SAVES_PATH = "saves/";
export const savesPath = (playthrough: string, role = "") => `${SAVES_PATH}${playthrough}/${role}`;
export const SAVES_KEY_HEADER = "voxelmon-key";

export function notLoaded(name: string): InputError {
  return new InputError(t("{0} could not be loaded. Check the connection, and try again.", name));
}

/** The status with which `play` says that it could not build a file. The body says why. */
export const FAILED_BUILD = 424;

/** One of the site's files. */
export async function download(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(name).catch(() => undefined);
  if (response?.status === FAILED_BUILD) throw new InputError(await response.text());
  if (!response?.ok || !response.body) throw notLoaded(name);
  const { body } = response;
  const bytes = name.endsWith(DEFLATED)
    ? body.pipeThrough(new DecompressionStream("deflate"))
    : body;
  const whole = await new Response(bytes).arrayBuffer().catch(() => undefined);
  if (!whole) throw notLoaded(name);
  return new Uint8Array(whole);
}

export async function downloadText(name: string): Promise<string> {
  return new TextDecoder().decode(await download(name));
}

/** Nothing if it cannot be had, or if a network's own page came in its place. */
export async function fetchCatalogue(): Promise<Catalogue | undefined> {
  try {
    return await new Response(await download(CATALOGUE_FILE)).json();
  } catch {
    return undefined;
  }
}
