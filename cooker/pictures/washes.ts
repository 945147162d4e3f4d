import type { Ramp } from "../../schema/look/mod.ts";
import type { Wash } from "../../schema/pictures.ts";

const flat = (colour: string): Ramp => [colour, colour, colour, colour];

/** Effects are mostly drawn in the darkest shade, so that one keeps its hue. */
export const WASH_RAMPS: Record<Wash, Ramp> = {
  own: ["#fcf8f0", "#c4c8d8", "#7c84a4", "#282438"],
  white: flat("#ffffff"),
  black: flat("#282438"),
  plain: ["#ffffff", "#fffce8", "#ffd878", "#584868"],
  flame: ["#fffcd8", "#ffe060", "#ff9020", "#d02818"],
  water: ["#f0fcff", "#c0ecff", "#58b0f8", "#1c58c8"],
  leaf: ["#f4ffd8", "#d8f880", "#70d040", "#145c30"],
  spark: ["#ffffff", "#fffcd0", "#fff040", "#e8a000"],
  frost: ["#ffffff", "#f0ffff", "#a0e8f8", "#3890c8"],
  mind: ["#fff4fc", "#ffd8f4", "#ff88d0", "#b82890"],
  venom: ["#f8e8ff", "#e8c0ff", "#b868e0", "#602890"],
  earth: ["#fff4dc", "#f0d8a0", "#c08c50", "#583420"],
  shadow: ["#e8e0ff", "#c0b0f0", "#7860c0", "#281858"],
  redBall: ["#ffffff", "#fffcf4", "#e84038", "#282438"],
  blueBall: ["#ffffff", "#fffcf4", "#3c78e0", "#282438"],
  gold: ["#ffffff", "#fff8e0", "#f8c820", "#303038"],
};
