/** What everyone wears, and the colours of the creatures, objects and emotes among the sprites. */

import type { Look, Ramp } from "../../../schema/look/mod.ts";

const SKIN = "#ffdcb8";
const TANNED = "#f4c090";
const WHITE = "#fcfcfc";
const LINE = "#2c2034";

/** `mass` is for what the sprite draws solid black, `mid` for its grey and `light` for its white. */
export const dye = (mass: string, mid: string, light = SKIN): Ramp => [mass, light, mid, LINE];

/** The grey of a dark-haired head is its mouth and the shade on its face. */
const darkHair = (mass: string, skin = SKIN) => dye(mass, "#e49878", skin);

const materials = {
  redCap: dye("#4c3838", "#ec4038"),
  redPeak: dye("#4c3838", "#ec4038", WHITE),
  swimCap: dye("#504048", "#4484e4"),
  strawHat: dye("#6c4c30", "#e0584c", "#f8e090"),
  safariHat: dye("#58583c", "#80a050", "#e8dca4"),
  whiteHat: dye("#3c4878", "#b8c0d8", WHITE),
  sailorHat: dye("#3c4878", "#e8f0fc"),
  uniformCap: dye("#38509c", "#6890e0", "#ffe070"),
  topHat: dye("#745040", "#d0d0d8"),

  blackHair: darkHair("#484460"),
  brownHair: darkHair("#84543c"),
  navyHair: darkHair("#405498"),
  greenHair: darkHair("#3c7c60"),
  crimsonHair: darkHair("#d03c40"),
  weathered: darkHair("#64483c", TANNED),
  balding: dye("#8c8490", "#d8ac94"),
  silverHair: dye("#8c8490", "#c4c0cc"),
  chestnutHair: dye("#6c4028", "#c87c3c"),
  blondeHair: dye("#b07830", "#f8d050"),
  ashHair: dye("#80705c", "#d8c898"),
  gingerHair: dye("#9c3828", "#ec6440"),
  pinkHair: dye("#c05078", "#fc94b4"),
  tealHair: dye("#307064", "#54c0a0"),
  slateHair: dye("#403848", "#605868", TANNED),

  redAndJeans: dye("#3858a0", "#ec4038"),
  purple: dye("#584080", "#a068d8"),
  yellowAndShorts: dye("#3c68c0", "#f8cc40"),
  green: dye("#306850", "#58c060"),
  greenUnderHair: dye("#388858", "#c87c3c"),
  blue: dye("#344c90", "#58a4f0"),
  pink: dye("#b84070", "#fc88ac"),
  orange: dye("#6c5038", "#f89038"),
  brown: dye("#745040", "#c09058"),
  khaki: dye("#587040", "#c8bc74"),
  crimson: dye("#982c44", "#f06858"),
  black: dye("#444058", "#e84048"),
  navySuit: dye("#384878", "#e05050"),
  labCoat: dye("#6c5c64", "#b494cc", WHITE),
  whites: dye("#384878", "#5c8ce0", WHITE),
  pinkApron: dye("#c85078", "#fc94b4", WHITE),
  greenApron: dye("#388060", "#68c888", WHITE),
  robe: dye("#7848a8", "#d8485c", "#f4ecfc"),

  monster: dye("#704058", "#c880b4", "#fce8dc"),
  bird: dye("#6c4430", "#c88848", "#fcecc4"),
  fairy: dye("#805048", "#f08ca4", "#ffd0d8"),
  seal: dye("#587098", "#a8ccf0", WHITE),
  snorlax: dye("#2c6078", "#4890a4", "#fcecc8"),
  rock: dye("#6c5850", "#a08870", "#d8c4a4"),
  granite: dye("#88848c", "#aca8b0", "#dcd8d4"),
  amber: dye("#a86020", "#f0a028", "#ffe890"),
  paper: dye("#845834", "#8ca0c8", "#fffcec"),
  pokedex: dye("#a02830", "#ffe8d8", "#f05048"),
  alarm: dye("#e83830", "#e83830", WHITE),
  smoke: ["#a8b0c8", WHITE, "#e4e8f4", "#a8b0c8"],
  sapling: ["#3c9048", "#a0dc68", "#5cb850", "#2c7840"],
  stump: ["#6c4830", "#d8a868", "#a87448", "#6c4830"],
  dust: ["#a89880", "#fcf4e0", "#dcccb0", "#a89880"],
  puzzle: dye("#3878e0", "#3878e0", WHITE),
  smile: dye(LINE, "#f8a830", "#ffec88"),
} satisfies Record<string, Ramp>;

type Material = keyof typeof materials;

const CHIN_ROW = 10;

function wear(head: Material, body: Material, ...sprites: string[]) {
  return { sprites, head, body, neck: CHIN_ROW };
}

const allOver = (material: Material, ...sprites: string[]) => wear(material, material, ...sprites);

/** Hair that falls past the shoulders. */
const LONG = { neck: 11 };
/** A child, who is drawn lower in the frame. */
const SMALL = { neck: 11 };

const hat = (material: Material, brim: number) => ({ hat: material, brim });

