/** Finds what a bundled script uses that the oldest browsers lack. */

import { type AnyNode, type MemberExpression, parse, type Program } from "acorn";
import { simple as walk } from "acorn-walk";
import { ECMASCRIPT_YEAR } from "../../../player/oldest-browsers.ts";
import {
  api,
  javascript,
  lacking,
  lackingAll,
  memberOf,
  membersOf,
  partsOf,
  type Use,
  webassembly,
} from "./support.ts";

const { builtins } = javascript;
const GLOBALS = Object.assign({ WebAssembly: webassembly.api }, api.Window, api, builtins);
const METHODS = membersOf([api, builtins, webassembly.api].flatMap(partsOf));
const GLOBAL_OBJECTS = ["globalThis", "self", "window"];
const ITERATOR_METHODS = ["entries", "keys", "values", "matchAll"];

/**
 * A bundle has no types. So a member of a global is looked up exactly, and any other method by its
 * name: it is missing if no object has a method of that name, and the bundle defines none.
 * Throws `SyntaxError` on syntax that is too new.
 */
export function missingFromScript(source: string): Use[] {
  const program = parse(source, { ecmaVersion: ECMASCRIPT_YEAR, sourceType: "module" });
  const { variables, properties, generators } = namesDefinedIn(program);
  const uses: Use[] = [];
  const note = (feature: string, lacking: Use["lacking"]) => void uses.push({ feature, lacking });
  const globalName = (node: AnyNode) =>
    node.type === "Identifier" && !variables.has(node.name) ? node.name : undefined;

  const isIterator = (node: AnyNode) => {
    if (node.type !== "CallExpression") return false;
    const { callee } = node;
    if (callee.type === "Identifier") return generators.has(callee.name);
    return callee.type === "MemberExpression" && globalName(callee.object) !== "Object" &&
      ITERATOR_METHODS.includes(propertyName(callee));
  };

  walk(program, {
    Identifier(node) {
      if (globalName(node)) note(node.name, lacking(memberOf(GLOBALS, node.name)));
    },
    MemberExpression(node) {
      const [owner, name] = [globalName(node.object), propertyName(node)];
      if (owner) note(`${owner}.${name}`, lacking(globalMember(owner, name)));
    },
    CallExpression({ callee, optional }) {
      if (callee.type !== "MemberExpression" || optional || globalName(callee.object)) return;
      const name = propertyName(callee);
      if (isIterator(callee.object)) {
        note(`Iterator.${name}`, lacking(memberOf(builtins.Iterator, name)));
      } else if (!properties.has(name)) note(`.${name}()`, lackingAll(METHODS.get(name)));
    },
  });
  return uses.filter(({ lacking }) => lacking.length > 0);
}

/** `URL.parse` is a static member, and `navigator.gpu` a member of a `Navigator`. */
function globalMember(owner: string, name: string) {
  if (GLOBAL_OBJECTS.includes(owner)) return memberOf(GLOBALS, name);
  const type = memberOf(GLOBALS, owner[0].toUpperCase() + owner.slice(1));
  return memberOf(type, `${name}_static`) ?? memberOf(type, name);
}

const nameOf = (node: AnyNode) => node.type === "Identifier" ? node.name : "";
const propertyName = ({ computed, property }: MemberExpression) => computed ? "" : nameOf(property);

/** In any scope. */
function namesDefinedIn(program: Program) {
  const [variables, properties, generators] = [0, 1, 2].map(() => new Set<string>());
  const addKey = ({ key }: { key: AnyNode }) => void properties.add(nameOf(key));
  walk(program, {
    Pattern: (node) => void variables.add(nameOf(node)),
    FunctionDeclaration: ({ id, generator }) => void (generator && generators.add(id!.name)),
    Property: addKey,
    MethodDefinition: addKey,
    PropertyDefinition: addKey,
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression") properties.add(propertyName(left));
    },
  });
  return { variables, properties, generators };
}
