/** For tests: a user with an empty home, who installs Voxelmon as docs/guide/install.md says. */

import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Ending, endingOf } from "../support/cli.ts";
import { root } from "../../tasks/root.ts";
import { filesUnder } from "../../tasks/runner/digest.ts";
import { type Scratch, scratchFolder } from "../../tasks/files/scratch.ts";
import { runProgram } from "../../tasks/tools/program.ts";

const UNPACK = "import {x} from 'npm:tar@8.2.2'; await x({file: Deno.args[0]})";

export class TestUser implements AsyncDisposable {
  /** Where the user stands. It starts empty. */
  readonly cwd: string;

  private constructor(readonly home: Scratch, private readonly env: Record<string, string>) {
    this.cwd = home.at("my games, é");
  }

  /** PATH has only Deno and what it installs, unless `more` has a PATH to follow them. */
  static async create(more: Record<string, string> = {}): Promise<TestUser> {
    const { denoDir } = JSON.parse(await runProgram(Deno.execPath(), ["info", "--json"]));
    const home = await scratchFolder();
    const user = new TestUser(home, {
      ...more,
      HOME: home.path,
      PATH: [home.at("bin"), home.at(".deno", "bin"), ...more.PATH ? [more.PATH] : []]
        .join(delimiter),
      // The libraries are not downloaded again.
      ...{ DENO_DIR: denoDir, DENO_TLS_CA_STORE: "system,mozilla", NO_COLOR: "1" },
    });
    for (const folder of [home.at("bin"), user.cwd]) await Deno.mkdir(folder);
    await Deno.symlink(Deno.execPath(), home.at("bin", "deno"));
    return user;
  }

  start(program: string, args: string[], cwd: string = this.cwd): Deno.ChildProcess {
    return new Deno.Command(program, {
      ...{ args, cwd, env: this.env, clearEnv: true },
      ...{ stdin: "null", stdout: "piped", stderr: "piped" },
    }).spawn();
  }

  run(...start: Parameters<TestUser["start"]>): Promise<Ending> {
    return endingOf(this.start(...start));
  }

  /** The stdout of a program that must succeed. */
  async output(...start: Parameters<TestUser["start"]>): Promise<string> {
    const { code, stdout, stderr } = await this.run(...start);
    assert.equal(code, 0, stderr);
    return stdout;
  }

  /** Returns the package's folder. */
  async unpack(archive: string): Promise<string> {
    await this.output("deno", ["eval", UNPACK, archive], this.home.path);
    return this.home.at("package");
  }

  /** Clones this checkout as it stands, committed or not, and returns the clone's folder. */
  async clone(): Promise<string> {
    const [origin, clone] = [this.home.at("origin.git"), this.home.at("a clone, é")];
    const git = (...args: string[]) => runProgram("git", args, { env: { HOME: this.home.path } });
    const here = ["--git-dir", origin, "--work-tree", root];
    await git("init", "--bare", origin);
    await git(...here, "add", "--all");
    await git(...here, "-c", "user.name=Test", "-c", "user.email=", "commit", "--message=All");
    await git("clone", pathToFileURL(origin).href, clone);
    return clone;
  }

  async install(folder: string): Promise<void> {
    await this.output("deno", ["install", "-gA", join(folder, "voxelmon.js")]);
  }

  [Symbol.asyncDispose](): PromiseLike<void> {
    return this.home[Symbol.asyncDispose]();
  }
}

/** Changes if a file in a folder is made, written or removed, even for a moment at its top. */
export async function changeTimes(folder: string): Promise<Record<string, number>> {
  const files = [".", ...await filesUnder(folder)];
  return Object.fromEntries(files.map((file) => [file, +Deno.statSync(join(folder, file)).mtime!]));
}
