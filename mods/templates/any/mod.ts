import { mod } from "voxelmon/mod";

export default mod({
  name: "my-mod",
  about: "Golden light, and cheaper Potions.",
  // For Red, Blue and Yellow, add `games: ["kanto"]`. The editor then knows their names.

  theme: { light: { moods: [{ day: "#ffe4b0" }] } },
  items: { POTION: { price: 100 } },
});
