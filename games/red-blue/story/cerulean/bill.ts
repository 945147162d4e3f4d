import { delay, mapScript, type Scene, type Script } from "../map-script.ts";
import { moveTheOfficer } from "./city.ts";

const STAGE = { idle: 0, inTheMachine: 3 };
const CREATURE = "BillsHouseBillPokemonText";
const BILL = "BillsHouseBillSSTicketText";

/** Each sound of the cell separator, after a pause of so many ticks. */
const SEPARATION = [
  [16, "SFX_SWITCH"],
  [92, "SFX_TINK"],
  [80, "SFX_SHRINK"],
  [48, "SFX_TINK"],
  [32, "SFX_GET_ITEM_1"],
] as const;
const FAVOURITES = ["EEVEE", "FLAREON", "JOLTEON", "VAPOREON"] as const;

/** Bill's house is rearranged while the player is outside it. */
export const cape = mapScript("ROUTE_25", {
  enter(scene) {
    if (scene.has("LEFT_BILLS_HOUSE_AFTER_HELPING")) return;
    if (!scene.has("MET_BILL_2")) {
      scene.set("BILL_SAID_USE_CELL_SEPARATOR", false);
      scene.toggle("BILL_POKEMON", true);
    } else if (scene.has("GOT_SS_TICKET")) {
      scene.set("LEFT_BILLS_HOUSE_AFTER_HELPING");
      scene.toggle("NUGGET_BRIDGE_GUY", false);
      scene.toggle("BILL_1", false);
      scene.toggle("BILL_2", true);
    }
  },
});

export const billsHouse = mapScript("BILLS_HOUSE", {
  talk: { [CREATURE]: askForHelp, [BILL]: giveTheTicket },
  hidden: {
    *BillsHousePC(scene) {
      if (scene.facing !== "up") return;
      if (scene.has("LEFT_BILLS_HOUSE_AFTER_HELPING")) return yield* browseFavourites(scene);
      const isReady = scene.has("BILL_SAID_USE_CELL_SEPARATOR") &&
        !scene.has("USED_CELL_SEPARATOR_ON_BILL");
      yield* isReady ? separate(scene) : scene.say("BillsHouseMonitorText");
    },
  },
});

function* askForHelp(scene: Scene): Script {
  if (!(yield* scene.ask(`${CREATURE}.ImNotAPokemonText`))) {
    yield* scene.say(`${CREATURE}.NoYouGottaHelpText`);
  }
  yield* scene.say(`${CREATURE}.UseSeparationSystemText`);
  yield* scene.walk(CREATURE, scene.facing === "down" ? ["right", "up 2", "left", "up"] : ["up 3"]);
  scene.toggle("BILL_POKEMON", false);
  scene.set("BILL_SAID_USE_CELL_SEPARATOR");
  scene.stage = STAGE.inTheMachine;
}

function* separate(scene: Scene): Script {
  yield* scene.say("BillsHouseInitiatedText");
  scene.speaker.stop();
  scene.dropText();
  for (const [ticks, effect] of SEPARATION) {
    yield* delay(ticks);
    yield* scene.sound(effect);
  }
  scene.resumeMapSong();
  scene.set("USED_CELL_SEPARATOR_ON_BILL");

  scene.place(BILL, [1, 2]);
  scene.toggle("BILL_1", true);
  yield* delay(8);
  yield* scene.walk(BILL, ["down", "right 3", "down"]);
  scene.set("MET_BILL");
  scene.set("MET_BILL_2");
  scene.stage = STAGE.idle;
}

export function* giveTheTicket(scene: Scene): Script {
  if (!scene.has("GOT_SS_TICKET")) {
    yield* scene.say(`${BILL}.ThankYouText`);
    const given = yield* scene.give("S_S_TICKET", {
      received: `${BILL}.SSTicketReceivedText`,
      noRoom: `${BILL}.SSTicketNoRoomText`,
      onReceipt: "GOT_SS_TICKET",
    });
    if (!given) return;
    moveTheOfficer(scene);
  }
  yield* scene.say(`${BILL}.WhyDontYouGoInsteadOfMeText`);
}

function* browseFavourites(scene: Scene): Script {
  yield* scene.say("BillsHousePokemonListText1");
  for (let start: number | undefined = 0;;) {
    start = yield* scene.pick("BillsHousePokemonListText2", {
      lines: "BillsMonListText",
      start,
    });
    scene.dropText();
    if (start === undefined || start === FAVOURITES.length) return;
    yield* scene.showDexEntry(FAVOURITES[start]);
  }
}
