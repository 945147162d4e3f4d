/** The great city: its store, its Game Corner and what lies beneath, and the Rainbow Badge. */

import { celadonCity, diner } from "./city.ts";
import { gameCorner } from "./game-corner.ts";
import { celadonGym } from "./gym.ts";
import { hideout } from "./hideout.ts";
import { mansion } from "./mansion.ts";
import { store } from "./store.ts";

export const celadon = [
  celadonCity,
  diner,
  gameCorner,
  celadonGym,
  ...hideout,
  ...mansion,
  ...store,
];
