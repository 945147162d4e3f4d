import type { Talk } from "../../../../guest/script/mod.ts";
import { fishingGuru } from "../fishing-guru.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { oaksAide } from "../oaks-aide.ts";
import { binoculars, pet, saysUntil } from "../small-talk.ts";
import { trader } from "../trader.ts";

const CHAIRMAN = "PokemonFanClubChairmanText";

export const fanClub = mapScript("POKEMON_FAN_CLUB", {
  talk: {
    [CHAIRMAN]: (scene) =>
      scene.has("GOT_BIKE_VOUCHER") || scene.hasItem("BICYCLE") || scene.hasItem("BIKE_VOUCHER")
        ? scene.say(`${CHAIRMAN}.FinalText`)
        : tellOfRapidash(scene),
    PokemonFanClubPikachuFanText: fan({
      boast: "PokemonFanClubPikachuFanText.NormalText",
      retort: "PokemonFanClubPikachuFanText.BetterText",
      piqued: "PIKACHU_FAN_BOAST",
      piques: "SEEL_FAN_BOAST",
    }),
    PokemonFanClubSeelFanText: fan({
      boast: "PokemonFanClubSeelFanText.NormalText",
      retort: "PokemonFanClubSeelFanText.BetterText",
      piqued: "SEEL_FAN_BOAST",
      piques: "PIKACHU_FAN_BOAST",
    }),
    PokemonFanClubPikachuText: pet("PIKACHU"),
    PokemonFanClubSeelText: pet("SEEL"),
  },
});

export function* tellOfRapidash(scene: Scene): Script {
  if (!(yield* scene.ask(`${CHAIRMAN}.IntroText`))) {
    return yield* scene.say(`${CHAIRMAN}.NoStoryText`);
  }
  yield* scene.say(`${CHAIRMAN}.StoryText`);
  yield* scene.give("BIKE_VOUCHER", {
    received: `${CHAIRMAN}.BikeVoucherText`,
    noRoom: `${CHAIRMAN}.BagFullText`,
    onReceipt: "GOT_BIKE_VOUCHER",
  });
}

type Fan = Record<"boast" | "retort", Names["text"]> & Record<"piqued" | "piques", Names["event"]>;

/** Each fan's boast piques the other, who answers it once. */
export function fan({ boast, retort, piqued, piques }: Fan): Talk<Names> {
  return (scene) => {
    const isPiqued = scene.has(piqued);
    if (isPiqued) scene.set(piqued, false);
    else scene.set(piques);
    return scene.say(isPiqued ? retort : boast);
  };
}

export const pidgeyHouse = mapScript("VERMILION_PIDGEY_HOUSE", {
  talk: { VermilionPidgeyHousePidgeyText: pet("PIDGEY") },
});

const GURU = "VermilionOldRodHouseFishingGuruText";

export const rodHouse = mapScript("VERMILION_OLD_ROD_HOUSE", {
  talk: {
    [GURU]: fishingGuru("OLD_ROD", {
      question: `${GURU}.DoYouLikeToFishText`,
      declined: `${GURU}.ThatsSoDisappointingText`,
      received: `${GURU}.TakeThisText`,
      noRoom: `${GURU}.NoRoomText`,
      after: `${GURU}.HowAreTheFishBitingText`,
    }),
  },
});

export const tradeHouse = mapScript("VERMILION_TRADE_HOUSE", {
  talk: { VermilionTradeHouseLittleGirlText: trader("DUX") },
});

export const lookout = mapScript("ROUTE_11_GATE_2F", {
  talk: {
    Route11Gate2FYoungsterText: trader("TERRY"),
    Route11Gate2FOaksAideText: oaksAide({
      speciesNeeded: 30,
      item: "ITEMFINDER",
      onReceipt: "GOT_ITEMFINDER",
      explanation: "Route11Gate2FOaksAideText.ItemfinderDescriptionText",
    }),
    Route11Gate2FLeftBinocularsText: binoculars(saysUntil(
      "BEAT_ROUTE12_SNORLAX",
      "Route11Gate2FLeftBinocularsText.SnorlaxText",
      "Route11Gate2FLeftBinocularsText.NoSnorlaxText",
    )),
    Route11Gate2FRightBinocularsText: binoculars("Route11Gate2FRightBinocularsText.Text"),
  },
});
