import type { TradeRecord } from "../../schema/records/trade.ts";
import { pickFromParty } from "../ui/menu/party-list.ts";
import { ANY_TRAINER, newCreature, rollDvs } from "../rules/party/creature.ts";
import { evolutionOf } from "../rules/party/evolution.ts";
import { receive } from "../rules/party/player.ts";
import type { WorldContext } from "../world/world.ts";
import { showEvolution } from "./battle/evolution.ts";
import { showTrade } from "./screens/trade-animation.ts";
import type { Script } from "../base/script.ts";

/** Each in the three manners that a trader may have. */
const LINES = {
  offer: ["WannaTrade1Text", "WannaTrade2Text", "WannaTrade3Text"],
  declined: ["NoTrade1Text", "NoTrade2Text", "NoTrade3Text"],
  mistaken: ["WrongMon1Text", "WrongMon2Text", "WrongMon3Text"],
  thanks: ["Thanks1Text", "Thanks2Text", "Thanks3Text"],
  after: ["AfterTrade1Text", "AfterTrade2Text", "AfterTrade3Text"],
};

/** `DoInGameTradeDialogue`, for one of the cartridge's trades. */
export function* offerTrade(game: WorldContext, index: number): Script {
  const { data, progress, speech } = game;
  const trade = data.trade(index);
  const text = (line: keyof typeof LINES) => LINES[line][trade.dialogue];
  const names = {
    wInGameTradeGiveMonName: data.battleData.species(trade.wants).displayName,
    wInGameTradeReceiveMonName: data.battleData.species(trade.gives).displayName,
  };
  if (progress.doneTrades & 1 << index) return yield* speech.say(text("after"), names);
  const slot = (yield* speech.ask(text("offer"), names)) ? yield* pickFromParty(game) : undefined;
  if (slot === undefined) return yield* speech.say(text("declined"), names);
  if (progress.party[slot].species !== trade.wants) {
    return yield* speech.say(text("mistaken"), names);
  }

  progress.doneTrades |= 1 << index;
  yield* speech.say("ConnectCableText");
  yield* showTrade(game, trade.wants, trade.gives);
  exchange(game, slot, trade);
  yield* evolveNewcomer(game);
  yield* speech.say("TradedForText", names);
  game.textBox.markRead();
  yield* speech.say(text("thanks"), names);
}

/** `InGameTrade_CheckForTradeEvo`. */
function* evolveNewcomer(game: WorldContext): Script {
  const { battleData, pack } = game.data;
  const creature = game.progress.party.at(-1)!;
  if (!pack.evolveOnArrival?.includes(battleData.species(creature.species).name)) return;
  const into = evolutionOf(battleData, creature, { traded: true });
  if (into !== undefined) yield* showEvolution(game, creature, into);
}

/** The newcomer has the level of the one that leaves, and joins at the end of the party. */
function exchange(
  { data: { battleData }, progress, rng }: WorldContext,
  slot: number,
  trade: TradeRecord,
) {
  const [{ level }] = progress.party.splice(slot, 1);
  const creature = newCreature(battleData, trade.gives, level, rollDvs(rng), {
    playerId: rng.byte() << 8 | rng.byte(),
    playerName: Uint8Array.of(ANY_TRAINER),
  });
  creature.nickname = trade.nickname;
  receive(battleData, progress, creature);
}
