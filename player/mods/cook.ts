/** What the cook's worker does with mods, as the stages of tasks/mod-stages.ts do. */

import { cook } from "../../cooker/mod.ts";
import {
  describe,
  type Game,
  labelOfMod,
  patch,
  readModFile,
  type Switches,
  switchesOn,
} from "../../modding/mod.ts";
import { withSection } from "../../schema/pak-file.ts";

export interface GivenMod {
  /** For errors. */
  readonly title: string;
  /** Of its file. */
  readonly text: string;
  readonly switches: Switches;
}

type Wasm = Uint8Array<ArrayBuffer>;

/** Throws `InputError` unless the text is a mod's. */
export async function examineMod(title: string, text: string, quickJs: Wasm) {
  return labelOfMod((await describe(readModFile(text, title), title, quickJs)).declaration);
}

/** The plain game's pak serves for the shapes, unless a mod changes those. */
export async function cookWithMods(
  plain: Game & { readonly pak: Uint8Array },
  given: readonly GivenMod[],
  quickJs: Wasm,
  onProgress: (share: number) => void,
) {
  const mods = await Promise.all(given.map(async ({ title, text, switches }) => {
    const files = readModFile(text, title);
    return { ...await describe(files, title, quickJs), files, switches };
  }));
  const { gen, look } = plain;
  const patched = patch({ gen, look }, mods);
  const isSeen = JSON.stringify([patched.shapes.maps, patched.look]) !==
    JSON.stringify([gen.maps, look]);
  const shapes = isSeen ? cook(patched.shapes, patched.look, onProgress).pak : plain.pak;
  return {
    pak: withSection(shapes, patched.records),
    clashes: patched.clashes,
    linked: mods.map(({ declaration, files, switches }) => {
      return { name: declaration.name, files, switches: switchesOn(declaration, switches) };
    }),
  };
}
