import { givesOnce } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";

/** What the girl on the roof gives for each drink. */
const SWAPS = {
  FRESH_WATER: {
    tm: "TM_ICE_BEAM",
    onReceipt: "GOT_TM13",
    thanks: "CeladonMartRoofLittleGirlYayFreshWaterText",
    received: "CeladonMartRoofLittleGirlReceivedTM13Text",
  },
  SODA_POP: {
    tm: "TM_ROCK_SLIDE",
    onReceipt: "GOT_TM48",
    thanks: "CeladonMartRoofLittleGirlYaySodaPopText",
    received: "CeladonMartRoofLittleGirlReceivedTM48Text",
  },
  LEMONADE: {
    tm: "TM_TRI_ATTACK",
    onReceipt: "GOT_TM49",
    thanks: "CeladonMartRoofLittleGirlYayLemonadeText",
    received: "CeladonMartRoofLittleGirlReceivedTM49Text",
  },
} as const;
const DRINKS = Object.keys(SWAPS) as (keyof typeof SWAPS)[];

const gameShop = mapScript("CELADON_MART_3F", {
  talk: {
    CeladonMart3FClerkText: givesOnce("TM_COUNTER", {
      offer: "CeladonMart3FClerkText.TM18PreReceiveText",
      received: "CeladonMart3FClerkText.ReceivedTM18Text",
      noRoom: "CeladonMart3FClerkText.TM18NoRoomText",
      after: "CeladonMart3FClerkText.TM18ExplanationText",
      onReceipt: "GOT_TM18",
    }),
  },
});

const roof = mapScript("CELADON_MART_ROOF", {
  talk: { CeladonMartRoofLittleGirlText: thirstyGirl },
});

function* thirstyGirl(scene: Scene): Script {
  const carried = DRINKS.filter((drink) => scene.hasItem(drink));
  if (carried.length === 0) return yield* scene.say("CeladonMartRoofLittleGirlText.ImThirstyText");
  if (!(yield* scene.ask("CeladonMartRoofLittleGirlText.GiveHerADrinkText"))) {
    return scene.dropText();
  }
  yield* scene.say("CeladonMartRoofLittleGirlGiveHerWhichDrinkText");
  const drink = yield* scene.choose(carried);
  if (drink) {
    const swap = SWAPS[drink];
    if (scene.has(swap.onReceipt)) yield* scene.say("CeladonMartRoofLittleGirlImNotThirstyText");
    else {
      yield* scene.say(swap.thanks);
      // GLITCH: she drinks it even if the bag then has no room for her gift.
      scene.take(drink);
      yield* scene.give(swap.tm, { ...swap, noRoom: "CeladonMartRoofLittleGirlNoRoomText" });
    }
  }
  scene.dropText();
}

export const store = [gameShop, roof];
