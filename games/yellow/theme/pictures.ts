import type { Look, Ramp } from "../../../schema/look/mod.ts";
import { pictures as kanto } from "../../red-blue/theme/pictures.ts";
import { figures } from "./figures.ts";

const red = kanto!;

/** The names of a picture's frames, from 1. */
const frames = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => name + (index + 1));

const MOST_WAVES = 29;
const ANGLES = 14;

const PIKACHU = [
  ...frames("TitlePikachu", 3),
  ...["FilmKick1", "FilmBolt1", "SurfMarker"],
  ...frames("SurfRider", ANGLES).flatMap((angle) => frames(`${angle}_`, 2)),
  ...frames("SurfPaddler", 4),
  ...frames("SurfAshore", 2),
];
/** These have gaps that their outline closes, and which must stay clear. */
const WITH_GAPS = [
  "FilmSurf1",
  "FilmFly1",
  "SurfBoard",
  ...frames("FilmNear", 3),
  ...frames("FilmFace", 3),
];
const CLOUDS = ["SurfCloud", "FilmStreak1"];

const fronts = (species: string) => species.split(" ").map((name) => `${name}PicFront`);

const materials: Record<string, Ramp> = {
  // Yellow leaves these creatures the white of the paper.
  yellowCoat: ["#ffe848", "#f8c828", "#ec8428", "#3c2818"],
  pinkCoat: ["#ffdce0", "#fcb0c0", "#ec7098", "#482038"],
  creamCoat: ["#fff4d0", "#f8d878", "#d09830", "#3c2818"],
  blueCoat: ["#dcecfc", "#9cb8ec", "#5470c8", "#1c2448"],
  // Its logo has no dark outline to part it from the sky.
  logo: ["#fffcf4", "#ffd820", "#2c48a8", "#141c50"],
  mascot: ["#ffffff", "#ffe030", "#f05038", "#40241c"],
  distant: ["#ffffff", "#ffe030", "#f4c820", "#f0b818"],
  nearing: ["#ffffff", "#f05038", "#fcd828", "#58341c"],
  sparks: ["#ffffff", "#ffffff", "#78d8ff", "#3078d0"],
  cloud: ["#ffffff", "#ffffff", "#dcecfc", "#b8d8f4"],
  wisp: ["#ffffff", "#e4f0fc", "#ffffff", "#ffffff"],
  wave: ["#ffffff", "#ffffff", "#a0e0fc", "#3490e4"],
  glint: ["#ffffff", "#ffffff", "#a8e0f8", "#ffffff"],
  banner: ["#ffffff", "#ffe030", "#f06830", "#1c2c70"],
  island: ["#ffffff", "#9ce0f8", "#55b8ff", "#288048"],
  sunset: ["#fff0c8", "#ffc838", "#f07850", "#402c48"],
};

export const pictures: Look["pictures"] = {
  ...red,
  materials: { ...red.materials, ...materials },
  paints: {
    ...red.paints,
    yellowCoat: fronts("Pikachu"),
    pinkCoat: fronts("Clefairy Clefable Jigglypuff Chansey"),
    creamCoat: fronts("Weedle Meowth Persian Ninetales"),
    blueCoat: fronts("NidoranF"),
    purple: [...red.paints!.purple, "JessieJamesPic"],
    logo: [...red.paints!.logo, "TitleBubble"],
    mascot: [...PIKACHU, ...WITH_GAPS],
    distant: frames("FilmFar", 3),
    nearing: frames("FilmNearer", 3),
    sparks: frames("FilmCheeks", 2),
    cloud: ["FilmCloud", "SurfSpray1", ...frames("SurfSplash", 2)],
    wisp: CLOUDS,
    wave: frames("SurfWave", MOST_WAVES),
    glint: ["SurfGlints"],
    banner: ["SurfTitle", "SurfStart1", "SurfGoal1", "SurfOhNo1"],
    island: ["SurfIsland"],
    sunset: ["SurfPostcard"],
  },
  opaque: [...red.opaque!, "SurfPostcard"],
  outlined: [...red.outlined!, ...PIKACHU, ...CLOUDS, "TitleBubble"],
  figures,
};
