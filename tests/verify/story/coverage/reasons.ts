/** All that the cartridge holds and the guest does not use, under the reason why. */

import { isYellow } from "../../pack.ts";

/** Each reason, with the names that it covers, parted by spaces. A last `*` stands for any ending. */
export type Reasons = Readonly<Record<string, string>>;

/** The names of only one of the two packs. */
const byPack = (inRed: string, inYellow: string) => isYellow ? inYellow : inRed;

const NO_LINK = "It needs a second Game Boy, and the link club is closed.";

export const TALKERS: Reasons = {
  "A scene meets the player, and ends with this person gone, before the player can speak.": `
    PalletTownOakText Route22Rival1Text Route22Rival2Text CeruleanCityRivalText SSAnne2FRivalText
    ${byPack("", "SilphCo11FJessieJamesText")}`,
};

export const HIDDEN_EVENTS: Reasons = {
  [NO_LINK]: "CableClubLeftGameboy CableClubRightGameboy",
};

export const MAP_SCRIPTS: Reasons = {
  [NO_LINK]: "TRADE_CENTER COLOSSEUM",
  "Its stages are one conversation, which is written whole as that person's script.": `
    PEWTER_GYM CERULEAN_GYM CELADON_GYM FUCHSIA_GYM SAFFRON_GYM VIRIDIAN_GYM
    ${byPack("BILLS_HOUSE POKEMON_TOWER_7F", "")}`,
  "It only tells the text engine who draws the box, or who does not turn round.": `
    PEWTER_MART CERULEAN_BADGE_HOUSE SS_ANNE_CAPTAINS_ROOM ${byPack("SS_ANNE_2F_ROOMS", "")}`,
  "Its arrow tiles are imported as data, and the field rides them.": `
    ROCKET_HIDEOUT_B2F ROCKET_HIDEOUT_B3F`,
};

export const EVENTS: Reasons = {
  "It carries an argument between two routines, and is clear whenever the game can be saved.": `
    HALL_OF_FAME_DEX_RATING`,
  "The player has left the dock before the cartridge can set it.": "WALKED_OUT_OF_DOCK",
  "Nothing reads it, and it is clear whenever the game can be saved.": "2A7",
};

const NEVER_SHOWN_IN_YELLOW = `
  BillsHouseBillDontLeaveText CinnabarGymQuizDummyIntroText CinnabarGymText_f2187
  DisplayBattleMenu.RunAwayText NotEnoughMemoryText SaffronCityRocket9Text
  SummerBeachHousePrinterText.SummerBeachHousePrinterText4 UnknownText_2812
  ViridianForestPrintLeavingSignText.text _ExpressionText _BoxFullDebugText _BoxWillBeClearedText`;

export const TEXTS: Reasons = {
  "The link club says in our own words that it is closed.": `
    CableClubNPCAreaReservedFor2FriendsLinkedByCableText CableClubNPCMakingPreparationsText`,
  [NO_LINK]: `
    CableClubNPCLinkClosedBecauseOfInactivityText
    CableClubNPCPleaseApplyHereHaveToSaveText CableClubNPCPleaseComeAgainText
    CableClubNPCPleaseWaitText CannotUseItemsHereText DrawText EnemyRanText
    ItemsCantBeUsedHereText JustAMomentText LinkBattleLostText PleaseWaitString
    WaitingText WillBeTradedText
    TradeWillTradeText TradeforText YouLoseText YouWinText
    ${
    byPack(
      "CableClubOptionsText LinkCanceledText PleaseWaitText WhereWouldYouLikeText",
      "Colosseum* Text_f5* TradeCenterText",
    )
  }`,
  "The cartridge never shows it.": `
    CurrencyString DepositWhichMonText GroundRoseText HereYouGoText
    ReleaseWhichMonText SavingEnergyText TextIDErrorText
    UndergroundPathRoute7CopyUnusedGirlText UndergroundPathRoute7CopyUnusedGoesUnderSaffronText
    UndergroundPathRoute7CopyUnusedMiddleAgedManText
    UndergroundPathRoute7CopyUnusedTeamRocketHadAHideoutText UnusedBenchGuyText1
    UnusedBenchGuyText2 UnusedBenchGuyText3 VermilionGymTrashSuccessText2
    ${byPack("SilphCo11FPorygonText.Text", NEVER_SHOWN_IN_YELLOW)}`,
  "It is what a control character spells, which the importer expands.": `
    ContCharText PCCharText PlacePOKeText SixDotsCharText TMCharText`,
  "It is a price's or a payout's digits, which are printed from the number.": `
    DrinkPriceText SlotReward8Text SlotReward15Text SlotReward100Text SlotReward300Text`,
  "It is a menu's few words or blanks, which the screen lays out itself.": `
    GameCornerBlankText1 BattleMenuText DisabledText InitialQuantityText PrintPrizePrice.SixSpacesString
    SafariZoneBattleMenuText SwitchStatsCancelText TypeText ${byPack("", "Trade_MonInfoText")}`,
  "Its words are shown under another label, or as the end of another text.": `
    CopycatsHouse2FCopycatText.TM31Explanation1Text ForgotAndText TMNotebookText
    UsedMoveText_CheckObedience.UsedInsteadText ViridianGymGiovanniTM27ExplanationText
    WardensHouseWardenText.PoppedInHisTeethText`,
  "A script says it as its speaker's first text.": byPack(
    "",
    "NurseChanseyText SummerBeachHousePikachuText.*",
  ),
  "It is drawn as a picture.": byPack("VersionOnTitleScreenText", ""),
  "It needs a Game Boy Printer, and none is ever connected.": byPack(
    "",
    `CeladonMansion3FGraphicArtistText.Text4 FanClubChairPrintText3 PrintPCBox_* Text_f240c`,
  ),
  "It fills the cartridge's two-second pause in SAVE, which the guest does not make.": byPack(
    "NowSavingString",
    "SavingText",
  ),
  "The title has no buttons that erase the save.": "ClearSaveDataText",
};
