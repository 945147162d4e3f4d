/** What differs between systems. Each function takes the platform, so that tests can give any. */

export interface Platform {
  readonly os: typeof Deno.build.os;
  readonly arch: typeof Deno.build.arch;
}

/** The file name of a program. */
export function programFile(name: string, { os }: Platform = Deno.build): string {
  return os === "windows" ? `${name}.exe` : name;
}

/** The file name of a shared library, at the version of its interface. */
export function libraryFile(name: string, version: string, { os }: Platform = Deno.build): string {
  if (os === "windows") return `${name}.dll`;
  return os === "darwin" ? `lib${name}.${version}.dylib` : `lib${name}.so.${version}`;
}

/** Where a conda environment keeps its programs and its shared libraries. */
export function condaLayout({ os }: Platform = Deno.build): { bin: string; lib: string } {
  return os === "windows" ? { bin: "Library/bin", lib: "Library/bin" } : { bin: "bin", lib: "lib" };
}

/** The native esbuild, as a path in its npm package. */
export function esbuildProgram({ os, arch }: Platform = Deno.build): string {
  const cpu = arch === "aarch64" ? "arm64" : "x64";
  return os === "windows"
    ? `@esbuild/win32-${cpu}/esbuild.exe`
    : `@esbuild/${os}-${cpu}/bin/esbuild`;
}
