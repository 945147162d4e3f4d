/** Red's cashier and gamblers, under other labels. */

import { sparesCoins, TIPS } from "../../../red-blue/story/celadon/game-corner.ts";
import { fromRed } from "../from-red.ts";
import { mapScript } from "../map-script.ts";

export const gameCorner = mapScript("GAME_CORNER", {
  talk: {
    GameCornerClerkText: (scene) =>
      scene.visitCashier({
        offer: "GameCornerClerkText.DoYouNeedSomeGameCoins",
        declined: "GameCornerClerkText.PleaseComePlaySometime",
        noCase: "GameCornerClerkText.DontHaveCoinCase",
        noRoom: "GameCornerClerkText.CoinCaseIsFull",
        noMoney: "GameCornerClerkText.CantAffordTheCoins",
        thanks: "GameCornerClerkText.ThanksHereAre50Coins",
      }),
    GameCornerFishingGuru1Text: fromRed(sparesCoins)(fromRed(TIPS.west), {
      offer: "GameCornerFishingGuru1Text.WantToPlayText",
      received: "GameCornerFishingGuru1Text.Received10CoinsText",
      noRoom: "GameCornerFishingGuru1Text.DontNeedMyCoinsText",
      after: "GameCornerFishingGuru1Text.WinsComeAndGoText",
    }),
    GameCornerMiddleAgedMan2Text: fromRed(sparesCoins)(fromRed(TIPS.middle), {
      offer: "GameCornerMiddleAgedMan2Text.WantSomeCoinsText",
      received: "GameCornerMiddleAgedMan2Text.Received20CoinsText",
      noRoom: "GameCornerMiddleAgedMan2Text.YouHaveLotsOfCoinsText",
      after: "GameCornerMiddleAgedMan2Text.INeedMoreCoinsText",
    }),
    GameCornerFishingGuru2Text: fromRed(sparesCoins)(fromRed(TIPS.east), {
      offer: "GameCornerFishingGuru2Text.ThrowingMeOffText",
      received: "GameCornerFishingGuru2Text.Received20CoinsText",
      noRoom: "GameCornerFishingGuru2Text.YouGotYourOwnCoinsText",
      after: "GameCornerFishingGuru2Text.CloselyWatchTheReelsText",
    }),
  },
});
