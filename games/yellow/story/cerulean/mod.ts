/** Cerulean City, Melanie's Bulbasaur, Damian's Charmander, and Bill. */

import { rivalOnTheBridge, thief } from "../../../red-blue/story/cerulean/city.ts";
import { fromRed } from "../from-red.ts";
import { entrust } from "../gift-starter.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { pet, saysAtRandom } from "../small-talk.ts";
import { billsHouse, cape } from "./bill.ts";

/** Melanie trusts a player whose Pikachu is at least this happy. */
const WELL_KEPT = 147;
const GOT_CHARMANDER = "54F";

const city = mapScript("CERULEAN_CITY", {
  triggers: [fromRed(thief), fromRed(rivalOnTheBridge)(() => 3)],
  talk: {
    CeruleanCityCooltrainerF1Text: saysAtRandom(
      [100, "CeruleanCityCooltrainerF1Text.ElectrodeWithdrawText"],
      [80, "CeruleanCityCooltrainerF1Text.ElectrodePunchText"],
      [76, "CeruleanCityCooltrainerF1Text.ElectrodeUseSonicboomText"],
    ),
    CeruleanCityElectrodeText: saysAtRandom(
      [60, "CeruleanCityElectrodeText.IgnoredOrdersText"],
      [60, "CeruleanCityElectrodeText.TurnedAwayText"],
      [60, "CeruleanCityElectrodeText.IsLoafingAroundText"],
      [76, "CeruleanCityElectrodeText.TookASnoozeText"],
    ),
  },
});

const melaniesHouse = mapScript("CERULEAN_MELANIES_HOUSE", {
  talk: {
    *CeruleanMelanieHouseMelanieText(scene) {
      yield* scene.has("GOT_BULBASAUR_IN_CERULEAN")
        ? scene.say("CeruleanHouse1Text_1cfd9")
        : offerBulbasaur(scene);
      scene.dropText();
    },
    CeruleanMelanieHouseBulbasaurText: (scene, talk) =>
      pet(scene.role("bulbasaur").species)(scene, talk),
    CeruleanMelanieHouseOddishText: pet("ODDISH"),
    CeruleanMelanieHouseSandshrewText: pet("SANDSHREW"),
  },
});

function* offerBulbasaur(scene: Scene): Script {
  yield* scene.say("CeruleanHouse1Text_1cfc8");
  if (scene.partner.happiness < WELL_KEPT && !scene.hasPatch("freeBulbasaur")) return;
  const isTaken = yield* entrust(scene, "bulbasaur", {
    question: "CeruleanHouse1Text_1cfce",
    declined: "CeruleanHouse1Text_1cfdf",
    thanks: "CeruleanHouse1Text_1cfd3",
    onReceipt: "GOT_BULBASAUR_IN_CERULEAN",
  });
  if (isTaken) scene.toggle("CERULEAN_BULBASAUR", false);
}

const nuggetBridge = mapScript("ROUTE_24", {
  talk: {
    *Route24CooltrainerM4Text(scene) {
      if (scene.has(GOT_CHARMANDER)) return yield* scene.say("Route24Text_515ee");
      yield* entrust(scene, "charmander", {
        question: "Route24Text_515de",
        declined: "Route24Text_515e9",
        thanks: "Route24Text_515e3",
        onReceipt: GOT_CHARMANDER,
      });
    },
  },
});

export const cerulean = [city, melaniesHouse, nuggetBridge, cape, billsHouse];
