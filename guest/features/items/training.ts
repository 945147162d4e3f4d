/** Items that change a creature for good: vitamins, Rare Candy, stones, TMs and HMs. */

import { showEvolution } from "../battle/evolution.ts";
import { linesOf } from "../../ui/text/menu-text.ts";
import { showStats } from "../../ui/menu/stats-box.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { evolutionOf } from "../../rules/party/evolution.ts";
import { nextLevel, refreshStats } from "../../rules/party/growth.ts";
import { newMoveAt } from "../../rules/party/moves.ts";
import { STAT_NAMES, type StatName } from "../../rules/party/stats.ts";
import type { Script } from "../../base/script.ts";
import { learnMove } from "../learn-move.ts";
import { experienceAt } from "../../rules/party/experience-curve.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";
import { onCreature, type Use } from "./use.ts";
import { keepScreen } from "../../ui/menu/menu.ts";
import { feel, feelMedicine, impress } from "../../rules/party/feelings.ts";
import { isPartner } from "../../rules/party/partner.ts";
import { callOut } from "../../ui/sound/call-out.ts";
import { expectPartner } from "../../world/partner.ts";

const VITAMIN_EXPERIENCE = 10 << 8;
/** From this much stat experience, a vitamin does nothing. */
const VITAMIN_LIMIT = 100 << 8;

export const vitamin = (stat: StatName): Use => (game, item) =>
  onCreature(game, function* (creature) {
    const { data, speech, speaker } = game;
    feelMedicine(data.battleData, game.progress, creature, item.id);
    if (
      creature.statExperience[stat] >= VITAMIN_LIMIT ||
      !data.battleData.hasSpecies(creature.species)
    ) {
      return yield* speech.say("VitaminNoEffectText");
    }
    const { hp } = creature;
    creature.statExperience[stat] += VITAMIN_EXPERIENCE;
    refreshStats(data.battleData, creature);
    // Unlike a new level, it leaves the HP where it was.
    creature.hp = hp;
    item.spend();
    speaker.play("SFX_HEAL_AILMENT");
    const names = [...linesOf(game, "VitaminStats"), ...linesOf(game, "PrintStatsBox.StatsText")];
    const wStringBuffer = names[STAT_NAMES.indexOf(stat)];
    yield* speech.say("VitaminStatRoseText", { wNameBuffer: creature.nickname, wStringBuffer });
  });

export const rareCandy: Use = function* (game, item) {
  const { speech, data: { battleData } } = game;
  let grown: Creature | undefined;
  yield* onCreature(game, function* (creature, list) {
    const level = nextLevel(battleData, creature);
    if (level === undefined) return yield* speech.say("VitaminNoEffectText");
    const species = battleData.species(creature.species);
    const before = creature.stats;
    creature.level = level;
    creature.experience = experienceAt(species, level);
    refreshStats(battleData, creature);
    item.spend();
    list.draw();
    yield* speech.say("RareCandyText", { wNameBuffer: creature.nickname, wCurEnemyLevel: level });
    yield* showStats(game, before, creature.stats);
    const move = newMoveAt(species, level, creature);
    if (move !== undefined) yield* learnMove(game, creature, move);
    feel(battleData, game.progress, "level", creature);
    if (isPartner(battleData, game.progress, creature)) expectPartner(game, "underfootFacingDown");
    grown = creature;
  });
  const into = grown && evolutionOf(battleData, grown, { grew: true });
  if (into !== undefined) yield* evolveAlone(game, grown!, into, true);
};

/** `ItemUseEvoStone`. */
export const stone: Use = function* (game, item) {
  const outcomeFor = (creature: Creature) =>
    evolutionOf(game.data.battleData, creature, { item: item.id });
  let chosen: Creature | undefined;
  const touch = function* (creature: Creature): Script {
    const works = outcomeFor(creature) !== undefined;
    const mayRefuse = works && !game.data.hasPatch("pikachuEvolves");
    if (mayRefuse && isPartner(game.data.battleData, game.progress, creature)) {
      return yield* refuseStone(game, creature);
    }
    if (works || !game.data.hasFix("itemSounds")) yield* game.speaker.playWhole("SFX_HEAL_AILMENT");
    if (works) chosen = creature;
    else yield* game.speech.say("ItemUseNoEffectText");
  };
  const remark = (creature: Creature) => ability(game, outcomeFor(creature) !== undefined);
  yield* onCreature(game, touch, "PartyMenuItemUseText", remark);
  if (!chosen) return;
  item.spend();
  yield* evolveAlone(game, chosen, outcomeFor(chosen)!, false);
};

function* refuseStone(game: WorldContext, partner: Creature): Script {
  const { data: { battleData }, progress, speaker, speech } = game;
  callOut(game, partner, "refusesStone");
  yield* speaker.finish();
  yield* speech.say(battleData.partner!.texts.refusesStone, { wNameBuffer: partner.nickname });
  impress(battleData, progress, "stone");
}

/** `ItemUseTMHM`. An HM is never used up. */
export const machine: Use = function* (game, item) {
  const { speech, speaker, data: { battleData } } = game;
  const move = item.teaches;
  const wStringBuffer = battleData.move(move).displayName;
  yield* speech.say(item.key ? "BootedUpHMText" : "BootedUpTMText");
  if (!(yield* speech.ask("TeachMachineMoveText", { wStringBuffer }))) return;

  const canLearn = ({ species }: Creature) =>
    battleData.species(species).machineMoves.includes(move);
  const teach = function* (creature: Creature): Script<"again" | void> {
    const values = { wNameBuffer: creature.nickname, wStringBuffer };
    if (!canLearn(creature)) {
      yield* speaker.playWhole("SFX_DENIED");
      yield* speech.say("MonCannotLearnMachineMoveText", values);
      return "again";
    }
    if (creature.moves.includes(move)) {
      yield* speech.say("AlreadyKnowsText", values);
      return "again";
    }
    if (!(yield* learnMove(game, creature, move))) return;
    feel(battleData, game.progress, "machine", creature);
    const names = { item: item.name, move: battleData.move(move).name };
    if (battleData.rules.isUsedUp?.(names, !item.key) ?? !item.key) item.spend();
  };
  yield* onCreature(game, teach, "PartyMenuUseTMText", (one) => ability(game, canLearn(one)));
};

function ability(game: Ui, able: boolean): Uint8Array {
  return linesOf(game, `RedrawPartyMenu_.${able ? "able" : "notAble"}ToLearnMoveText`)[0];
}

/** The menus leave the screen to it, and come back after. */
function* evolveAlone(
  game: WorldContext,
  creature: Creature,
  into: number,
  stoppable: boolean,
): Script {
  game.textBox.dismiss();
  const bringBack = keepScreen(game);
  game.display.screen.clear();
  yield* showEvolution(game, creature, into, stoppable);
  bringBack();
}
