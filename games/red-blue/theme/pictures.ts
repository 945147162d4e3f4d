import type { Look, Ramp } from "../../../schema/look/mod.ts";
import { BADGE_COUNT } from "../../../schema/menu-tiles.ts";
import { figures } from "./figures.ts";

const hide = (light: string, dark: string, line: string): Ramp => ["#fffcf4", light, dark, line];
const dressed = (cloth: string): Ramp => ["#fffcf4", "#f8c898", cloth, "#282438"];
const pics = (names: string) => names.split(/\s+/).map((name) => `${name}Pic`);
const poses = (kind: string) => [1, 2, 3].map((pose) => kind + pose);
const ofGyms = (kind: string) => Array.from({ length: BADGE_COUNT }, (_, n) => `${kind}${n + 1}`);

/** Creatures are coloured by the names of their palettes, and people by what they wear. */
export const pictures: Look["pictures"] = {
  materials: {
    MEWMON: hide("#f8c8b0", "#9874b8", "#302440"),
    BLUEMON: hide("#9cb8ec", "#5470c8", "#1c2448"),
    REDMON: hide("#ffac58", "#e05030", "#401c20"),
    CYANMON: hide("#a8dcf0", "#5898d0", "#1c2c48"),
    PURPLEMON: hide("#dcb0e4", "#9c68c0", "#301c44"),
    BROWNMON: hide("#ecb878", "#ac6c40", "#38201c"),
    GREENMON: hide("#a0dc88", "#40a468", "#14302c"),
    PINKMON: hide("#ffbcc8", "#ec7098", "#482038"),
    YELLOWMON: hide("#ffe460", "#dca018", "#3c2818"),
    GRAYMON: hide("#ccc4c8", "#84809c", "#242434"),
    red: dressed("#dc4038"),
    blue: dressed("#4470cc"),
    green: dressed("#48a058"),
    brown: dressed("#a06838"),
    purple: dressed("#9058b8"),
    slate: dressed("#68708c"),
    logo: hide("#ffd820", "#3c68c8", "#1c2c70"),
    atlas: ["#f8f0d0", "#78c0f0", "#68bc60", "#203848"],
    marker: hide("#ffd0c0", "#f07050", "#e02828"),
    starlight: ["#fffcf4", "#fff8c0", "#ffd048", "#fffcf4"],
    phantom: hide("#b890e0", "#7850b0", "#241838"),
    challenger: ["#ffe0ec", "#f0a8d0", "#b85ca8", "#401c44"],
    medal: hide("#ffe070", "#d09028", "#403020"),
  },
  paints: {
    red: [
      "RedPicFront",
      "ShrinkPic1",
      "ShrinkPic2",
      "MenuHero",
      "MenuMapPlayer",
      ...pics("Lass CooltrainerM CooltrainerF Misty Lorelei Lance Tamer Blaine Fisher Rocker"),
    ],
    blue: pics("Youngster Sailor Swimmer Beauty BirdKeeper Engineer SuperNerd"),
    green: pics("BugCatcher JrTrainerM JrTrainerF Erika LtSurge Pokemaniac"),
    brown: pics("Hiker Brock Bruno Blackbelt ProfOak Gambler Burglar"),
    purple: pics("Rival1 Rival2 Rival3 Psychic Sabrina Koga Agatha Channeler Juggler"),
    slate: pics("Biker CueBall Rocket Giovanni Scientist Gentleman"),
    PURPLEMON: ["GhostPic"],
    BROWNMON: ["FossilKabutopsPic", "FossilAerodactylPic", "MenuMapBird", ...ofGyms("MenuLeader")],
    logo: ["MenuLogo", "MenuVersion"],
    atlas: ["MenuTownMap"],
    marker: ["MenuMapCursor", "MenuMapNest"],
    REDMON: ["SlotSymbol1", "SlotSymbol3"],
    BLUEMON: ["SlotSymbol2"],
    PINKMON: ["SlotSymbol4"],
    YELLOWMON: ["SlotSymbol5"],
    GREENMON: ["SlotSymbol6"],
    medal: ofGyms("MenuBadge"),
    starlight: ["FilmEmblem", "FilmStudio", "FilmStar"],
    phantom: poses("FilmBig"),
    challenger: poses("FilmSmall"),
  },
  opaque: ["MenuTownMap"],
  outlined: ["MenuHero", ...poses("FilmBig"), ...poses("FilmSmall")],
  figures,
};
