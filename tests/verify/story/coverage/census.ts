/** What the cartridge's tables hold, less what the guest has a behaviour or a use for. */

import { OPENINGS } from "../../../../cooker/records/talks.ts";
import { ROUTINES } from "../../../../guest/features/hidden-events/hidden.ts";
import type { Story } from "../../../../guest/script/mod.ts";
import { SERVICES } from "../../../../guest/features/services/mod.ts";
import type { GameMap } from "../../../../schema/gen/map.ts";
import type { MapText } from "../../../../schema/gen/text.ts";
import { pack } from "../../pack.ts";
import { gen } from "../kanto.ts";
import { isMentioned } from "./mentions.ts";
import { hasPlainScript, onlyPrints } from "./routines.ts";

/** The texts of a map's people and signs, each with its person. */
function talkersOf(map: GameMap) {
  const talkers = [...map.people, ...map.signs.map((sign) => ({ ...sign, sprite: undefined }))];
  return [map.texts, map.laterTexts ?? []].flatMap((texts) =>
    talkers.flatMap((one) => texts[one.textId - 1] ? { ...one, text: texts[one.textId - 1] } : [])
  );
}

const isScripted = (story: Story, map: GameMap, { label }: MapText) =>
  story.get(map.name)?.talk?.[label] !== undefined;

/** People, signs, trainers and item balls. */
export function talkersWithoutBehaviour(story: Story): string[] {
  return gen.maps.flatMap((map) =>
    talkersOf(map).filter((talker) => {
      const { text } = talker;
      if (isScripted(story, map, text) || text.kind === "plain") return false;
      if (text.kind === "script") return !onlyPrints(text.label);
      if (text.kind === "trainer") return !("trainer" in talker || "creature" in talker);
      return text.kind === "item" ? !("item" in talker) : !SERVICES[text.kind];
    }).map(({ text }) => text.label)
  );
}

export function hiddenEventsWithoutBehaviour(story: Story): string[] {
  const idle = gen.hiddenEvents
    .filter(({ map, routine }) =>
      !ROUTINES[routine] && !pack.hidden?.[routine] && !story.get(map)?.hidden?.[routine]
    );
  return [...new Set(idle.map(({ routine }) => routine))];
}

export function mapScriptsWithoutBehaviour(story: Story): string[] {
  return gen.maps.filter((map) => {
    const keys = Object.keys(story.get(map.name) ?? {});
    return !hasPlainScript(map) && keys.every((key) => key === "talk" || key === "hidden");
  }).map(({ name }) => name);
}

/** Labels that spell the same words are one text, known here by the first. */
export function unusedTexts(story: Story): string[] {
  const { texts, maps, ...tables } = gen;
  const spoken = maps.flatMap((map) =>
    talkersOf(map).flatMap(({ text }) => {
      if (text.kind === "trainer") return [text.before, text.defeated, text.after];
      if (isScripted(story, map, text)) return [];
      return text.kind === "script" ? text.firstText ?? [] : OPENINGS[text.kind] ?? text.label;
    })
  );
  const listed = new Set([...spoken, ...stringsIn(tables)]);
  const labels = Object.keys(texts);
  const used = labels.filter((label) => listed.has(label) || isMentioned(label));
  const known = new Set([...listed, ...used.map((label) => texts[label])]);
  // The cartridge's own label for a far text adds a sound or a script to its end. Melanie's have no `_`.
  const isFar = (label: string) =>
    (label[0] === "_" || label.startsWith("Melanie")) &&
    labels.some((near) => near !== label && near[0] !== "_" && texts[near].includes(texts[label]));
  return labels.filter((label) => !known.has(texts[label]) && !isFar(label))
    .filter((label, index, all) => all.findIndex((one) => texts[one] === texts[label]) === index);
}

export function unusedEvents(): string[] {
  const ofTrainers = gen.maps.flatMap(({ texts }) =>
    texts.map((text) => "flag" in text && text.flag)
  );
  return Object.keys(gen.flags.events)
    .filter((name) => !ofTrainers.includes(gen.flags.events[name]) && !isMentioned(name));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}