export const people: Look["people"] = {
  materials,
  outfits: [
    {
      ...wear("redCap", "redAndJeans", "RED", "PLAYER_BIKE", "PLAYER_FISHING"),
      ...hat("redPeak", 5),
    },
    wear("chestnutHair", "purple", "BLUE"),
    { ...wear("silverHair", "labCoat", "OAK"), ...hat("whiteHat", 4) },
    wear("navyHair", "pinkApron", "MOM"),
    wear("chestnutHair", "greenUnderHair", "DAISY"),
    wear("silverHair", "purple", "MR_FUJI"),
    wear("blackHair", "orange", "GIOVANNI"),
    wear("blackHair", "black", "ROCKET"),
    wear("navyHair", "purple", "KOGA"),
    wear("gingerHair", "purple", "LORELEI"),
    allOver("slateHair", "BRUNO"),
    wear("ashHair", "purple", "AGATHA"),
    wear("crimsonHair", "navySuit", "LANCE"),

    wear("chestnutHair", "yellowAndShorts", "YOUNGSTER"),
    wear("brownHair", "crimson", "COOLTRAINER_M"),
    { ...wear("gingerHair", "blue", "COOLTRAINER_F"), ...LONG },
    { ...wear("blondeHair", "crimson", "BEAUTY"), ...LONG },
    wear("blackHair", "green", "SUPER_NERD"),
    wear("weathered", "khaki", "HIKER"),
    wear("weathered", "orange", "FISHER"),
    wear("brownHair", "black", "BIKER"),
    wear("pinkHair", "black", "ROCKER"),
    wear("balding", "navySuit", "GAMBLER", "SILPH_PRESIDENT"),
    allOver("topHat", "GENTLEMAN"),
    allOver("robe", "CHANNELER"),
    { ...wear("blackHair", "whites", "SAILOR"), ...hat("sailorHat", 5) },
    allOver("swimCap", "SWIMMER"),
    wear("brownHair", "labCoat", "SCIENTIST", "UNUSED_SCIENTIST"),

    { ...wear("brownHair", "pink", "LITTLE_GIRL"), ...SMALL },
    { ...wear("brownHair", "yellowAndShorts", "LITTLE_BOY"), ...SMALL },
    wear("navyHair", "green", "GAMEBOY_KID", "UNUSED_GAMEBOY_KID"),
    { ...wear("chestnutHair", "pinkApron", "GIRL"), ...LONG },
    wear("brownHair", "pink", "BRUNETTE_GIRL"),
    wear("brownHair", "greenApron", "MIDDLE_AGED_WOMAN"),
    wear("balding", "whites", "MIDDLE_AGED_MAN"),
    wear("balding", "green", "BALDING_GUY"),
    wear("silverHair", "brown", "GRAMPS"),
    { ...wear("silverHair", "purple", "GRANNY"), ...hat("whiteHat", 5) },
    allOver("balding", "GAMBLER_ASLEEP", "UNUSED_GAMBLER_ASLEEP_1", "UNUSED_GAMBLER_ASLEEP_2"),

    wear("pinkHair", "pinkApron", "NURSE"),
    wear("tealHair", "greenApron", "LINK_RECEPTIONIST"),
    wear("greenHair", "blue", "CLERK"),
    wear("blackHair", "orange", "BIKE_SHOP_CLERK"),
    wear("blackHair", "crimson", "GYM_GUIDE"),
    wear("brownHair", "blue", "SILPH_WORKER_F"),
    wear("blackHair", "navySuit", "SILPH_WORKER_M"),
    wear("balding", "khaki", "WARDEN"),
    { ...wear("brownHair", "khaki", "SAFARI_ZONE_WORKER"), ...hat("safariHat", 6) },
    { ...wear("weathered", "blue", "FISHING_GURU"), ...hat("strawHat", 6) },
    { ...wear("brownHair", "whites", "COOK"), ...hat("whiteHat", 6) },
    { ...wear("brownHair", "crimson", "WAITER"), ...hat("redPeak", 5) },
    { ...wear("silverHair", "whites", "CAPTAIN"), ...hat("uniformCap", 6) },
    { ...wear("blackHair", "blue", "GUARD", "UNUSED_GUARD"), ...hat("uniformCap", 6) },

    allOver("monster", "MONSTER"),
    allOver("bird", "BIRD"),
    allOver("fairy", "FAIRY"),
    allOver("seal", "SEEL", "PLAYER_SURF"),
    allOver("snorlax", "SNORLAX"),

    wear("redPeak", "whiteHat", "POKE_BALL"),
    allOver("rock", "FOSSIL"),
    { ...allOver("granite", "BOULDER"), rock: true },
    allOver("amber", "OLD_AMBER", "UNUSED_OLD_AMBER"),
    allOver("paper", "PAPER", "CLIPBOARD"),
    allOver("pokedex", "POKEDEX"),
    allOver("brown", "FISHING_ROD"),
    allOver("alarm", "EMOTE_SHOCK", "HEALING_BALL"),
    allOver("smoke", "SMOKE"),
    wear("sapling", "stump", "CUT_TREE"),
    allOver("sapling", "LEAF"),
    allOver("dust", "DUST"),
    allOver("puzzle", "EMOTE_QUESTION"),
    allOver("smile", "EMOTE_HAPPY"),
  ],
};
