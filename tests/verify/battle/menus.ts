/** Makes our choices in the cartridge's menus, by answering each routine that would wait. */

import type { Choice } from "../../../guest/rules/battle/mod.ts";
import { type Cartridge, Pad } from "../../emulators/game-boy/mod.ts";
import type { Request } from "../../../guest/rules/battle/events.ts";
import { named } from "./memory.ts";

const STOPS = {
  HandleMenuInput: "menu",
  DisplayPartyMenu: "party",
  GoBackToPartyMenu: "party",
  DisplayListMenuID: "bag",
  DisplayTwoOptionMenu: "question",
  AskName: "name",
  EvolveMon: "evolution",
  SelectEnemyMove: "turn",
  "EndOfBattle.resetVariables": "end",
} as const;
const STOP_LABELS = Object.keys(STOPS) as (keyof typeof STOPS)[];

/** Where the cartridge is waiting. `battleMenu` is the `menu` that starts with FIGHT. */
export type Prompt = typeof STOPS[keyof typeof STOPS] | "battleMenu" | "stuck";

/** Where it should be waiting when we make each request. */
export const PROMPTS: Record<Request["kind"], readonly Prompt[]> = {
  action: ["battleMenu"],
  safari: ["battleMenu"],
  lesson: [],
  locked: ["turn"],
  useNext: ["question"],
  next: ["party"],
  shift: ["question", "party"],
  mimic: ["menu"],
  makeRoom: ["question"],
  forget: ["menu"],
  abandon: ["question"],
  nickname: ["name"],
  evolve: ["evolution"],
  over: ["end"],
};

const BATTLE_MENU = { fight: 0, hover: 0, item: 1, switch: 2, run: 3, ball: 0, rock: 1, bait: 2 };
const CARRY = 0x10;
const MOST_FRAMES = 2000;

export class Menus {
  prompt: Prompt = "stuck";
  readonly #cartridge: Cartridge;
  #atBattleMenu = false;

  constructor(cartridge: Cartridge) {
    this.#cartridge = cartridge;
    cartridge.onExecute("DisplayBattleMenu.handleBattleMenuInput", () => {
      // From the left column, one answer can reach any of the four entries.
      cartridge.write("wBattleAndStartSavedMenuItem", 0);
      this.#atBattleMenu = true;
    });
  }

  /** Runs to the next prompt. */
  run(): Prompt {
    this.#atBattleMenu = false;
    const stop = this.#cartridge.runUntil(STOP_LABELS, { maxFrames: MOST_FRAMES });
    return this.prompt = !stop ? "stuck" : this.#atBattleMenu ? "battleMenu" : STOPS[stop];
  }

  choose(request: Request, choice: Choice): void {
    const cartridge = this.#cartridge;
    const slot = choice.kind === "pick" ? choice.slot : undefined;
    if (this.prompt === "battleMenu") this.#act(choice);
    else if (request.kind === "locked") this.run();
    else if (request.kind === "mimic") this.#press(Pad.A, slot! + 1);
    else if (request.kind === "forget") this.#press(slot === undefined ? Pad.B : Pad.A, slot ?? 0);
    else if (request.kind === "evolve") this.#return(choice.kind === "no");
    else if (request.kind === "nickname") {
      // `AskName` is a predef, and so finds the place for the name among these.
      const [high, low] = cartridge.readBytes("wPredefHL", 2);
      cartridge.write(
        high << 8 | low,
        choice.kind === "name" ? named(choice.name) : cartridge.readBytes("wEnemyMonNick", 11),
      );
      this.#return(false);
    } else {
      if (this.prompt === "question") {
        const no = Number(choice.kind === "no");
        cartridge.write("wCurrentMenuItem", no);
        cartridge.write("wMenuExitMethod", no + 1);
        this.#return(no === 1);
      }
      if (this.prompt === "party" && (request.kind === "shift" || request.kind === "next")) {
        this.#pickCreature(slot);
      }
    }
  }

  /** Goes through one entry of the battle menu, and backs out of it if it is refused. */
  #act(choice: Choice): void {
    this.#press(Pad.A, BATTLE_MENU[choice.kind as keyof typeof BATTLE_MENU]);
    if ((choice.kind === "fight" || choice.kind === "hover") && this.#at("menu")) {
      this.#press(Pad.DOWN, choice.slot + 1);
      if (choice.kind === "fight") this.#press(Pad.A, choice.slot + 1);
      if (this.#at("menu")) this.#press(Pad.B, choice.slot + 1);
    } else if (choice.kind === "switch") {
      this.#pickCreature(choice.slot);
      this.#press(Pad.A, 0);
      if (this.#at("party")) this.#pickCreature(undefined);
    } else if (choice.kind === "item") {
      this.#cartridge.write("wWhichPokemon", choice.stack);
      this.#cartridge.write("wCurItem", this.#cartridge.read("wBagItems", choice.stack * 2));
      this.#return(false);
      if (this.#at("party")) this.#pickCreature(choice.slot);
      if (this.#at("menu")) this.#press(Pad.A, choice.moveSlot! + 1);
      if (this.#at("bag")) this.#return(true);
    }
    if (this.#at("turn")) this.run();
  }

  #at(prompt: Prompt): boolean {
    return this.prompt === prompt;
  }

  #press(button: number, entry: number): void {
    this.#cartridge.write("wCurrentMenuItem", entry);
    this.#cartridge.setRegister("a", button);
    this.#return(false);
  }

  /** As `HandlePartyMenuInput` leaves things. No slot is B. */
  #pickCreature(slot: number | undefined): void {
    const cartridge = this.#cartridge;
    if (slot !== undefined) {
      for (const label of ["wWhichPokemon", "wCurrentMenuItem"]) cartridge.write(label, slot);
      for (const label of ["wCurPartySpecies", "wBattleMonSpecies2"]) {
        cartridge.write(label, cartridge.read("wPartySpecies", slot));
      }
    }
    this.#return(slot === undefined);
  }

  #return(carry: boolean): void {
    this.#cartridge.setRegister("f", carry ? CARRY : 0);
    this.#cartridge.returnNow();
    this.run();
  }
}
