/**
 * What is heard between two choices of a battle, and where it waits for a button. The cartridge's
 * clock is stopped here, so its cues are those that it asks for, named by the bank that would play them.
 */

import { play } from "../../../guest/features/battle/events.ts";
import { BattleView } from "../../../guest/features/battle/view.ts";
import type { Script } from "../../../guest/base/script.ts";
import type { BattleEvent } from "../../../guest/rules/battle/events.ts";
import { type Battle, battleMusic, type Choice } from "../../../guest/rules/battle/mod.ts";
import { PartyList } from "../../../guest/ui/menu/party-list.ts";
import type { Gen } from "../../../schema/gen/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import type { Song } from "../../../schema/sound/names.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import { playScript, recordsOf, TestGame } from "../../support/test-game.ts";
import { MEDICINE_TEXTS } from "./transcript.ts";
import { BUTTON, cueDifference, guestCues, hushGuest, soundNamer } from "../sound/cue-log.ts";
import { sampleName } from "../../../importer/sound/samples.ts";
import { isYellow } from "../pack.ts";

export class BattleCues {
  /** Every cue that the two have agreed on. */
  readonly heard = new Set<string>();
  readonly guest: TestGame;
  #view: BattleView | undefined;
  #theirs: string[] = [];

  /** Its hooks must come before the stubs of the same routines. */
  constructor(cartridge: Cartridge, gen: Gen) {
    this.guest = new TestGame(recordsOf(gen), { warp: "ROUTE_1:10,28" });
    const { game, game: { speaker } } = this.guest;
    game.settings.instantText = true;
    // Which of a move's sounds refuses the next depends on its timing, which is not the cartridge's.
    const [playShifted, cry] = [speaker.playShifted.bind(speaker), speaker.cry.bind(speaker)];
    speaker.playShifted = (...sound) => (hushGuest(game), playShifted(...sound));
    speaker.cry = (species, ...shift) => {
      if (shift.length > 0) hushGuest(game);
      cry(species, ...shift);
    };
    this.guest.hold(0);
    const nameOf = soundNamer(cartridge);
    cartridge.onExecute("PlaySound", () => {
      this.#theirs.push(...nameOf("wAudioROMBank", cartridge.register("a")));
    });
    cartridge.onExecute("WaitForTextScrollButtonPress", () => this.#theirs.push(BUTTON));
    if (!isYellow) return;
    cartridge.onExecute("PlayPikachuSoundClip", () => {
      this.#theirs.push(sampleName(cartridge.register("e")));
    });
  }

  /** Shows the events that a choice led to, or that open a battle. Returns any difference. */
  compare(battle: Battle, events: readonly BattleEvent[], choice?: Choice): string | undefined {
    const { guest, guest: { game } } = this;
    const ours: string[] = [];
    playScript(game, this.#show(battle, events, choice));
    while (game.stack.depth > 1) {
      const presses = guest.status().waiting && guest.buttons.at(-1) === 0;
      if (presses) {
        hushGuest(game);
        ours.push(BUTTON);
      }
      guest.hold(presses ? BUTTONS.A : 0);
      ours.push(...guestCues(guest.ops.pop()!, guest.data));
    }
    for (const cue of ours) this.heard.add(cue);
    return cueDifference(ours, this.#theirs.splice(0));
  }

  /** Drops what the cartridge has played since the last comparison. */
  forget(): void {
    this.#theirs = [];
  }

  *#show(battle: Battle, events: readonly BattleEvent[], choice?: Choice): Script {
    const { game } = this.guest;
    game.progress.party = battle.owner.party;
    if (!choice) {
      this.#view?.close();
      this.#view = new BattleView(game);
      game.speaker.playSong(battleMusic(game.data.battleData, battle.opponent) as Song);
    }
    const view = this.#view!;
    // With the cartridge's HUD stubbed, its alarm never sounds.
    view.watchHealth = () => {};
    // Medicine works on the party's screen.
    if (choice?.kind === "item" && events.some(isMedicine)) view.partyList = new PartyList(game);
    hushGuest(game);
    for (const event of events.filter(isUnstubbed)) yield* play(view, battle, event);
    view.partyList = void view.partyList?.close();
    game.textBox.dismiss();
    yield;
  }
}

function isMedicine(event: BattleEvent): boolean {
  return event.kind === "say" && MEDICINE_TEXTS.includes(event.labels[0]);
}

/** The story's comparisons have these two. */
function isUnstubbed(event: BattleEvent): boolean {
  return event.kind !== "dexEntry" &&
    !(event.kind === "say" && event.labels[0] === "DoYouWantToNicknameText");
}
