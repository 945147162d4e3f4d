/** The log's sections on whom the player meets. What a script names is found by playing it. */

import assert from "node:assert/strict";
import { FishingRecord } from "../../../schema/records/fishing.ts";
import type { Role } from "../../../schema/roles.ts";
import { isYellow } from "../pack.ts";
import {
  assertLines,
  metName,
  parts,
  type Section,
  speciesName,
  spelt,
  squeezed,
} from "./log-words.ts";
import { meet, type Met } from "./meetings.ts";
import type { Image } from "./seeds.ts";

/** In the log's order, which has those that stand on maps and the prizes before the last. */
const STATIC_ROLES: Role[] = [
  ...["magikarp", "bulbasaur", "charmander", "squirtle", "eevee", "hitmonlee"] as const,
  ...["hitmonchan", "lapras", "omanyte", "kabuto", "aerodactyl"] as const,
  ...["route12Snorlax", "route16Snorlax"] as const,
];
const RODS = ["Old", "Good", "Super"];
const ON_MAPS = ["VOLTORB", "ELECTRODE", "ARTICUNO", "ZAPDOS", "MOLTRES", "MEWTWO"];

function statics(image: Image, plain: Image): Met[] {
  const peopleIn = ({ data }: Image) => data.mapIds().flatMap((id) => data.map(id).people);
  const [people, plainPeople] = [peopleIn(image), peopleIn(plain)];
  const { prizes } = image.data.amusements();
  return [
    ...STATIC_ROLES.filter((role) => plain.gen.roles[role]).map((role) => meet(image, role)),
    ...ON_MAPS.flatMap((name) =>
      people.filter((_, at) => plainPeople[at].species === plain.data.id("species", name))
        .map(({ species, rank }) => ({ species, level: rank }))
    ),
    ...prizes.filter(({ species }) => species !== 0),
    meet(image, "ghost"),
  ];
}

const starters: Section = (lines, image) => {
  for (const line of lines) {
    const [number, name] = parts(line, /^Set starter (\d) to (.*)$/);
    const role = `starter${number}` as Role;
    // Yellow's second is the rival's.
    const { species } = image.gen.roles[role] ? meet(image, role) : image.data.battleData
      .trainerParty(image.data.id("trainer", "RIVAL1"), 1).members[0];
    assert.equal(speciesName(image, species), name);
  }
};

/** Each list of the grass and the water, map by map, and then of each rod. */
function habitats({ data }: Image): { rate: number; slots: readonly Met[] }[][] {
  const ids = data.mapIds();
  const wild = ids.flatMap((id) => data.battleData.wildlife(id) ?? []).flatMap((one) => [
    { rate: one.grassRate, slots: one.grass },
    { rate: one.waterRate, slots: one.water },
  ]);
  const shores = ids.flatMap((id) => data.optional("fishing", id, FishingRecord) ?? []);
  const rods = (["oldRod", "goodRod", "superRod"] as const)
    .map((rod) => shores.map((shore) => ({ rate: 0, slots: shore[rod] })));
  return [wild, ...rods].map((lists) => lists.filter(({ slots }) => slots.length > 0));
}

export const worldSections: Record<string, Section> = {
  "Random Starters": starters,
  "Random 2-Evolution Starters": starters,
  "Custom Starters": starters,

  "Static Pokemon"(lines, image, plain) {
    const [now, before] = [statics(image, plain), statics(plain, plain)];
    assert.equal(now.length, lines.length);
    lines.forEach((line, at) => {
      const [old, name, level = before[at].level] = parts(
        line,
        /^(.*?)(?:, Lv\d+)?(?:\(\d\))? => (.*?)(?:, Lv(\d+))?$/,
      );
      assert.equal(speciesName(plain, before[at].species), old.toUpperCase());
      assert.equal(metName(image, now[at]), `${name} Lv${level}`);
    });
  },

  "Trainers Pokemon"(lines, image, plain) {
    const ours = image.gen.trainers.flatMap(({ id, parties }) => {
      const names = [plain, image].map(({ data }) =>
        spelt(data.battleData.trainerClass(id).displayName)
      );
      return parties.map((_, party) => {
        const { members } = image.data.battleData.trainerParty(id, party + 1);
        const met = members.map((member) => metName(image, member));
        return `(${[...new Set(names)].join(" => ")}) - ${met.join(", ")}`;
      });
    });
    assertLines(
      ours.map((line, at) => `#${at + 1} ${line}`),
      // Once any class is renamed, the log gives two names for those that are not.
      lines.map((line) => line.replace(/@\w+/, "").replace(/\((.+) => \1\)/, "($1)")),
    );
  },

  "Wild Pokemon"(lines, image) {
    const told = lines.map(squeezed).join("\n").split(/^Set #\d+ - /m).slice(1).map((set) => {
      const [title, ...slots] = set.trim().split("\n");
      const rod = RODS.findIndex((rod) => title.startsWith(`${rod} Rod`));
      return { kind: rod + 1, set: [parts(title, /rate=(\d+)/)[0], ...slots].join("\n") };
    });
    const slotLine = (met: Met) => {
      const { hp, attack, defense, special, speed } = image.data.battleData.species(met.species);
      const stats = `HP ${hp} ATK ${attack} DEF ${defense} SPECIAL ${special} SPEED ${speed}`;
      return `${metName(image, met)} ${stats}`;
    };
    // Maps that share a list have it once in the log. Yellow's for the Super Rod are in no order.
    habitats(image).forEach((lists, kind) => {
      const [ours, theirs] = [
        lists.map(({ rate, slots }) => [rate, ...slots.map(slotLine)].join("\n")),
        told.filter((one) => one.kind === kind).map(({ set }) => set),
      ].map((sets) => [...new Set(isYellow && RODS[kind - 1] === "Super" ? sets.sort() : sets)]);
      assert.deepEqual(ours, theirs);
    });
  },

  "In-Game Trades"(lines, image, plain) {
    const told = (from: Image, index: number) => {
      const { wants, nickname, gives } = from.data.trade(index);
      return `${speciesName(image, wants)} -> ${spelt(nickname)} the ${speciesName(image, gives)}`;
    };
    const ours = plain.gen.trades.map((_, at) => `Trade ${told(plain, at)} -> ${told(image, at)}`);
    for (const line of lines) assert.ok(ours.includes(squeezed(line)), line);
  },
};
