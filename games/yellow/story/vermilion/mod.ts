/** Officer Jenny's Squirtle, the Fan Club, the rival aboard ship, and the gym's bins. */

import { searchBin } from "../../../red-blue/story/vermilion/bins.ts";
import { rivalAboard } from "../../../red-blue/story/vermilion/ss-anne.ts";
import { fromRed, inRed } from "../from-red.ts";
import { entrust } from "../gift-starter.ts";
import { mapScript } from "../map-script.ts";
import { secondSwitches } from "./bins.ts";
import { fanClub, leaveWithVoucher } from "./fan-club.ts";

const city = mapScript("VERMILION_CITY", {
  enter(scene) {
    inRed("VERMILION_CITY").enter!(scene);
    leaveWithVoucher(scene);
  },
  talk: {
    *VermilionCityOfficerJennyText(scene) {
      const onReceipt = "GOT_SQUIRTLE_FROM_OFFICER_JENNY";
      if (scene.has(onReceipt)) return yield* scene.say("OfficerJennyText5");
      if (!scene.hasBadge("thunder")) return yield* scene.say("OfficerJennyText1");
      yield* entrust(scene, "squirtle", {
        question: "OfficerJennyText2",
        declined: "OfficerJennyText4",
        thanks: "OfficerJennyText3",
        onReceipt,
      });
    },
  },
});

const corridor = mapScript("SS_ANNE_2F", { triggers: [fromRed(rivalAboard)(() => 1)] });

const gym = mapScript("VERMILION_GYM", {
  hidden: {
    GymTrashScript: (scene, { argument }) =>
      fromRed(searchBin)(scene, argument, { bins: 2, hide: secondSwitches }),
  },
});

export const vermilion = [city, fanClub, corridor, gym];
