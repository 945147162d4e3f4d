/** The words that have no label of their own, where the cartridge shows them. */

import { STRING_END } from "../../../../schema/charmap.ts";
import { SCREEN_COLUMNS } from "../../../../schema/gen/picture.ts";
import { MENU_WORDS, type MenuWord } from "../../../../schema/menu-words.ts";
import { BLANK_TILE } from "../../../../schema/ops.ts";
import { addressOf, glyphsOf, inMemory, type Probe } from "./probe.ts";

const FIRST_LETTER = 0x80;
/** Each `wTextBoxID`, and the words of that box in reading order. */
const BOXES: [id: number, words: MenuWord[]][] = [
  [0x0b, ["fight", "party", "item", "run"]],
  [0x1b, ["ball", "bait", "rock", "flee"]],
  [0x0c, ["switch", "stats"]],
];
const STAGES = ["attack", "defense", "speed", "special", "accuracy", "evasion"] as const;
const AILMENTS = { sleep: 1, poison: 8, burn: 16, freeze: 32, paralysis: 64, fainted: 0 };

/** The runs of letters on the screen. A run has single spaces only if the box has wider ones. */
function entriesShown(probe: Probe, gap: number): number[][] {
  const tiles = probe.bytes("wTileMap", 18 * SCREEN_COLUMNS)
    .map((tile) => tile < FIRST_LETTER ? BLANK_TILE : tile);
  const entries = String.fromCharCode(...tiles).split(new RegExp(`\x7f{${gap},}`));
  return entries.filter(Boolean).map((entry) => [...entry].map((tile) => tile.charCodeAt(0)));
}

function wordsShown(probe: Probe): Partial<Record<MenuWord, number[]>> {
  const clear = () => probe.write("wTileMap", Array(18 * SCREEN_COLUMNS).fill(BLANK_TILE));
  const words: Partial<Record<MenuWord, number[]>> = {
    cancel: probe.printed("ListMenuCancelText"),
    enemy: probe.printed("EnemyText"),
    teacher: probe.printed("DisplayBattleMenu.oldManName"),
  };
  for (const [id, names] of BOXES) {
    clear();
    probe.set({ wTextBoxID: id }).ask("DisplayTextBoxID");
    const entries = entriesShown(probe, names.includes("rock") ? 2 : 1);
    names.forEach((name, nth) => words[name] = entries[nth]);
  }
  STAGES.forEach((stage, nth) => {
    probe.ask("PrintStatText", { b: nth + 1 });
    words[stage] = probe.list("wStringBuffer", STRING_END);
  });
  for (const [ailment, status] of Object.entries(AILMENTS)) {
    clear();
    probe.set({ wPartyMon1HP: [0, status], wPartyMon1Status: status })
      .ask("PrintStatusCondition", {
        de: addressOf("wPartyMon1Status"),
        hl: addressOf("wTileMap"),
      });
    [words[ailment as MenuWord]] = entriesShown(probe, 1);
  }
  clear();
  probe.reach("YesNoChoice", ["HandleMenuInput"]);
  [words.yes, words.no] = entriesShown(probe, 1);
  probe.reset().reach("InitWildBattle.isGhost", ["LoadMonFrontSprite"]);
  return { ...words, ghost: probe.list("wEnemyMonNick", STRING_END) };
}

export const wordCheck = inMemory(
  "words",
  "as shown",
  wordsShown,
  (words) => Object.fromEntries(MENU_WORDS.map((word) => [word, glyphsOf(words[word])])),
);
