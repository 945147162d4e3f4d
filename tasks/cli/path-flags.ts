/** Flags that name files. Declaring one here is what puts it under the guard. */

import { type Command as Parser, Option } from "commander";
import { InputError } from "../../schema/input-error.ts";
import { guardFolder, type Kind, reserveInput, reserveOutput } from "../files/output-file.ts";

/** A flag whose file or folder is only read. */
export class InputFlag extends Option {}

/** A flag whose file is written. `updates` is an input flag whose file it may replace. */
export class OutputFlag extends Option {
  constructor(flags: string, description: string, readonly kind: Kind, readonly updates?: string) {
    super(flags, description);
  }
}

/** A flag whose folder is written into. Each file there is guarded when its name is known. */
export class FolderFlag extends Option {}

/** Refuses the outputs that would destroy something, before the command has done anything. */
export function guardFlags(parser: Parser): void {
  const given = parser.options.flatMap((flag) =>
    [parser.getOptionValue(flag.attributeName()) ?? []].flat().map((path) => ({ flag, path }))
  );
  const rom = Deno.env.get("VOXELMON_ROM");
  if (rom) reserveInput("the file in $VOXELMON_ROM", rom);
  for (const { flag, path } of given) {
    if (flag instanceof InputFlag && path) reserveInput(`the file given to ${flag.long}`, path);
  }
  for (const { flag, path } of given) {
    if (!(flag instanceof OutputFlag || flag instanceof FolderFlag)) continue;
    if (path === "") {
      throw new InputError(`${flag.long} is empty. Give it a path, or leave it out.`);
    }
    if (flag instanceof OutputFlag) {
      const updates = flag.updates && `the file given to ${flag.updates}`;
      reserveOutput(`the file given to ${flag.long}`, path, flag.kind, updates);
    } else guardFolder(path, path, flag.long);
  }
}
