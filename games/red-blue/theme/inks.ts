import type { Look, Ramp } from "../../../schema/look/mod.ts";

const ink = (light: string, dark: string): Ramp => ["#fcf8f0", light, dark, "#282438"];

export const inks: Look["inks"] = {
  plain: ink("#b0c4e4", "#6480b8"),
  green: ink("#a8dc78", "#38a848"),
  yellow: ink("#ffe480", "#e8a820"),
  red: ink("#ffa890", "#e04038"),
  blue: ink("#9cd4f0", "#3878d0"),
  purple: ink("#d8b0e8", "#9058b8"),
  brown: ink("#dcb484", "#986440"),
  grey: ink("#ccccd4", "#848494"),
};
