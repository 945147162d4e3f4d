import type { Gen } from "../schema/gen/mod.ts";
import type { Guest } from "../schema/host.ts";
import { InputError } from "../schema/input-error.ts";
import { Core } from "./core.ts";

/** A cooked cartridge, ready to boot. */
export interface LoadedGame {
  readonly cartridge: Gen["cartridge"];
  readonly guest: Guest;
  readonly core: Core;
}

/** Loads the game whose files lie beside the page. The page has already run `guest.js`. */
export async function loadServedGame(): Promise<LoadedGame> {
  const [cartridge, pak, { instance }] = await Promise.all([
    download("cartridge.json").then((response) => response.json()),
    download("game.vxpak").then((response) => response.arrayBuffer()),
    WebAssembly.instantiateStreaming(download("web.wasm")),
  ]);
  const guest = (globalThis as { voxelmon?: Guest }).voxelmon;
  if (!guest) throw notLoaded("guest.js");
  return { cartridge, guest, core: new Core(instance, new Uint8Array(pak)) };
}

async function download(name: string): Promise<Response> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw notLoaded(name);
  return response;
}

function notLoaded(name: string): InputError {
  return new InputError(`${name} could not be loaded. Start ./run play again, and reload.`);
}
