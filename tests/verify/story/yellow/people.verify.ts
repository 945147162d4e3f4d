/** Those who give Red's starters, judge Pikachu, or are kinder than in Red. */

import assert from "node:assert/strict";
import type { Game } from "../../../support/test-game.ts";
import { onlyIn } from "../../pack.ts";
import { at, compareAcrossSaves, compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { fillBox, FULL_PARTY } from "../failure-setups.ts";
import { gen } from "../kanto.ts";
import { CHAMPION, playFrom } from "../setting.ts";

const happy = (happiness: number) => ({ progress }: Game) =>
  void (progress.partner.happiness = happiness);

const GIFTS = [
  ["BULBASAUR", "CERULEAN_MELANIES_HOUSE:3,2", "HouseMelanie"],
  ["CHARMANDER", "ROUTE_24:6,6", "CooltrainerM4"],
  ["SQUIRTLE", "VERMILION_CITY:19,16", "OfficerJenny"],
];
const DESERVING: Comparison = { badges: ["thunder"], prepare: happy(147) };

onlyIn("yellow", "the three gift starters", () => {
  for (const [species, warp, giver] of GIFTS) {
    const accept = `talk ${giver}\nchoose YES`;
    compareWithRom(
      `${species} is declined, and then taken`,
      at(warp, DESERVING),
      `talk ${giver}\nchoose NO\nmark declined\n${accept}\nchoose NO\nexpect party ${species}\ntalk ${giver}`,
    );
    const crowded = { ...DESERVING, party: FULL_PARTY };
    compareWithRom(`${species} goes to the box`, at(warp, crowded), `${accept}\nchoose NO`);
    const prepare = (game: Game) => [happy(147), fillBox].forEach((change) => change(game));
    compareWithRom(`${species} waits for room`, at(warp, { ...crowded, prepare }), accept);
  }

  compareWithRom(
    "Melanie wants a happier Pikachu",
    at(GIFTS[0][1], { prepare: happy(146) }),
    "talk HouseMelanie\nexpect mode field",
  );
});

onlyIn("yellow", "those who judge Pikachu", () => {
  const JUDGES = [
    ["MUSEUM_2F:12,6", "Hiker", [100, 101]],
    ["CELADON_MANSION_1F:1,6", "Granny", [
      50,
      51,
      100,
      101,
      130,
      131,
      160,
      161,
      200,
      201,
      250,
      251,
    ]],
  ] as const;
  for (const [warp, judge, levels] of JUDGES) {
    for (const happiness of levels) {
      const setting = { party: `${CHAMPION},PIKACHU:5`, prepare: happy(happiness) };
      compareWithRom(
        `${judge} sees a happiness of ${happiness}`,
        at(warp, setting),
        `talk ${judge}`,
      );
    }
    compareWithRom(`${judge} sees no Pikachu`, at(warp, { prepare: happy(255) }), `talk ${judge}`);
  }
});

onlyIn("yellow", "the Fan Club's second visit", () => {
  compareAcrossSaves(
    "the club changes its talk once the voucher has been outside",
    at("VERMILION_CITY:9,14"),
    "goto POKEMON_FAN_CLUB\ntalk Chairman\nchoose YES\ntalk Chairman\ntalk ClefairyFan",
    "goto VERMILION_CITY\ngoto POKEMON_FAN_CLUB\ntalk ClefairyFan\ntalk SeelFan\ntalk Chairman\nchoose NO",
  );
});

onlyIn("yellow", "the Safari Zone's offers to the poor", () => {
  const GATE = "SAFARI_ZONE_GATE:4,3";
  const ASK = "walk UP 1\nchoose YES\n";
  for (const money of [1, 16, 17, 250, 475, 476, 499]) {
    compareWithRom(
      `${money} buys some balls`,
      at(GATE, { money }),
      `${ASK}expect at SAFARI_ZONE_CENTER`,
    );
  }
  compareAcrossSaves(
    "the fourth plea with no money gets one ball",
    at(GATE, { money: 0 }),
    ASK.repeat(2),
    `${ASK}expect at SAFARI_ZONE_GATE\n${ASK}expect at SAFARI_ZONE_CENTER`,
  );
});

onlyIn("yellow", "the trainers behind Blaine's questions", () => {
  compareWithRom(
    "a trainer fights only once his question has been answered",
    at("CINNABAR_GYM:16,9"),
    `talk SuperNerd2
    expect not event BEAT_CINNABAR_GYM_TRAINER_1
    goto CINNABAR_GYM 15 8
    press UP
    talk
    choose YES
    talk SuperNerd2
    expect event BEAT_CINNABAR_GYM_TRAINER_1`,
  );
});

onlyIn("yellow", "the beach house, and the three who would print", () => {
  const SURFER = at("SUMMER_BEACH_HOUSE:2,5", { party: "PIKACHU:30", moves: ["SURF"] });
  const STUDIO = at("CELADON_MANSION_3F:2,4", {
    prepare: ({ progress }) => void progress.dexOwned.fill(0xff, 0, 18).fill(0x3f, 18),
  });
  const CLUB = at("POKEMON_FAN_CLUB:2,6", { events: ["LEFT_FANCLUB_AFTER_BIKE_VOUCHER"] });

  compareAcrossSaves(
    "a Pikachu that surfs is invited, and remembered",
    SURFER,
    "talk SurfinDude\nchoose NO\ntalk Poster1\ntalk Poster2\ntalk Poster3\ntalk Printer",
    "talk SurfinDude\nchoose NO",
  );
  compareWithRom(
    "the developers admire a full Pokédex",
    STUDIO,
    "talk Programmer\ntalk Writer\ntalk GraphicArtist\nchoose NO\ntalk GameDesigner\nif mode menu\npress A\nend",
  );
  compareWithRom("nobody sits for the photograph", CLUB, "talk Chairman\nchoose YES\npress B");

  const CANCEL = [
    "until screen Printer Error",
    "wait 20",
    "end",
    "press B",
    "until mode text",
    "wait 20",
    "end",
  ];
  const SURF = [
    "talk SurfinDude",
    "press A",
    "read",
    "until not mode menu",
    "press A",
    "read",
    "end",
  ];
  const PRINTS: [Comparison, lines: string[], apology: string][] = [
    [STUDIO, ["talk GraphicArtist", "press A"], "CeladonMansion3FGraphicArtistText.Text5"],
    [CLUB, ["talk Chairman", "choose YES", "press A"], "Text_59c2e"],
    [SURFER, [...SURF, "talk Printer", "press A"], "Text_f2412"],
  ];
  for (const [setting, lines, apology] of PRINTS) {
    Deno.test(`with no printer, the scene at ${setting.warp} ends in an apology`, () => {
      const guest = playFrom(setting);
      guest.play(...lines, ...CANCEL, "wait 200");
      assert.ok(gen.texts[apology].startsWith(guest.talk[0].replace("▼", "").trim()), guest.screen);
      guest.play("read", "expect mode field");
    });
  }
});
