/** The Safari Zone, its warden, and the Soul Badge. */

import { fuchsiaCity } from "./city.ts";
import { fuchsiaGym } from "./gym.ts";
import { goodRodHouse, secretHouse, wardensHouse } from "./houses.ts";
import { safariGate } from "./safari-gate.ts";

export const fuchsia = [
  fuchsiaCity,
  fuchsiaGym,
  goodRodHouse,
  wardensHouse,
  safariGate,
  secretHouse,
];
