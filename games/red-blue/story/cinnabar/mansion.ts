/** Every statue of the Mansion throws the same switch, which opens some doors and shuts the rest. */

import type { Door } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { SHUTTERS } from "../shutters.ts";

const door =
  (openWhenOn: boolean) => (at: Door["at"], side: keyof typeof SHUTTERS): Door<Names> => ({
    at,
    ...SHUTTERS[side],
    isOpen: (scene) => scene.has("MANSION_SWITCH_ON") === openWhenOn,
  });
const [opens, shuts] = [door(true), door(false)];

function statue(question: Names["text"], pressed: Names["text"], notPressed: Names["text"]) {
  return function* (scene: Scene): Script {
    if (scene.facing !== "up") return;
    if (!(yield* scene.ask(question))) return yield* scene.say(notPressed);
    yield* scene.say(pressed);
    scene.dropText();
    scene.set("MANSION_SWITCH_ON", !scene.has("MANSION_SWITCH_ON"));
    yield* scene.moveDoors();
  };
}

const hallStatue = statue(
  "PokemonMansion1FSwitchText.Text",
  "PokemonMansion1FSwitchText.PressedText",
  "PokemonMansion1FSwitchText.NotPressedText",
);
const otherStatue = statue(
  "PokemonMansion2FSwitchText.Text",
  "PokemonMansion2FSwitchText.PressedText",
  "PokemonMansion2FSwitchText.NotPressed",
);

export const mansion = [
  mapScript("POKEMON_MANSION_1F", {
    doors: [
      shuts([12, 6], "south"),
      opens([8, 3], "south"),
      opens([10, 8], "south"),
      opens([13, 13], "south"),
    ],
    hidden: { Mansion1Script_Switches: hallStatue },
  }),
  mapScript("POKEMON_MANSION_2F", {
    doors: [shuts([4, 2], "east"), opens([9, 4], "north"), opens([3, 11], "east")],
    hidden: { Mansion2Script_Switches: otherStatue },
  }),
  mapScript("POKEMON_MANSION_3F", {
    doors: [shuts([7, 2], "east"), opens([7, 5], "east")],
    hidden: { Mansion3Script_Switches: otherStatue },
  }),
  mapScript("POKEMON_MANSION_B1F", {
    doors: [
      shuts([13, 8], "south"),
      shuts([6, 11], "east"),
      opens([4, 3], "east"),
      opens([8, 8], "north"),
    ],
    hidden: { Mansion4Script_Switches: otherStatue },
  }),
];
