/** Plays one battle in our engine and on the cartridge, with the same choices and random bytes. */

import type * as Rules from "../../../guest/rules/battle/mod.ts";
import { freshPp } from "../../../guest/rules/party/moves.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import type { Gen } from "../../../schema/gen/mod.ts";
import type { ReleaseId } from "../../../schema/releases.ts";
import { gameDataOf } from "../../support/battle/game-data.ts";
import { Dice } from "../../support/battle/dice.ts";
import { randomChoice } from "../../support/battle/random-choice.ts";
import { armEnemies, type Scenario, Scenarios } from "../../support/battle/scenario.ts";
import { Cartridge, startNewGame } from "../../emulators/game-boy/mod.ts";
import { BattleCues } from "./battle-cues.ts";
import { applyDepartures, type Departure } from "./departures.ts";
import {
  battleMemory,
  fixedMemory,
  type Memory,
  ownerMemory,
  PARTY_STRUCT_BYTES,
} from "./memory.ts";
import { Menus, PROMPTS } from "./menus.ts";
import { stubShow } from "./stubs.ts";
import { transcribe, transcribeCartridge } from "./transcript.ts";

export type Engine = Pick<typeof Rules, "startBattle" | "update">;

/** A battle that is still going after this many choices is left there. */
const MOST_CHOICES = 80;
const FIRST_TRAINER_OPPONENT = 200;
/** Interrupts, sound and the screen, which would only cost time. */
const SWITCHED_OFF = [0xffff, 0xff26, 0xff40];
const SET_STYLE = 0x40;

export class BattleComparison implements Disposable {
  readonly cartridge: Cartridge;
  readonly departures: Map<Departure, number>;
  /** What the battles so far have reached, such as `enemy move 33` and `item 4`. */
  readonly reached = new Set<string>();
  /** Only if it `hears`, which costs the time of showing each battle. */
  readonly cues: BattleCues | undefined;
  choices = 0;
  finished = 0;
  readonly #gen: Gen;
  readonly #scenarios: Scenarios;
  readonly #menus: Menus;
  readonly #heard: () => string;
  readonly #start;
  #theirRng = seededRng(0);
  #theirRolls = 0;

