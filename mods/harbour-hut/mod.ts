import { mod } from "voxelmon/mod";

export default mod({
  name: "harbour-hut",
  about: "A sailor's hut on the shore of Pallet Town, under sea-green roofs.",
  games: ["kanto"],

  theme: {
    places: [{
      maps: ["PALLET_TOWN"],
      materials: { roof: ["#b8f0e0", "#48b8a8", "#2c8c88", "#1c5460"] },
    }],
  },

  maps: ["HARBOUR_HUT", "PALLET_TOWN"],
  flags: ["GOT_SAILORS_GIFT"],
  state: { visits: 0 },
  texts: {
    HutChart: "A chart of the sea. CINNABAR is ringed in red.",
    HutSailor: "Ahoy, {player}! This washed up at my door. You have it!",
    HutGotGift: "{player} got a {string wNameBuffer}!{sound SFX_GET_ITEM_1}",
    HutNoRoom: "Your pack is full to the gunwales!",
    HutFarewell: "Fair winds!",
    HutRegular: "Back again? I'll put the kettle on.",
  },

  scripts: {
    HARBOUR_HUT: {
      talk: {
        *HutSailor(scene, usual) {
          if (scene.has("GOT_SAILORS_GIFT")) {
            return yield* scene.say(++scene.state.visits > 2 ? "HutRegular" : "HutFarewell");
          }
          yield* usual();
          yield* scene.give("WATER_STONE", {
            received: "HutGotGift",
            noRoom: "HutNoRoom",
            onReceipt: "GOT_SAILORS_GIFT",
          });
        },
      },
    },
  },
});
