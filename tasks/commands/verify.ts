import { join, resolve } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { type Pack, packOf } from "../../schema/releases.ts";
import { openRom, type RomCartridge } from "../cartridge.ts";
import type { Command } from "../cli/command.ts";
import { graphFor } from "../graph.ts";
import { FolderFlag, InputFlag } from "../cli/path-flags.ts";
import { exists } from "../runner/missing.ts";
import { guardOutputs } from "../runner/ownership.ts";
import { runDenoTests, testFiles } from "../../tests/suite/deno-tests.ts";
import { type Step, suiteOutcome } from "../../tests/suite/tally.ts";
import { toolsUsedBy } from "../../tests/suite/tools.ts";
import { provideAll } from "../tools/tool.ts";

interface Flags {
  readonly rom?: readonly string[];
  readonly out?: string;
  readonly pokered?: readonly string[];
  readonly saves?: string;
  readonly randomised?: string;
}

export default {
  declare: (parser) =>
    parser
      .argument("[filter]", "run only the checks with this in their path")
      .addOption(
        new InputFlag("--rom <file>", "a dump; repeat for each (default: $VOXELMON_ROM)").argParser(
          collect,
        ),
      )
      .addOption(
        new FolderFlag(
          "--out <dir>",
          "where to build, with a folder for each cartridge if there are two",
        ),
      )
      .addOption(
        new InputFlag(
          "--pokered <dir>",
          "a checkout of pokered or pokeyellow; repeat for each (default: $VOXELMON_POKERED)",
        ).argParser(collect),
      )
      .addOption(
        new InputFlag("--saves <dir>", "a folder of .sav files to load (default: $VOXELMON_SAVES)"),
      )
      .addOption(
        new InputFlag(
          "--randomised <dir>",
          "a folder of randomised ROMs and their logs (default: $VOXELMON_RANDOMISED)",
        ),
      ),
  async run(flags, [filter]) {
    const cartridges = await openRoms(flags);
    const checkouts = await checkoutsOf(flags);
    const saves = await givenFolder("saves", flags, ".sav files");
    const randomised = await givenFolder("randomised", flags, "randomised ROMs and their logs");
    const files = await testFiles(".verify.ts", filter);
    await provideAll(await toolsUsedBy(files));
    const graphs = cartridges.map((cartridge) => {
      const out = flags.out && cartridges.length > 1 ? join(flags.out, cartridge.id) : flags.out;
      return graphFor(cartridge, out);
    });
    await guardOutputs(graphs.flatMap(({ stages }) => [stages.cook, stages.guest]));
    const steps: Step[] = [];
    for (const [index, cartridge] of cartridges.entries()) {
      console.error(`── ${cartridge.id}`);
      const tally = await runDenoTests(files, {
        VOXELMON_ROM: cartridge.path,
        VOXELMON_OUT: graphs[index].out,
        VOXELMON_POKERED: checkouts[packOf(cartridge.id)] ?? "",
        VOXELMON_SAVES: saves ?? "",
        VOXELMON_RANDOMISED: randomised ?? "",
      });
      steps.push({ name: cartridge.id, ...tally });
    }
    return suiteOutcome(steps);
  },
} satisfies Command<Flags>;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function openRoms({ rom }: Flags): Promise<RomCartridge[]> {
  const files = (rom ?? [Deno.env.get("VOXELMON_ROM") ?? ""]).filter(Boolean);
  if (files.length > 0) return await Promise.all(files.map(openRom));
  throw new InputError("verify checks against a cartridge: add --rom FILE, or set VOXELMON_ROM.");
}

async function givenFolder(
  flag: "saves" | "randomised",
  flags: Flags,
  contents: string,
): Promise<string | undefined> {
  const folder = flags[flag] ?? Deno.env.get(`VOXELMON_${flag.toUpperCase()}`);
  if (!folder) return undefined;
  if (await exists(`${folder}/`)) return resolve(folder);
  throw new InputError(`There is no folder ${folder}. Give --${flag} one that holds ${contents}.`);
}

/** The disassembly of each pack that one was given for. */
async function checkoutsOf({ pokered }: Flags): Promise<Partial<Record<Pack, string>>> {
  const checkouts: Partial<Record<Pack, string>> = {};
  for (const folder of (pokered ?? [Deno.env.get("VOXELMON_POKERED") ?? ""]).filter(Boolean)) {
    if (!await exists(join(folder, "constants", "map_constants.asm"))) {
      throw new InputError(
        `${folder} is not a checkout of pokered or pokeyellow: it has no constants/map_constants.asm.`,
      );
    }
    const isYellow = await exists(join(folder, "engine", "pikachu"));
    checkouts[isYellow ? "yellow" : "red-blue"] = resolve(folder);
  }
  return checkouts;
}
