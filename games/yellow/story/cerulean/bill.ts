import { giveTheTicket } from "../../../red-blue/story/cerulean/bill.ts";
import { fromRed, inRed } from "../from-red.ts";
import { mapScript } from "../map-script.ts";

const STAGE = { outside: 0, waiting: 1, inTheMachine: 4, helped: 9 };
const CREATURE = "BillsHouseBillPokemonText";
const BILL = "BillsHouseBillSSTicketText";

const red = inRed("BILLS_HOUSE");

export const cape = mapScript("ROUTE_25", {
  enter(scene) {
    inRed("ROUTE_25").enter!(scene);
    scene.progress.partner.isVisiting = false;
    scene.setStageOf("BILLS_HOUSE", STAGE.outside);
  },
});

export const billsHouse = mapScript("BILLS_HOUSE", {
  enter(scene) {
    const { partner } = scene.progress;
    if (!partner.isVisiting) scene.stage = scene.has("MET_BILL_2") ? STAGE.helped : STAGE.waiting;
    partner.isVisiting = true;
  },
  talk: {
    *[CREATURE](scene, talk) {
      yield* red.talk![CREATURE]!(scene, talk);
      scene.stage = STAGE.inTheMachine;
    },
  },
  hidden: {
    /** Once he is out, the player goes over to him unasked. */
    *BillsHousePC(scene, event) {
      const wasOut = scene.has("MET_BILL_2");
      yield* red.hidden!.BillsHousePC(scene, event) ?? [];
      if (wasOut || !scene.has("MET_BILL_2")) return;
      yield* scene.walk("player", ["right 3"]);
      scene.meet(BILL);
      yield* fromRed(giveTheTicket)(scene);
      scene.stage = STAGE.helped;
    },
  },
});
