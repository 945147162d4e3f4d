import { addCoins, FULL_CASE_COINS, type Talk } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { saysUntil } from "../small-talk.ts";

const ROCKET = "GameCornerRocketText";

export const gameCorner = mapScript("GAME_CORNER", {
  doors: [{ at: [8, 2], shut: 0x2a, isOpen: (scene) => scene.has("FOUND_ROCKET_HIDEOUT") }],
  talk: {
    [ROCKET]: guardThePoster,
    GameCornerPosterText: pressTheSwitch,
    GameCornerClerk1Text: (scene) => scene.visitCashier(),
    GameCornerGymGuideText: saysUntil(
      "BEAT_ERIKA",
      "GameCornerGymGuideChampInMakingText",
      "GameCornerGymGuideTheyOfferRarePokemonText",
    ),
    GameCornerFishingGuruText: sparesCoins(10, {
      offer: "GameCornerFishingGuruText.WantToPlayText",
      received: "GameCornerFishingGuruText.Received10CoinsText",
      noRoom: "GameCornerFishingGuruText.DontNeedMyCoinsText",
      after: "GameCornerFishingGuruText.WinsComeAndGoText",
      onReceipt: "GOT_10_COINS",
      isBrisk: true,
    }),
    GameCornerClerk2Text: sparesCoins(20, {
      offer: "GameCornerClerk2Text.WantSomeCoinsText",
      received: "GameCornerClerk2Text.Received20CoinsText",
      noRoom: "GameCornerClerk2Text.YouHaveLotsOfCoinsText",
      after: "GameCornerClerk2Text.INeedMoreCoinsText",
      onReceipt: "GOT_20_COINS_2",
    }),
    GameCornerGentlemanText: sparesCoins(20, {
      offer: "GameCornerGentlemanText.ThrowingMeOffText",
      received: "GameCornerGentlemanText.Received20CoinsText",
      noRoom: "GameCornerGentlemanText.YouGotYourOwnCoinsText",
      after: "GameCornerGentlemanText.CloselyWatchTheReelsText",
      onReceipt: "GOT_20_COINS",
      // GLITCH: he gives to a case that is fuller still.
      isFull: (coins) => coins === FULL_CASE_COINS,
    }),
  },
});

interface Tip extends Record<"offer" | "received" | "noRoom" | "after", Names["text"]> {
  readonly onReceipt: Names["event"];
  /** The last text goes without a button. */
  readonly isBrisk?: boolean;
  isFull?(coins: number): boolean;
}

/** A gambler who gives coins once, to a player with a case that has room. */
function sparesCoins(count: number, tip: Tip): Talk<Names> {
  const { isFull = (coins) => coins >= FULL_CASE_COINS } = tip;
  return function* (scene) {
    if (scene.has(tip.onReceipt)) return yield* scene.say(tip.after);
    yield* scene.say(tip.offer);
    if (!scene.hasItem("COIN_CASE")) return yield* scene.say("GameCornerOopsForgotCoinCaseText");
    if (isFull(scene.progress.coins)) return yield* scene.say(tip.noRoom);
    addCoins(scene.progress, count);
    scene.set(tip.onReceipt);
    yield* scene.say(tip.received);
    if (tip.isBrisk) scene.dropText();
  };
}

function* guardThePoster(scene: Scene): Script {
  yield* scene.say("GameCornerRocketText.ImGuardingThisPosterText");
  yield* scene.fight(ROCKET, "GameCornerRocketText.BattleEndText");
  yield* scene.say("GameCornerRocketAfterBattleText");
  yield* scene.walkTo(ROCKET, 14, 5);
  yield* scene.blink(() => scene.toggle("GAME_CORNER_ROCKET", false));
}

function* pressTheSwitch(scene: Scene): Script {
  yield* scene.say("GameCornerPosterText.SwitchBehindPosterText");
  yield* scene.sound("SFX_SWITCH");
  scene.dropText();
  if (scene.has("FOUND_ROCKET_HIDEOUT")) return yield* scene.sound("SFX_GO_INSIDE");
  scene.set("FOUND_ROCKET_HIDEOUT");
  yield* scene.moveDoors();
}
