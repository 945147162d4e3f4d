/** Species, moves, items and trainers. Each keeps its number, so a save means the same without. */

import type { Creature } from "../../schema/gen/encounters.ts";
import type { Patch } from "../../schema/mods/declaration.ts";
import { EFFECT_NAMES } from "../../schema/records/move.ts";
import type { Patching } from "./patching.ts";
import { checkText } from "./texts.ts";

export function patchBattleData(mod: Patching, patch: Patch): void {
  const { gen } = mod;
  /** Each entry of a table, with what it changes and a turn whose errors name it. */
  function entriesOf<Named extends { name: string }, Fields extends { displayName?: string }>(
    table: string,
    kind: string,
    list: readonly Named[],
    changes: Record<string, Fields> = {},
  ) {
    return Object.entries(changes).map(([name, fields]) => {
      const path = `${table}.${name}`;
      const here = mod.within(path);
      if (fields.displayName) checkText(here, fields.displayName);
      return { path, here, target: here.find(kind, list, name), fields };
    });
  }

  for (const each of entriesOf("species", "species", gen.species, patch.species)) {
    const { path, here, target, fields: { baseStats, ...fields } } = each;
    const { firstMoves = [], machineMoves = [], learnset = [] } = fields;
    for (const move of [...firstMoves, ...machineMoves, ...learnset.map(({ move }) => move)]) {
      here.find("move", gen.moves, move);
    }
    for (const type of fields.types ?? []) here.find("type", gen.types, type);
    for (const evolution of fields.evolutions ?? []) {
      here.find("species", gen.species, evolution.into);
      if (evolution.by === "item") here.find("item", gen.items, evolution.item);
    }
    here.assign(path, target, fields);
    here.assign(`${path}.baseStats`, target.baseStats, baseStats);
  }

  for (const { path, here, target, fields } of entriesOf("moves", "move", gen.moves, patch.moves)) {
    if (fields.type) here.find("type", gen.types, fields.type);
    if (fields.effect) here.need("effect", fields.effect, EFFECT_NAMES);
    here.assign(path, target, fields);
  }

  for (const { path, here, target, fields } of entriesOf("items", "item", gen.items, patch.items)) {
    if (fields.teaches) here.find("move", gen.moves, fields.teaches);
    if (fields.teaches && !target.teaches) throw here.fault("only a TM or an HM teaches a move.");
    here.assign(path, target, fields);
  }

  for (const each of entriesOf("trainers", "class of trainer", gen.trainers, patch.trainers)) {
    const { path, here, target, fields: { parties = {}, ...fields } } = each;
    here.assign(path, target, fields);
    for (const [number, members] of Object.entries(parties)) {
      const { length } = target.parties;
      if (+number > length + 1) {
        throw here.fault(`it has ${length} parties, so number a new one ${length + 1}.`);
      }
      checkCreatures(here, members);
      here.claim(`${path}.parties.${number}`);
      // Special moves are given by place in the party, and may not suit those who now stand there.
      target.parties[+number - 1] = { ownLevels: false, members };
    }
  }
}

export function checkCreatures(mod: Patching, creatures: readonly Creature[] = []): void {
  for (const { species } of creatures) mod.find("species", mod.gen.species, species);
}
