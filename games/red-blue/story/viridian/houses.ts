import { mapScript, type Scene, type Script } from "../map-script.ts";

const MART_STAGE = { start: 0, done: 2 };

export const viridianMart = mapScript("VIRIDIAN_MART", {
  hasLaterTexts: (scene) => scene.has("OAK_GOT_PARCEL"),
  triggers: [{ when: (scene) => scene.stage === MART_STAGE.start, play: clerkHandsOverTheParcel }],
});

function* clerkHandsOverTheParcel(scene: Scene): Script {
  yield* scene.say("ViridianMartClerkYouCameFromPalletTownText");
  yield* scene.walkTo("player", 2, 5);
  scene.face("player", "left");
  yield* scene.say("ViridianMartClerkParcelQuestText");
  scene.addItem("OAKS_PARCEL");
  scene.set("GOT_OAKS_PARCEL");
  scene.stage = MART_STAGE.done;
}

export const nicknameHouse = mapScript("VIRIDIAN_NICKNAME_HOUSE", {
  talk: {
    *ViridianNicknameHouseSpearowText(scene) {
      yield* scene.say("ViridianNicknameHouseSpearowText.Text");
      yield* scene.cry("SPEAROW");
    },
  },
});
