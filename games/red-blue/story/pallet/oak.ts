import type { Talk } from "../../../../guest/script/mod.ts";
import type { Scene, Script } from "../map-script.ts";
import type { CartridgeNames as Names } from "../names.ts";
import { RIVAL, STAGE } from "./lab-cast.ts";

const DOOR = [4, 11] as const;

/** `offer` is said until the player has a starter, and `advice` until they bring the parcel. */
interface Part extends Record<"offer" | "advice" | "rivalsGreeting", Names["text"]> {
  /** He rates a player with two species even before he has given them a Pokédex. */
  readonly ratesEarly?: boolean;
  /** Who takes the sleeper's place in Viridian City. */
  readonly oldMan: Names["toggle"];
  /** Sets the script indices, once the Pokédexes have been handed out. */
  finish(scene: Scene): void;
}

export const professor = (part: Part): Talk<Names> => (scene) => greet(scene, part);

export const talkToOak = professor({
  offer: "OaksLabOak1Text.WhichPokemonDoYouWantText",
  advice: "OaksLabOak1Text.RaiseYourYoungPokemonText",
  rivalsGreeting: "OaksLabRivalWhatDidYouCallMeForText",
  oldMan: "OLD_MAN",
  finish: (scene) => scene.stage = STAGE.done,
});

/** `OaksLabOak1Text`, from the latest news back to the earliest. */
function* greet(scene: Scene, part: Part): Script {
  const collecting = (part.ratesEarly || scene.has("GOT_POKEDEX")) && scene.speciesOwned >= 2;
  if (collecting || scene.has("PALLET_AFTER_GETTING_POKEBALLS")) {
    yield* scene.say("OaksLabOak1Text.HowIsYourPokedexComingText");
    return yield* scene.ratePokedex();
  }
  const beatRival = scene.has("BEAT_ROUTE22_RIVAL_1ST_BATTLE");
  if (scene.hasItem("POKE_BALL") || (beatRival && scene.has("GOT_POKEBALLS_FROM_OAK"))) {
    return yield* scene.say("OaksLabOak1Text.ComeSeeMeSometimesText");
  }
  if (beatRival) {
    // GLITCH: the balls count as given even if the bag has no room for them.
    scene.set("GOT_POKEBALLS_FROM_OAK");
    scene.addItem("POKE_BALL", 5);
    return yield* scene.say("OaksLabOak1Text.GivePokeballsText");
  }
  if (scene.has("GOT_POKEDEX")) {
    return yield* scene.say("OaksLabOak1Text.PokemonAroundTheWorldText");
  }
  if (scene.has("BATTLED_RIVAL_IN_OAKS_LAB")) {
    if (scene.take("OAKS_PARCEL")) return yield* handOutPokedexes(scene, part);
    return yield* scene.say(part.advice);
  }
  yield* scene.say(
    scene.progress.playerStarter ? "OaksLabOak1Text.YourPokemonCanFightText" : part.offer,
  );
}

function* handOutPokedexes(scene: Scene, part: Part): Script {
  yield* scene.converse("OaksLabOak1Text.DeliverParcelText");
  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.converse("OaksLabRivalGrampsText");
  // The cartridge starts him just off its screen. The diorama shows the whole room.
  scene.place(RIVAL, DOOR);
  scene.toggle("OAKS_LAB_RIVAL", true);
  yield* scene.walk(RIVAL, ["up 8"]);
  scene.resumeMapSong();
  yield* scene.converse(
    part.rivalsGreeting,
    "OaksLabOakIHaveARequestText",
    "OaksLabOakMyInventionPokedexText",
    "OaksLabOakGotPokedexText",
  );
  scene.toggle("POKEDEX_1", false);
  scene.toggle("POKEDEX_2", false);
  yield* scene.converse("OaksLabOakThatWasMyDreamText");
  scene.face(RIVAL, "right");
  yield* scene.converse("OaksLabRivalLeaveItAllToMeText");
  scene.set("GOT_POKEDEX");
  scene.set("OAK_GOT_PARCEL");
  scene.toggle("LYING_OLD_MAN", false);
  scene.toggle(part.oldMan, true);

  scene.speaker.playSong("MUSIC_MEET_RIVAL_ALTERNATE_START");
  yield* scene.walk(RIVAL, ["down 8"]);
  scene.toggle("OAKS_LAB_RIVAL", false);
  scene.resumeMapSong();
  scene.set("1ST_ROUTE22_RIVAL_BATTLE");
  scene.set("2ND_ROUTE22_RIVAL_BATTLE", false);
  scene.set("ROUTE22_RIVAL_WANTS_BATTLE");
  scene.toggle("ROUTE_22_RIVAL_1", true);
  part.finish(scene);
}
