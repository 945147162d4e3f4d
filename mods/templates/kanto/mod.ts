import { mod } from "voxelmon/mod";

export default mod({
  name: "my-mod",
  about: "Autumn trees, and a present from Mom.",
  games: ["kanto"],

  theme: {
    tilesets: {
      OVERWORLD: { materials: { leaves: ["#ffd878", "#f09838", "#c86028", "#783820"] } },
    },
  },
  encounters: { ROUTE_1: { grass: { also: [{ species: "PIKACHU", level: 4 }] } } },

  flags: ["GOT_PACKED_LUNCH"],
  texts: {
    MomPacksLunch: "Wait! Take this for the road.",
    GotPackedLunch: "{player} got {string wNameBuffer}!{sound SFX_GET_ITEM_1}",
  },
  scripts: {
    REDS_HOUSE_1F: {
      talk: {
        *RedsHouse1FMomText(scene, usual) {
          yield* usual();
          if (scene.has("GOT_PACKED_LUNCH")) return;
          yield* scene.say("MomPacksLunch");
          yield* scene.give("LEMONADE", {
            received: "GotPackedLunch",
            onReceipt: "GOT_PACKED_LUNCH",
          });
        },
      },
    },
  },
});
