import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

export const FilmRecord = layout(struct("The opening film's tables.", {}), {
  steps: struct("A part of one of the leaps, from 1.", { leap: "u8", east: "i8", south: "i8" }),
  stars: struct("A star that falls in one of the waves, from 0.", { wave: "u8", x: "u8" }),
});
export type FilmRecord = Decoded<typeof FilmRecord>;
