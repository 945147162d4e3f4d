/** The screens that only Yellow has. A scene plays one with `scene.showScreen`. */

import type { PackScreens } from "../../../guest/script/screen-kit.ts";
import { pikachuFilm } from "./film.ts";
import { tryPrinter } from "./printer.ts";
import { pikachuTitle } from "./title.ts";

export { tryPrinter };
export { showHighScore } from "./surfing/high-score.ts";
export { playSurfingGame } from "./surfing/mod.ts";

export const screens: PackScreens = { film: pikachuFilm, title: pikachuTitle, print: tryPrinter };
