import { gameCorner } from "./game-corner.ts";
import { hideout } from "./hideout.ts";
import { mansion } from "./mansion.ts";

export const celadon = [gameCorner, hideout, ...mansion];
