import { fishingGuru } from "../fishing-guru.ts";
import { mapScript, type Scene, type Script } from "../map-script.ts";
import { oaksAide } from "../oaks-aide.ts";
import { binoculars, pet, saysUntil } from "../small-talk.ts";
import { trader } from "../trader.ts";

const CHAIRMAN = "PokemonFanClubChairmanText";
const PIKACHU_FAN = { label: "PokemonFanClubPikachuFanText", piqued: "PIKACHU_FAN_BOAST" } as const;
const SEEL_FAN = { label: "PokemonFanClubSeelFanText", piqued: "SEEL_FAN_BOAST" } as const;
type Fan = typeof PIKACHU_FAN | typeof SEEL_FAN;

export const fanClub = mapScript("POKEMON_FAN_CLUB", {
  talk: {
    *[CHAIRMAN](scene) {
      if (
        scene.has("GOT_BIKE_VOUCHER") || scene.hasItem("BICYCLE") || scene.hasItem("BIKE_VOUCHER")
      ) {
        return yield* scene.say(`${CHAIRMAN}.FinalText`);
      }
      if (!(yield* scene.ask(`${CHAIRMAN}.IntroText`))) {
        return yield* scene.say(`${CHAIRMAN}.NoStoryText`);
      }
      yield* scene.say(`${CHAIRMAN}.StoryText`);
      yield* scene.give("BIKE_VOUCHER", {
        received: `${CHAIRMAN}.BikeVoucherText`,
        noRoom: `${CHAIRMAN}.BagFullText`,
        onReceipt: "GOT_BIKE_VOUCHER",
      });
    },
    [PIKACHU_FAN.label]: (scene) => boast(scene, PIKACHU_FAN, SEEL_FAN),
    [SEEL_FAN.label]: (scene) => boast(scene, SEEL_FAN, PIKACHU_FAN),
    PokemonFanClubPikachuText: pet("PIKACHU"),
    PokemonFanClubSeelText: pet("SEEL"),
  },
});

/** Each fan's boast piques the other, who answers it once. */
function boast(scene: Scene, { label, piqued }: Fan, other: Fan): Script {
  const isPiqued = scene.has(piqued);
  if (isPiqued) scene.set(piqued, false);
  else scene.set(other.piqued);
  return scene.say(isPiqued ? `${label}.BetterText` : `${label}.NormalText`);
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
