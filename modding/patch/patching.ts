/** What each kind of patch works on, and how it reports. */

import type { Gen } from "../../schema/gen/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import type { Look } from "../../schema/look/mod.ts";
import { mostLike } from "../../schema/most-like.ts";
import { printable } from "../sandbox.ts";

export interface Game {
  readonly gen: Gen;
  readonly look: Look;
}

/** Who last changed each thing, and the clashes so far. */
export class Claims {
  readonly clashes: string[] = [];
  readonly #owners = new Map<string, string>();

  /** The other mod that had it, if one did. */
  take(what: string, mod: string): string | undefined {
    const owner = this.#owners.get(what);
    this.#owners.set(what, mod);
    return owner === mod ? undefined : owner;
  }
}

/** One mod's turn at the game, which it changes in place. */
export class Patching {
  readonly gen: Gen;
  readonly look: Look;

  /** `place` begins each error: a file, and perhaps a line. */
  constructor(
    game: Game,
    readonly mod: string,
    readonly claims: Claims,
    readonly place = "mod.ts",
  ) {
    this.gen = game.gen;
    this.look = game.look;
  }

  at(place: string): Patching {
    return new Patching(this, this.mod, this.claims, place);
  }

  /** For a field of the entry. */
  within(path: string): Patching {
    return this.at(`mod.ts, at ${path}`);
  }

  fault(problem: string): InputError {
    return new InputError(printable(`The mod ${this.mod}: ${this.place}: ${problem}`));
  }

  /** Notes that the mod changes something. Of two that do, the later has its way. */
  claim(what: string): void {
    const other = this.claims.take(what, this.mod);
    const clash = `The mods ${other} and ${this.mod} both change ${what}; ${this.mod} comes last.`;
    if (other) this.claims.clashes.push(printable(clash));
  }

  /** The same for a new name, which two mods cannot share. */
  claimName(what: string): void {
    const other = this.claims.take(`the name of ${what}`, this.mod);
    if (other) throw this.fault(`the mod ${other} has ${what} too. Rename it, or leave one out.`);
  }

  /** Sets each field, and claims it. */
  assign<Target extends object>(what: string, target: Target, fields: Partial<Target> = {}): void {
    for (const field of Object.keys(fields)) this.claim(`${what}.${field}`);
    Object.assign(target, fields);
  }

  find<Named extends { name: string }>(kind: string, list: readonly Named[], name: string): Named {
    const found = list.find((each) => each.name === name);
    if (found) return found;
    throw this.unknown(kind, name, list.map((each) => each.name));
  }

  /** Throws unless the name is among those known. */
  need(kind: string, name: string, known: readonly string[]): void {
    if (!known.includes(name)) throw this.unknown(kind, name, known);
  }

  unknown(kind: string, name: string, known: readonly string[]): InputError {
    const like = mostLike(name, [...new Set(known)]).join(", ");
    return this.fault(`there is no ${kind} ${name}.${like && ` The most like it: ${like}.`}`);
  }
}