  constructor(rom: Uint8Array, version: ReleaseId, gen: Gen, { hears = false } = {}) {
    const labels = labelsOf(version);
    const cartridge = this.cartridge = new Cartridge(rom, (name) => labels.get(name));
    startNewGame(cartridge);
    for (const register of SWITCHED_OFF) cartridge.write(register, 0);
    cartridge.write("wChannelSoundIDs", Array(8).fill(0));
    this.#start = cartridge.snapshot();
    this.#gen = gen;
    this.#scenarios = new Scenarios(gen, gameDataOf(gen).battleData);
    this.cues = hears ? new BattleCues(cartridge, gen) : undefined;
    this.#heard = transcribeCartridge(cartridge);
    stubShow(cartridge, hears);
    this.#menus = new Menus(cartridge);
    this.departures = applyDepartures(cartridge);
    cartridge.onExecute("Random", () => {
      this.#theirRolls++;
      cartridge.setRegister("a", this.#theirRng.byte());
      cartridge.returnNow();
    });
    this.#watch();
  }

  /** Returns the first difference, if there is one. */
  play(seed: number, engine: Engine, scenario = this.#scenarios.make(seed)): string | undefined {
    const { battleData } = this.#scenarios;
    const { owner, opponent, options } = scenario;
    const [dice, source] = [new Dice(~seed), seededRng(seed << 8)];
    let rolls = this.#theirRolls = 0;
    const rng = { byte: () => (rolls++, source.byte()) };
    this.#theirRng = seededRng(seed << 8);

    this.cues?.forget();
    this.#open(scenario);
    let { battle, events } = engine.startBattle(owner, opponent, options, battleData, rng);
    armEnemies(battleData, battle, scenario);
    this.#armEnemies(scenario);
    let choice: Rules.Choice | undefined;
    for (let made = 0; made <= MOST_CHOICES; made++, this.choices++) {
      const request = battle.request!;
      const [ours, theirs] = [transcribe(events, this.#gen.texts, owner), this.#heard()];
      const difference = ours !== theirs
        ? `we say "${ours}"`
        : !PROMPTS[request.kind].includes(this.#menus.prompt)
        ? `we ask for ${request.kind}, the cartridge is at ${this.#menus.prompt}`
        : rolls !== this.#theirRolls
        ? `we rolled ${rolls} times, the cartridge ${this.#theirRolls}`
        : this.#compare(this.#memoryOf(battle)) ?? this.cues?.compare(battle, events, choice);
      if (difference) {
        return `Battle ${seed}, choice ${made} ${
          JSON.stringify(choice)
        }:\n  it says "${theirs}"\n  ${difference}`;
      }
      this.reached.add(
        request.kind === "over" ? `outcome ${request.outcome}` : `request ${request.kind}`,
      );
      if (request.kind === "over") return void this.finished++;
      choice = randomChoice(battleData, battle, dice);
      events = engine.update(battle, choice, battleData, rng);
      this.#menus.choose(request, choice);
    }
    this.#heard();
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }

  /** Coverage is what the cartridge did, not what it was asked to do. */
  #watch(): void {
    const { cartridge, reached } = this;
    cartridge.onExecute("DisplayUsedMoveText", () => {
      const side = cartridge.read("hWhoseTurn") ? "Enemy" : "Player";
      reached.add(`${side} move ${cartridge.read(`w${side}MoveNum`)}`);
    });
    cartridge.onExecute(
      "ReadTrainer",
      () => reached.add(`class ${cartridge.read("wTrainerClass")}`),
    );
    cartridge.onExecute(
      "ItemUseBall.loop",
      () => reached.add(`ball ${cartridge.read("wCurItem")}`),
    );
    for (const act of ["DecrementAICount", "SwitchEnemyMon"]) {
      cartridge.onExecute(act, () => reached.add(`tactic ${cartridge.read("wTrainerClass")}`));
    }
  }

  #open({ owner, opponent, options }: Scenario): void {
    const { cartridge } = this;
    const mapId = (name: string) => this.#gen.maps.find((map) => map.name === name)!.id;
    const knowsBoxKeeper = this.#gen.flags.events.MET_BILL;
    cartridge.restore(this.#start);
    this.#write([
      ...fixedMemory(owner),
      ...ownerMemory(owner),
      ["wOptions", [options.shift ? 0 : SET_STYLE]],
      [
        "wEventFlags",
        [Number(options.knowsBoxKeeper) << (knowsBoxKeeper & 7)],
        knowsBoxKeeper >> 3,
      ],
    ]);
    if (opponent.kind === "trainer") {
      this.#write([
        ["wCurOpponent", [FIRST_TRAINER_OPPONENT + opponent.trainerClass]],
        ["wTrainerNo", [opponent.party]],
        ["wGymLeaderNo", [opponent.gym ?? 0]],
        ["wRivalStarter", [opponent.rivalStarter ?? 0]],
        ["wCurMap", [mapId(opponent.friendly ? "OAKS_LAB" : "ROUTE_1")]],
      ]);
    } else {
      const { haunted, restless, style } = opponent;
      const map = haunted || restless
        ? "POKEMON_TOWER_6F"
        : style === "safari"
        ? "SAFARI_ZONE_EAST"
        : "ROUTE_1";
      this.#write([
        ["wCurOpponent", [opponent.species]],
        ["wCurEnemyLevel", [opponent.level]],
        ["wMoveMissed", [Number(style === "hooked")]],
        ["wCurMap", [mapId(map)]],
      ]);
    }
    cartridge.jump("InitOpponent");
    this.#menus.run();
  }

  #armEnemies({ enemyMoves, opponent }: Scenario): void {
    if (!enemyMoves) return;
    const pp = freshPp(this.#scenarios.battleData, enemyMoves[0]);
    this.#write([["wEnemyMonMoves", enemyMoves[0]], ["wEnemyMonPP", pp]]);
    if (opponent.kind === "wild") return;
    this.#write(
      enemyMoves.map((moves, slot) => ["wEnemyMon1Moves", moves, slot * PARTY_STRUCT_BYTES]),
    );
  }

  #write(memory: Memory): void {
    for (const [label, bytes, offset] of memory) this.cartridge.write(label, bytes, offset);
  }

  /** The patch `scaledExperience` does its sums in the fallen enemy's moves and stats. */
  #memoryOf(battle: Rules.Battle): Memory {
    const isSpoilt = battle.enemy.hp === 0 &&
      this.#scenarios.battleData.hasPatch("scaledExperience");
    return battleMemory(battle)
      .filter(([label]) => !isSpoilt || !/^wEnemyMon(Moves|Level|PP)$/.test(label));
  }

  #compare(memory: Memory): string | undefined {
    for (const [label, bytes, offset = 0] of memory) {
      const place = this.cartridge.place(label);
      if (bytes.every((byte, at) => byte === this.cartridge.read(place, offset + at))) continue;
      const theirs = this.cartridge.readBytes(place, bytes.length, offset);
      return `${label}+${offset} holds ${theirs}\n  and we would have ${bytes}`;
    }
  }
}
