/** The one list of cartridges. A release's id names its build folder, its shelf place and its saves. */

import { type Fix, FIXES } from "./fixes.ts";
import type { Language } from "./languages.ts";

interface Game {
  /** In English. */
  readonly title: string;
  /** What the ROM's header calls it, in every language. */
  readonly headerTitle: string;
  /** Finds it in a file's name, in any language. */
  readonly namePattern: RegExp;
  /** The release that has a whole manifest. The others store how theirs differ from it. */
  readonly base: "red" | "blue";
}

export const GAMES = {
  red: {
    title: "Pokémon Red",
    headerTitle: "POKEMON RED",
    namePattern: /(^|[^a-z]|poke|mon)(red|rote?|rouge|roj[ao])([^a-z]|$)/i,
    base: "red",
  },
  blue: {
    title: "Pokémon Blue",
    headerTitle: "POKEMON BLUE",
    namePattern: /blue|blau|bleu|azul/i,
    base: "blue",
  },
  yellow: {
    title: "Pokémon Yellow",
    headerTitle: "POKEMON YELLOW",
    namePattern: /yellow|gelb|jaune|amarill|giall/i,
    base: "red",
  },
} as const satisfies Record<string, Game>;
export type GameId = keyof typeof GAMES;

interface Cartridge {
  readonly shortTitle: string;
  /** The game pack: the story and the theme that it is played with. */
  readonly pack: string;
  /** Games of one region name their places alike, so they share mods and most tapes. */
  readonly region: string;
  /** It decides the character map, and the language of our own words. */
  readonly language: Language;
  /** Each is an application of its own on a Vita, so that they can be installed side by side. */
  readonly vitaTitleId: string;
}

interface Release extends Cartridge {
  /** Of the clean image. */
  readonly sha1: string;
  readonly game: GameId;
  readonly title: string;
  readonly fixes: readonly Fix[];
  /** Releases that share one continue each other's saves. It is a key of `save/signatures.json`. */
  readonly saveLayout: string;
}

const redBlue = <const Spoken extends Language>(language: Spoken, ...fixes: Fix[]) =>
  ({
    pack: "red-blue",
    region: "kanto",
    language,
    fixes,
    saveLayout: `kanto-${language}`,
  }) as const;

const ENGLISH = redBlue("en");
const GERMAN = redBlue("de", "safariBlackout");
const FRENCH = redBlue("fr", ...GERMAN.fixes);
const SPANISH = redBlue("es", ...GERMAN.fixes, "shoreEncounters");

export const RELEASES = {
  "red": {
    ...ENGLISH,
    game: "red",
    sha1: "ea9bcae617fdf159b045185467ae58b2e4a48b9a",
    title: "Pokémon Red",
    shortTitle: "Red",
    vitaTitleId: "VXMN00002",
  },
  "blue": {
    ...ENGLISH,
    game: "blue",
    sha1: "d7037c83e1ae5b39bde3c30787637ba1d4c48ce2",
    title: "Pokémon Blue",
    shortTitle: "Blue",
    vitaTitleId: "VXMN00003",
  },
  "yellow": {
    pack: "yellow",
    region: "kanto",
    language: "en",
    fixes: FIXES.filter((fix) => fix !== "shoreEncounters"),
    saveLayout: "yellow-en",
    game: "yellow",
    sha1: "cc7d03262ebfaf2f06772c1a480c7d9d5f4a38e1",
    title: "Pokémon Yellow",
    shortTitle: "Yellow",
    vitaTitleId: "VXMN00010",
  },
  "red-de": {
    ...GERMAN,
    game: "red",
    sha1: "87d523fe1a0c548db7c5477b451ddec1eb083c06",
    title: "Pokémon Rote Edition",
    shortTitle: "Rot",
    vitaTitleId: "VXMN00004",
  },
  "blue-de": {
    ...GERMAN,
    game: "blue",
    sha1: "20e72dc6f41493eee1fdd0cef54214e6c3389688",
    title: "Pokémon Blaue Edition",
    shortTitle: "Blau",
    vitaTitleId: "VXMN00005",
  },
  "red-fr": {
    ...FRENCH,
    game: "red",
    sha1: "47a7622fa30e6402a3891fe65b3a930bf9bd7aec",
    title: "Pokémon Version Rouge",
    shortTitle: "Rouge",
    vitaTitleId: "VXMN00006",
  },
  "blue-fr": {
    ...FRENCH,
    game: "blue",
    sha1: "47faa910d0e073c600665bf9c83b6bd17babdf8a",
    title: "Pokémon Version Bleue",
    shortTitle: "Bleue",
    vitaTitleId: "VXMN00007",
  },
  "red-es": {
    ...SPANISH,
    game: "red",
    sha1: "fc17c5b904d551b1b908054ccd1c493f755f832a",
    title: "Pokémon Edición Roja",
    shortTitle: "Roja",
    vitaTitleId: "VXMN00008",
  },
  "blue-es": {
    ...SPANISH,
    game: "blue",
    sha1: "7715e7b133e8634df48918b9138374110212a108",
    title: "Pokémon Edición Azul",
    shortTitle: "Azul",
    vitaTitleId: "VXMN00009",
  },
} as const satisfies Record<string, Release>;

