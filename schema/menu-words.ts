/**
 * The cartridge's words that have no label of their own: they are a part of a longer string, or its
 * code spells them a letter at a time. A word's position is the id of its record.
 */
export const MENU_WORDS = [
  ...["yes", "no", "cancel"],
  // The battle's menus. `ball` is followed by how many are left, and `flee` is the Safari Zone's `run`.
  ...["fight", "party", "item", "run", "ball", "bait", "rock", "flee", "switch", "stats"],
  // As a battle's texts name them.
  ...["attack", "defense", "speed", "special", "accuracy", "evasion"],
  ...["fainted", "poison", "burn", "freeze", "paralysis", "sleep"],
  // `enemy` goes with a foe's name. The `teacher` gives the lesson in catching.
  ...["enemy", "ghost", "teacher"],
] as const;
export type MenuWord = typeof MENU_WORDS[number];
