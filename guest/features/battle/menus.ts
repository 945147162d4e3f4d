/** Puts the rules' requests to the player, through the cartridge's menus. */

import { menuWord } from "../../data/language.ts";
import { chooseMove } from "../../ui/menu/move-list.ts";
import { choose } from "../../ui/menu/choice.ts";
import { showPrompt } from "../../ui/text/menu-text.ts";
import { PartyList } from "../../ui/menu/party-list.ts";
import { chooseItem } from "../../ui/menu/item-list.ts";
import type { ListPlace } from "../../ui/menu/scroll-list.ts";
import { nameCreature } from "../screens/naming/mod.ts";
import { showSummary } from "../screens/summary.ts";
import type { Script } from "../../base/script.ts";
import {
  type Battle,
  type Choice,
  itemTarget,
  keepsMoves,
  rosterOf,
} from "../../rules/battle/mod.ts";
import type { Request } from "../../rules/battle/events.ts";
import { battleMenu, demonstrate, pickAction, safariMenu } from "./action-menu.ts";
import { morph } from "./evolution.ts";
import { pickMove } from "./move-menu.ts";
import { placesOn } from "./places.ts";
import type { BattleView } from "./view.ts";
import { briefly } from "../../ui/menu/menu.ts";
import type { Ui } from "../../ui/context.ts";
import type { Layout } from "../../ui/view/layout.ts";

const FIGHTER_OPTIONS = ["switch", "stats", "cancel"] as const;

const YES: Choice = { kind: "yes" };
const NO: Choice = { kind: "no" };
const SAFARI_CHOICES = ["ball", "bait", "rock", "run"] as const;

const pickOrNo = (slot: number | undefined): Choice =>
  slot === undefined ? NO : { kind: "pick", slot };

/** `YesNoChoice`, clear of the plates. */
function* agrees(game: Ui, name: string): Script<boolean> {
  const within = (layout: Layout) => layout.isPaged ? layout.answers : placesOn(layout).answers;
  return (yield* choose(game, { name, within }, [menuWord("yes"), menuWord("no")])) === 0;
}

/** Asks again for as long as the answer is B. */
function* insist(pick: () => Script<number | undefined>): Script<Choice> {
  while (true) {
    const slot = yield* pick();
    if (slot !== undefined) return { kind: "pick", slot };
  }
}

/** Remembers where each menu was left, for as long as one battle. */
export class BattleMenus {
  readonly #view: BattleView;
  readonly #battle: Battle;
  readonly #bagPlace: ListPlace = { index: 0, scroll: 0 };
  #action = 0;
  #partySlot = 0;
  /** The request last answered with an item. It comes again if the item is refused. */
  #itemRequest: Request | undefined;

  constructor(view: BattleView, battle: Battle) {
    this.#view = view;
    this.#battle = battle;
  }

  *ask(request: Exclude<Request, { kind: "over" }>): Script<Choice> {
    const { game, huds } = this.#view;
    const { party, safariBalls } = game.progress;
    huds.player.setRoster(rosterOf(party));
    switch (request.kind) {
      case "action":
        return yield* this.#takeTurn(request);
      case "safari":
        huds.player.hide();
        this.#action = yield* pickAction(game, safariMenu(safariBalls), this.#action);
        return { kind: SAFARI_CHOICES[this.#action] };
      case "lesson":
        huds.player.hide();
        yield* demonstrate(game);
        return { kind: "ball" };
      case "locked":
        return YES;
      case "useNext":
      case "makeRoom":
      case "abandon":
        return (yield* agrees(game, request.kind)) ? YES : NO;
      case "next":
        return yield* insist(() => this.#pickFighter(false));
      case "shift":
        if (!(yield* agrees(game, request.kind))) return NO;
        return pickOrNo(yield* this.#pickFighter(false));
      case "mimic": {
        const { species, name: nickname } = this.#battle.enemy;
        const foe = { species, nickname, moves: request.moves };
        yield* showPrompt(game, "WhichTechniqueString");
        return yield* insist(() => chooseMove(game, foe, request.kind));
      }
      case "forget":
        return pickOrNo(yield* chooseMove(game, party[request.slot], request.kind, request.move));
      case "nickname":
        if (!(yield* agrees(game, request.kind))) return NO;
        return { kind: "name", name: yield* nameCreature(game, request.species) };
      case "evolve":
        huds.player.hide();
        huds.enemy.hide();
        return (yield* morph(game, request.from, request.into, true)) ? YES : NO;
    }
  }

  *#takeTurn(request: Extract<Request, { kind: "action" }>): Script<Choice> {
    const { game, fighters } = this.#view;
    fighters.player.restore();
    fighters.enemy.restore();
    for (let inBag = request === this.#itemRequest;; inBag = false) {
      this.#itemRequest = undefined;
      if (!inBag) this.#action = yield* pickAction(game, battleMenu(), this.#action);
      if (this.#action === 0) {
        if (!request.picksMove) return { kind: "fight", slot: 0 };
        return yield* pickMove(game, this.#battle);
      }
      if (this.#action === 3) return { kind: "run" };
      if (this.#action === 2) {
        const use = yield* this.#pickItem();
        if (!use) continue;
        this.#itemRequest = request;
        return use;
      } else {
        const slot = yield* this.#pickFighter(true);
        if (slot !== undefined) return { kind: "switch", slot };
      }
    }
  }

  /** At leisure, the player may look at one of the party before sending it out. */
  *#pickFighter(atLeisure: boolean): Script<number | undefined> {
    const { game } = this.#view;
    const list = new PartyList(game);
    let slot: number | undefined;
    while (true) {
      slot = yield* list.choose(
        atLeisure ? "PartyMenuNormalText" : "PartyMenuBattleText",
        this.#partySlot,
      );
      if (slot === undefined) break;
      this.#partySlot = slot;
      if (!atLeisure) break;
      const option = yield* choose(game, { name: "fighter" }, FIGHTER_OPTIONS.map(menuWord));
      if (option === 1) yield* showSummary(game, game.progress.party[slot]);
      if (option === 2) slot = undefined;
      if (option === 0 || option === 2) break;
    }
    list.close();
    if (slot !== undefined) this.#action = 0;
    return slot;
  }

  /** Medicine leaves the party's screen up, for its effect to be seen there. */
  *#pickItem(): Script<Choice | undefined> {
    const { game } = this.#view;
    const { data, progress: { bag, party }, textBox } = game;
    textBox.dismiss();
    const stack = yield* briefly(game, chooseItem(game, bag, this.#bagPlace));
    textBox.blank();
    if (stack === undefined) return;
    const target = itemTarget(data.battleData, bag[stack].item);
    if (target === "none") return { kind: "item", stack };

    const list = new PartyList(game);
    while (true) {
      const slot = yield* list.choose("PartyMenuItemUseText", this.#partySlot);
      if (slot === undefined) return void list.close();
      this.#partySlot = slot;
      let moveSlot: number | undefined;
      if (target === "move" && !keepsMoves(data.battleData, this.#battle, slot)) {
        yield* showPrompt(game, "RestorePPWhichTechniqueText");
        moveSlot = yield* chooseMove(game, party[slot], "restore");
        if (moveSlot === undefined) continue;
      }
      this.#view.partyList = list;
      return { kind: "item", stack, slot, moveSlot };
    }
  }
}