/** The demo, which is compiled from source, and the releases. */
export const CARTRIDGES = {
  demo: {
    shortTitle: "Demo",
    pack: "demo",
    region: "demo",
    language: "en",
    vitaTitleId: "VXMN00001",
  },
  ...RELEASES,
} as const satisfies Record<string, Cartridge>;

export type ReleaseId = keyof typeof RELEASES;
export type ListedId = keyof typeof CARTRIDGES;
/** A randomised image of a game's English release, by the first eight digits of its SHA-1. */
export type RandomisedId = `${GameId}-${string}`;
export type DumpId = ReleaseId | RandomisedId;
export type CartridgeId = ListedId | RandomisedId;
export type Pack = typeof CARTRIDGES[ListedId]["pack"];
export type Region = typeof CARTRIDGES[ListedId]["region"];

export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];
export const RELEASE_IDS = Object.keys(RELEASES) as readonly ReleaseId[];
export const CARTRIDGE_IDS = Object.keys(CARTRIDGES) as readonly ListedId[];

const RANDOMISED = new RegExp(`^(${GAME_IDS.join("|")})-[0-9a-f]{8}$`);

export const randomisedId = (game: GameId, sha1: string): RandomisedId =>
  `${game}-${sha1.slice(0, 8)}`;

export const isRandomised = (id: string): boolean => RANDOMISED.test(id);

export const isCartridgeId = (id: string): id is CartridgeId =>
  Object.hasOwn(CARTRIDGES, id) || isRandomised(id);

/** The release that a dump is, or was made from. */
export const releaseOf = (id: DumpId) => (RANDOMISED.exec(id)?.[1] ?? id) as ReleaseId;

/** A randomised image is its release under names of its own. */
export function dumpOf(id: DumpId): Omit<Release, "sha1"> {
  const release = RELEASES[releaseOf(id)];
  if (!isRandomised(id)) return release;
  const digits = id.slice(-8);
  const number = parseInt(digits, 16);
  const letter = String.fromCharCode(65 + number % 26);
  return {
    ...release,
    title: `${release.title}, randomised ${digits}`,
    shortTitle: `${release.shortTitle} ${digits.slice(0, 4)}`,
    vitaTitleId: `VXR${letter}${String(Math.floor(number / 26) % 1e5).padStart(5, "0")}`,
  };
}

export const cartridgeOf = (id: CartridgeId): Cartridge =>
  id === "demo" ? CARTRIDGES.demo : dumpOf(id);

export const packOf = <Id extends CartridgeId>(id: Id) =>
  cartridgeOf(id).pack as Id extends "demo" ? "demo" : Exclude<Pack, "demo">;

export const regionOf = (id: CartridgeId) => cartridgeOf(id).region as Region;

export const hasWholeManifest = (id: ReleaseId) => id === GAMES[RELEASES[id].game].base;

export const gameOf = (id: CartridgeId) => id === "demo" ? id : dumpOf(id).game;

/** As a shelf has them: by game, and each game's releases before what was made from them. */
export function inShelfOrder(ids: Iterable<CartridgeId>): CartridgeId[] {
  const rank = (id: CartridgeId) => CARTRIDGE_IDS.indexOf(gameOf(id));
  const all = new Set(ids);
  return [...CARTRIDGE_IDS.filter((id) => all.has(id)), ...[...all].filter(isRandomised).sort()]
    .sort((a, b) => rank(a) - rank(b));
}
