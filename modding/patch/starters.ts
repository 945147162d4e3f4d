/** Other starters: with the rival, and in the texts that name them. Scripts ask `scene.starter`. */

import type { Gen } from "../../schema/gen/mod.ts";
import type { Species } from "../../schema/gen/species.ts";
import type { Patching } from "./patching.ts";

const isRival = ({ name }: { name: string }) => name.startsWith("RIVAL");

/** A game that has no roles shows them by its rival, whose first parties each hold one alone. */
function startersOf({ roles, trainers }: Gen): string[] {
  const cast = [roles.starter1, roles.starter2, roles.starter3].filter((role) =>
    role !== undefined
  );
  const first = trainers.find(isRival)?.parties.filter(({ members }) => members.length === 1) ?? [];
  return (cast.length > 0 ? cast : first.map(({ members }) => members[0])).map((it) => it.species);
}

/** `plain` is the game without mods, and `starters` holds what each has been replaced by. */
export function patchStarters(
  whole: Patching,
  plain: Gen,
  starters: Record<string, string>,
  changes: Record<string, string> = {},
): void {
  for (const [old, name] of Object.entries(changes)) {
    const mod = whole.within(`starters.${old}`);
    mod.need("starter", old, startersOf(plain));
    const [before, after] = [
      mod.find("species", plain.species, old),
      mod.find("species", mod.gen.species, name),
    ];
    mod.claim(`starters.${old}`);
    starters[old] = name;
    giveToRival(mod.gen, plain, lineOf(plain, before), lineOf(mod.gen, after));
    const type = mod.find("type", mod.gen.types, after.types[0]).displayName;
    const others = startersOf(plain).filter((each) => each !== old)
      .flatMap((each) => textsNaming(plain, mod.find("species", plain.species, each)))
      .map(([, text]) => text);
    for (const [label, text] of textsNaming(plain, before)) {
      const named = withKind(text, before.displayName, others, type);
      mod.gen.texts[label] = named.replaceAll(before.displayName, () => after.displayName);
    }
  }
}

function textsNaming({ texts }: Gen, { displayName }: Species): [string, string][] {
  return Object.entries(texts).filter(([, text]) => text.includes(displayName));
}

/** In any language, the word for a starter's kind is the one that the others' texts lack. */
function withKind(text: string, name: string, others: readonly string[], type: string): string {
  const words = [...text.matchAll(/\p{L}+/gu)].map(([word]) => word);
  const kind = words.findLast((word) =>
    !name.includes(word) && others.length > 0 && !others.some((other) => other.includes(word))
  );
  if (!kind) return text;
  const cased = [...type].map((letter, at) => {
    const model = kind[Math.min(at, 1)] ?? kind;
    return model === model.toLowerCase() ? letter.toLowerCase() : letter;
  });
  return text.replace(kind, cased.join(""));
}

/** A species, and what it first evolves into, and so on. */
function lineOf({ species }: Gen, first: Species): string[] {
  const line = new Set([first.name]);
  for (const name of line) {
    const [next] = species.find((each) => each.name === name)!.evolutions;
    if (next) line.add(next.into);
  }
  return [...line];
}

function giveToRival(gen: Gen, plain: Gen, oldLine: string[], newLine: string[]): void {
  for (const { name, parties } of gen.trainers.filter(isRival)) {
    const plainParties = plain.trainers.find((each) => each.name === name)!.parties;
    plainParties.forEach(({ members }, party) =>
      members.forEach(({ species }, slot) => {
        const [stage, member] = [oldLine.indexOf(species), parties[party].members[slot]];
        if (stage >= 0 && member) member.species = newLine[Math.min(stage, newLine.length - 1)];
      })
    );
  }
}
