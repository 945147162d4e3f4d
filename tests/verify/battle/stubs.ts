import { STRING_END } from "../../../schema/charmap.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import { isYellow } from "../pack.ts";

/** Routines that only wait, draw or make a sound. */
const SHOW = `
  DelayFrame DelayFrames Delay3 WaitForTextScrollButtonPress ScrollTextUpOneLine
  PlaySound WaitForSoundToFinish DrawFrameBlock LoadMoveAnimationTiles AnimationBlinkMon
  BattleTransition RunPaletteCommand ClearScreen ClearScreenArea ClearSprites UpdateSprites
  TextBoxBorder SaveScreenTilesToBuffer1 LoadScreenTilesFromBuffer1 SaveScreenTilesToBuffer2
  LoadScreenTilesFromBuffer2 LoadHudAndHpBarAndStatusTilePatterns LoadHudTilePatterns
  LoadMonFrontSprite LoadMonBackPic _LoadTrainerPic CopyUncompressedPicToTilemap
  DrawAllPokeballs DrawEnemyPokeballs DrawEnemyHUDAndHPBar UpdateHPBar2 RedrawPartyMenu
  SlideDownFaintedMonPic SlideTrainerPicOffScreen _ScrollTrainerPicAfterBattle
  AnimateSendingOutMon AnimateRetreatingPlayerMon AnimationSlideEnemyMonOff MarowakAnim
  HideSubstituteShowMonAnim ReshowSubstituteAnim PredefShakeScreenHorizontally
  ShowPokedexData PrintStatsBox PrintEndBattleText PrintEmptyString ReloadTilesetTilePatterns
`.trim().split(/\s+/);

/** Yellow's own: it redraws after each animation, and when a substitute breaks; and Pikachu's. */
const SHOW_OF_YELLOW = [
  ...["Func_78e98", "Func_79929"],
  ...["StarterPikachuBattleEntranceAnimation", "PlayPikachuSoundClip"],
];

/** These lead to `PlaySound`. */
const SOUNDS = `
  ManualTextScroll PlayMusic PlayCry PlaySoundWaitForCurrent PlayBattleMusic MoveAnimation
`.trim().split(/\s+/);

const TWO_OPTION_MENU = 0x14;

/** Cuts a battle down to its rules, its words and perhaps its sounds, which then take no frames. */
export function stubShow(cartridge: Cartridge, keepsSounds: boolean): void {
  for (
    const routine of [...SHOW, ...isYellow ? SHOW_OF_YELLOW : [], ...keepsSounds ? [] : SOUNDS]
  ) {
    cartridge.onExecute(routine, () => cartridge.returnNow());
  }
  // An animation's effects make no sound of their own, and some wait for the screen.
  cartridge.onExecute("PlayAnimation.skipPlayingSound", () => {
    cartridge.setRegister("pc", cartridge.place("PlayAnimation.animationLoop").address);
  });
  skipToNames(cartridge);
  shortenSearches(cartridge);
  cartridge.onExecute("DisplayTextBoxID", () => {
    if (cartridge.read("wTextBoxID") !== TWO_OPTION_MENU) cartridge.returnNow();
  });
  cartridge.onExecute("DrawPlayerHUDAndHPBar", () => {
    // Its side effects: evolution reads the first as an item, and `RetreatMon` relies on the second.
    cartridge.write("wCurPartySpecies", cartridge.read("wBattleMonSpecies"));
    cartridge.write("hMultiplicand", 0);
    cartridge.returnNow();
  });
  cartridge.onExecute("SlidePlayerAndEnemySilhouettesOnScreen", () => {
    const { bank, address } = cartridge.place("PrintBeginningBattleText");
    cartridge.setRegister("b", bank);
    cartridge.setRegister("hl", address);
    cartridge.setRegister("pc", cartridge.place("Bankswitch").address);
  });
}

/** `GetName` counts its way through a list letter by letter, which is a third of a battle's work. */
function skipToNames(cartridge: Cartridge): void {
  cartridge.onExecute("GetName.nextName", () => {
    const list = { bank: cartridge.read("hLoadedROMBank"), address: cartridge.register("hl") };
    const earlierNames = cartridge.register("b") - 1;
    let offset = 0;
    for (let left = earlierNames; left > 0; offset++) {
      if (cartridge.read(list, offset) === STRING_END) left--;
    }
    cartridge.setRegister("hl", list.address + offset);
    cartridge.setRegister("c", earlierNames);
  });
}

/** Starts two searches by counting just short of their end. The cartridge still finds the end. */
function shortenSearches(cartridge: Cartridge): void {
  cartridge.onExecute("CalcStat.statExpLoop", () => {
    if (cartridge.register("b") !== 0) return;
    const [high, low] = cartridge.readBytes(cartridge.register("hl") - 1, 2);
    cartridge.setRegister("b", Math.max(0, Math.floor(Math.sqrt(high << 8 | low)) - 2));
  });
  cartridge.onExecute("CalcLevelFromExperience.loop", () => {
    if (cartridge.register("d") !== 1) return;
    cartridge.setRegister("d", Math.max(1, cartridge.read("wLoadedMonLevel") - 2));
  });
}
