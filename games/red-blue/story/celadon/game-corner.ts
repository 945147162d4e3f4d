import { addCoins, FULL_CASE_COINS, type Talk } from "../../../../guest/script/mod.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { saysUntil } from "../small-talk.ts";

const ROCKET = "GameCornerRocketText";

interface Tip {
  readonly count: number;
  readonly onReceipt: Names["event"];
  /** The last text goes without a button. */
  readonly isBrisk?: boolean;
  isFull?(coins: number): boolean;
}

/** By where each gambler sits. */
export const TIPS: Record<"west" | "middle" | "east", Tip> = {
  west: { count: 10, onReceipt: "GOT_10_COINS", isBrisk: true },
  middle: { count: 20, onReceipt: "GOT_20_COINS_2" },
  // GLITCH: he gives to a case that is fuller still.
  east: { count: 20, onReceipt: "GOT_20_COINS", isFull: (coins) => coins === FULL_CASE_COINS },
};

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
    GameCornerFishingGuruText: sparesCoins(TIPS.west, {
      offer: "GameCornerFishingGuruText.WantToPlayText",
      received: "GameCornerFishingGuruText.Received10CoinsText",
      noRoom: "GameCornerFishingGuruText.DontNeedMyCoinsText",
      after: "GameCornerFishingGuruText.WinsComeAndGoText",
    }),
    GameCornerClerk2Text: sparesCoins(TIPS.middle, {
      offer: "GameCornerClerk2Text.WantSomeCoinsText",
      received: "GameCornerClerk2Text.Received20CoinsText",
      noRoom: "GameCornerClerk2Text.YouHaveLotsOfCoinsText",
      after: "GameCornerClerk2Text.INeedMoreCoinsText",
    }),
    GameCornerGentlemanText: sparesCoins(TIPS.east, {
      offer: "GameCornerGentlemanText.ThrowingMeOffText",
      received: "GameCornerGentlemanText.Received20CoinsText",
      noRoom: "GameCornerGentlemanText.YouGotYourOwnCoinsText",
      after: "GameCornerGentlemanText.CloselyWatchTheReelsText",
    }),
  },
});

type Lines = Record<"offer" | "received" | "noRoom" | "after", Names["text"]>;

/** A gambler who gives coins once, to a player with a case that has room. */
export function sparesCoins(tip: Tip, lines: Lines): Talk<Names> {
  const { isFull = (coins) => coins >= FULL_CASE_COINS } = tip;
  return function* (scene) {
    if (scene.has(tip.onReceipt)) return yield* scene.say(lines.after);
    yield* scene.say(lines.offer);
    if (!scene.hasItem("COIN_CASE")) return yield* scene.say("GameCornerOopsForgotCoinCaseText");
    if (isFull(scene.progress.coins)) return yield* scene.say(lines.noRoom);
    addCoins(scene.progress, tip.count);
    scene.set(tip.onReceipt);
    yield* scene.say(lines.received);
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
