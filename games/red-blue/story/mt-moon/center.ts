import { giveRole } from "../gift.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";

const SALESMAN = "MtMoonPokecenterMagikarpSalesmanText";
const PRICE = 500;

export const mtMoonCenter = mapScript("MT_MOON_POKECENTER", {
  talk: {
    *[SALESMAN](scene) {
      if (scene.has("BOUGHT_MAGIKARP")) return yield* scene.say(`${SALESMAN}.NoRefundsText`);
      yield* scene.say(`${SALESMAN}.IGotADealText`);
      scene.showMoney();
      yield* sellMagikarp(scene);
      yield* scene.closeText();
      scene.hideMoney();
    },
  },
});

function* sellMagikarp(scene: Scene): Script {
  if (!(yield* scene.agrees())) return yield* scene.say(`${SALESMAN}.NoText`);
  if (scene.progress.money < PRICE) return yield* scene.say(`${SALESMAN}.NoMoneyText`);
  if (!(yield* giveRole(scene, "magikarp"))) return;
  scene.pay(PRICE);
  scene.showMoney();
  scene.set("BOUGHT_MAGIKARP");
}
