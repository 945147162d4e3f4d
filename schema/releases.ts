/** The one list of cartridges. A release's id also names its labels in the importer's manifest. */

import type { Fix } from "./fixes.ts";
import type { Language } from "./languages.ts";

interface Cartridge {
  readonly shortTitle: string;
  /** The game pack: the story and the theme that it is played with. */
  readonly pack: string;
  /** Each is an application of its own on a Vita, so that they can be installed side by side. */
  readonly vitaTitleId: string;
}

interface Release extends Cartridge {
  /** Of the clean image. */
  readonly sha1: string;
  readonly title: string;
  /** What the ROM's header calls the game, in every language. */
  readonly headerTitle: string;
  readonly language: Language;
  readonly fixes: readonly Fix[];
  /** Finds the game in a file's name. */
  readonly namePattern: RegExp;
}

export const RELEASES = {
  red: {
    sha1: "ea9bcae617fdf159b045185467ae58b2e4a48b9a",
    title: "Pokémon Red",
    shortTitle: "Red",
    headerTitle: "POKEMON RED",
    language: "en",
    fixes: [],
    namePattern: /(^|[^a-z]|poke|mon)red([^a-z]|$)/i,
    pack: "kanto",
    vitaTitleId: "VXMN00002",
  },
  blue: {
    sha1: "d7037c83e1ae5b39bde3c30787637ba1d4c48ce2",
    title: "Pokémon Blue",
    shortTitle: "Blue",
    headerTitle: "POKEMON BLUE",
    language: "en",
    fixes: [],
    namePattern: /blue/i,
    pack: "kanto",
    vitaTitleId: "VXMN00003",
  },
} as const satisfies Record<string, Release>;

/** The demo, which is compiled from source, and the releases. */
export const CARTRIDGES = {
  demo: { shortTitle: "Demo", pack: "demo", vitaTitleId: "VXMN00001" },
  ...RELEASES,
} as const satisfies Record<string, Cartridge>;

export type ReleaseId = keyof typeof RELEASES;
export type CartridgeId = keyof typeof CARTRIDGES;
export type Pack = typeof CARTRIDGES[CartridgeId]["pack"];

export const RELEASE_IDS = Object.keys(RELEASES) as readonly ReleaseId[];
export const CARTRIDGE_IDS = Object.keys(CARTRIDGES) as readonly CartridgeId[];

export const packOf = <Id extends CartridgeId>(id: Id): typeof CARTRIDGES[Id]["pack"] =>
  CARTRIDGES[id].pack;
