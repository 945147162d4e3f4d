/** Finds what a bundled style sheet uses that the oldest browsers lack. */

// @ts-types="@types/css-tree"
import { type Block, parse, walk } from "css-tree";
import { css, lacking, lackingAll, memberOf, membersOf, partsOf, type Use } from "./support.ts";

/** A function is a type of its own, as `calc` is, or is inside one, as `color-mix` is in `color`. */
const FUNCTIONS = membersOf([css.types, ...partsOf(css.types)]);

/** Looks up properties and their keywords, functions, units, selectors and at-rules. */
export function missingFromStyle(source: string): Use[] {
  const uses: Use[] = [];
  const note = (feature: string, lacking: Use["lacking"]) => void uses.push({ feature, lacking });
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    switch (node.type) {
      case "Declaration": {
        const prefixes = prefixesOf(node.property, this.block);
        return note(node.property, lacking(memberOf(css.properties, node.property), prefixes));
      }
      case "Identifier": {
        const property = this.declaration?.property ?? "";
        const keyword = memberOf(memberOf(css.properties, property), node.name);
        return note(
          `${property}: ${node.name}`,
          lacking(keyword, prefixesOf(property, this.block)),
        );
      }
      case "Function":
        return note(`${node.name}()`, lackingAll(FUNCTIONS.get(node.name)));
      case "Dimension":
        return note(node.unit, lacking(memberOf(css.types.length, node.unit)));
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return note(`:${node.name}`, lacking(memberOf(css.selectors, node.name)));
      case "NestingSelector":
        return note("&", lacking(css.selectors.nesting));
      case "Atrule":
        return note(`@${node.name}`, lacking(memberOf(css["at-rules"], node.name)));
      case "Feature":
        return note(`(${node.name})`, lacking(memberOf(css["at-rules"].media, node.name)));
    }
  });
  // A name with a vendor's prefix is meant for that vendor alone.
  return uses.filter(({ feature, lacking }) => lacking.length > 0 && !/^:?-/.test(feature));
}

/** The vendors' prefixes with which a block also gives a property. */
function prefixesOf(property: string, block: Block | null): string[] {
  const given = block?.children.toArray().map((node) => "property" in node && node.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => given.includes(prefix + property));
}
