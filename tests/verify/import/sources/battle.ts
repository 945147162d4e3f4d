/** Species, moves, trainers and wild creatures, by the names that their sources use. */

import { crossCheck } from "../cross-check.ts";
import type { Checkout, Line } from "./checkout.ts";

const data = (lines: Line[]) =>
  lines.filter(({ macro }) => macro === "db").map(({ args }) => args.join(" "));

const stats = crossCheck("species", "stats and machines", (checkout: Checkout, { name }) => {
  const file = `data/pokemon/base_stats/${name.toLowerCase().replace("_", "")}.asm`;
  const [dex, stats, types, catchRate, experience, moves, growth] = data(checkout.lines(file));
  return {
    rows: [dex, stats, types, catchRate, experience, moves.replaceAll(" NO_MOVE", ""), growth],
    machines: checkout.uses(file, "tmhm")[0].filter((move) => move !== "UNUSED"),
  };
}, (species) => ({
  rows: [
    `DEX_${species.name}`,
    Object.values(species.baseStats).join(" "),
    species.types.join(" "),
    String(species.catchRate),
    String(species.baseExperience),
    species.firstMoves.join(" "),
    `GROWTH_${species.growth.name}`,
  ],
  machines: species.machineMoves,
}));

const growing = crossCheck("species", "evolutions and learnsets", (checkout: Checkout, { id }) => {
  const [label] = checkout.uses("data/pokemon/evos_moves.asm", "dw")[id - 1];
  return data(checkout.under(label));
}, ({ evolutions, learnset }) => [
  ...evolutions.map((way) => {
    const condition = "level" in way ? way.level : "item" in way ? `${way.item} 1` : 1;
    return `EVOLVE_${way.by.toUpperCase()} ${condition} ${way.into}`;
  }),
  "0",
  ...learnset.map(({ level, move }) => `${level} ${move}`),
  "0",
]);

const moves = crossCheck("moves", "data", (checkout: Checkout, _, index) => {
  const [name, effect, power, type, percent, pp] = checkout.uses("data/moves/moves", "move")[index];
  return [name, effect, +power, type, Math.floor(+percent * 255 / 100), +pp];
}, ({ name, effect, power, type, accuracy, pp }) => [name, effect, power, type, accuracy, pp]);

const EFFECTS: Record<number, string> = {
  0: "NO_EFFECT",
  5: "NOT_VERY_EFFECTIVE",
  20: "SUPER_EFFECTIVE",
};

const matchups = crossCheck(
  "matchups",
  "the chart",
  (checkout: Checkout, _, index) => data(checkout.under("TypeEffects"))[index],
  ({ attacker, defender, tenths }) => `${attacker} ${defender} ${EFFECTS[tenths]}`,
);

const parties = crossCheck(
  "trainers",
  "parties",
  (checkout: Checkout, _, index) => {
    const labels = checkout.uses("data/trainers/parties.asm", "dw").map(([label]) => label);
    // A class with no parties shares its place with the next.
    return data(
      checkout.lines("data/trainers/parties").filter(({ label }) => label === labels[index]),
    );
  },
  ({ parties }) =>
    parties.map(({ ownLevels, members }) =>
      ownLevels
        ? `$FF ${members.map(({ level, species }) => `${level} ${species}`).join(" ")} 0`
        : `${members[0].level} ${members.map(({ species }) => species).join(" ")} 0`
    ),
);

const wild = crossCheck("encounters", "grass and water", (checkout: Checkout, _, __, gen) => {
  const labels = checkout.uses("data/wild/grass_water.asm", "dw");
  return gen.maps.map(({ id }) =>
    checkout.under(labels[id][0]).filter(({ args }) => args.length > 0)
      .map(({ args }) => args.join(" "))
  );
}, ({ maps }, gen) =>
  gen.maps.map(({ name }) => {
    const { grass, water } = maps.find(({ map }) => map === name) ?? {};
    return [grass, water].flatMap((wild) => [
      String(wild?.rate ?? 0),
      ...wild?.slots.map(({ level, species }) => `${level} ${species}`) ?? [],
    ]);
  }));

export const battleChecks = [stats, growing, moves, matchups, parties, wild];
