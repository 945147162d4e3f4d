/** What later releases mend or change in the rules of the first. Append only. */
export const FIXES = [
  /** `DisplayPlayerBlackedOutText`: blacking out ends a game in the Safari Zone. */
  "safariBlackout",
  /** `TryDoWildEncounter`: whoever surfs meets what lives in the water, even along a shore. */
  "shoreEncounters",
  /** `TryDoWildEncounter`: one tile of a cell decides both whether and what is met. */
  "oneEncounterTile",
  /** `TrainerAI`: no trainer acts in mid-move, and three leaders and Lorelei think otherwise. */
  "revisedTactics",
  /** `FreezeBurnParalyzeEffect`: the screen shakes as the player's creature is afflicted. */
  "ailmentShake",
  /** `SwapMovesInMenu`, `ItemUsePPRestore`: what Transform has copied is neither moved nor restored. */
  "transformedMoves",
  /** `ItemUsePokeFlute`: the enemy that is out counts among those that it wakes. */
  "fluteWakesFoe",
  /** `EvolutionAfterBattle`: no species is taken for a stone. */
  "stoneInBattle",
  /** `AddPartyMon`: a Kadabra's catch rate is the number of the item that it holds in later games. */
  "twistedSpoon",
  /** `DisplayBattleMenu`: the lesson in catching is quicker, and its bag holds one ball. */
  "briskLesson",
  /** `ItemUseEvoStone`, `ItemUsePPUp`: each sounds when it works, and only then. */
  "itemSounds",
  /** `HiddenItems`, `HiddenCoins`: with nothing to take, A goes on to whoever stands there. */
  "spentHiddenItems",
  /** `PlayCry`: the low-health alarm waits for the cry of one that is sent out. */
  "cryOverAlarm",
  /** `OneTwoAndText`: forgetting a move in a battle sounds as it does in the field. */
  "swapSound",
] as const;
export type Fix = typeof FIXES[number];
