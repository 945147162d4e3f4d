/** Writes the Rust side of the schema, which is committed as runtime-rs/core/src/schema.rs. */

import * as arena from "../arena.ts";
import * as consoles from "../console.ts";
import { DETAIL_TRIANGLES, DETAILS } from "../detail.ts";
import * as figures from "../figures.ts";
import type { FloatStruct } from "../float-struct.ts";
import * as gpu from "../gpu.ts";
import * as host from "../host.ts";
import * as input from "../input.ts";
import * as light from "../light.ts";
import * as ui from "../interface.ts";
import * as ops from "../ops.ts";
import * as pak from "../pak.ts";
import * as pictures from "../pictures.ts";
import { FILES, FILES_A_PLAYTHROUGH, STORAGE } from "../save/storage.ts";
import * as trace from "../trace.ts";
import * as video from "../video.ts";
import * as view from "../view.ts";

export const RUST_SCHEMA_PATH = "runtime-rs/core/src/schema.rs";
export const GENERATED_NOTICE =
  "//! Generated from schema/ by `./run schema`. Edit the TypeScript, which has the details.";

export const snake = (name: string) =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascal = (name: string) => name[0].toUpperCase() + name.slice(1);
const indent = (lines: readonly string[]) => lines.map((line) => `    ${line}`);
const block = (head: string, body: readonly string[]) => [`${head} {`, ...indent(body), "}"];

/** Every number that a module exports, as a `u32` constant. */
export function constants(module: object, prefix = ""): string[] {
  return Object.entries(module)
    .filter(([, value]) => typeof value === "number")
    .map(([name, value]) => `pub const ${prefix}${name.toUpperCase()}: u32 = ${value};`);
}

function strings(module: object, prefix = ""): string[] {
  return Object.entries(module)
    .filter(([, value]) => typeof value === "string")
    .map(([name, value]) => `pub const ${prefix}${name.toUpperCase()}: &str = "${value}";`);
}

function enumeration(name: string, variants: readonly string[]): string[] {
  const all = variants.map((variant) => `Self::${pascal(variant)}`).join(", ");
  return [
    "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]",
    ...block(`pub enum ${name}`, variants.map((variant) => `${pascal(variant)},`)),
    ...block(`impl ${name}`, [`pub const ALL: [Self; ${variants.length}] = [${all}];`]),
  ];
}

export function structure(
  name: string,
  { doc, fields }: { doc: string; fields: object },
): string[] {
  const members = Object.entries(fields).map(([field, type]) => `pub ${snake(field)}: ${type},`);
  return [
    `/// ${doc}`,
    "#[repr(C)]",
    "#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]",
    ...block(`pub struct ${name}`, members),
  ];
}

function floatStructure(name: string, { doc, members }: FloatStruct): string[] {
  const fields = Object.fromEntries(members.map(({ name, rust }) => [name, rust]));
  return structure(name, { doc, fields });
}

function operations(): string[] {
  const specs: [string, ops.OpSpec][] = Object.entries(ops.OPS);
  const variants = specs.flatMap(([name, { doc, args, rest }]) => {
    const fields = args.map((arg) => `${snake(arg)}: i32`);
    if (rest) fields.push(`${snake(rest)}: &'a [i32]`);
    return [`/// ${doc}`, `${pascal(name)}${fields.length ? ` { ${fields.join(", ")} }` : ""},`];
  });
  const arms = specs.map(([name, { code, args, rest }]) => {
    const pattern = [...args.map(snake), ...rest ? [`ref ${snake(rest)} @ ..`] : []].join(", ");
    const fields = [...args, ...rest ? [rest] : []].map(snake).join(", ");
    const value = `Self::${pascal(name)}${fields ? ` { ${fields} }` : ""}`;
    const matched = rest && args.length === 0 ? snake(rest) : `&[${pattern}]`;
    return `(${code}, ${matched}) => Some(${value}),`;
  });
  return [
    "#[derive(Clone, Copy, Debug, PartialEq)]",
    ...block("pub enum Op<'a>", variants),
    ...block("impl<'a> Op<'a>", [
      "/// `None` when the code is unknown or takes another number of arguments.",
      ...block(
        "pub fn decode(code: u16, arguments: &'a [i32]) -> Option<Self>",
        block("match (code, arguments)", [...arms, "_ => None,"]),
      ),
    ]),
  ];
}

function ladder(): string[] {
  const [first] = view.RUNGS;
  const dials = Object.keys(first).filter((dial) => dial !== "name") as (keyof typeof first)[];
  const rungs = view.RUNGS.map((rung) =>
    `Rung { ${dials.map((dial) => `${snake(dial)}: ${rung[dial]}`).join(", ")} },`
  );
  return [
    "#[derive(Clone, Copy, Debug, PartialEq)]",
    ...block("pub struct Rung", dials.map((dial) => `pub ${snake(dial)}: u32,`)),
    `pub const RUNGS: [Rung; ${rungs.length}] = [`,
    ...indent(rungs),
    "];",
  ];
}

export function rustSchema(): string {
  const structs = {
    ...pak.PAK_STRUCTS,
    ...consoles.CONSOLE_STRUCTS,
    ...video.VIDEO_STRUCTS,
    ...gpu.GPU_STRUCTS,
    ...light.LIGHT_STRUCTS,
    PictureEntry: pictures.PictureEntry,
    FigureHeader: figures.FigureHeader,
    FigureColumn: figures.FigureColumn,
    FrameReport: trace.FrameReport,
  };
  const neighbours = pak.NEIGHBOURS.map(([east, south]) => `(${east}, ${south})`).join(", ");
  const triangles = DETAILS.map((detail) => DETAIL_TRIANGLES[detail]).join(", ");
  const paragraphs = [
    [GENERATED_NOTICE],
    ...[consoles, gpu, host, input, ops, pak, pictures, trace, video, view].map((module) =>
      constants(module)
    ),
    constants(arena),
    constants(figures),
    constants(light),
    constants(ui),
    constants(host.BUTTONS, "BUTTON_"),
    constants(input.INPUT, "INPUT_"),
    constants(trace.TRACE_FLAGS, "TRACE_"),
    constants(FILES, "FILE_"),
    constants({ FILES_A_PLAYTHROUGH }),
    constants(STORAGE, "STORAGE_"),
    constants(video.VIDEO_SOURCES, "SOURCE_"),
    constants(video.SPAN_KINDS, "SPAN_"),
    strings(video),
    strings(video.RING_FILES, "REMOTE_"),
    strings(video.CLIP_FILES, "CLIP_"),
    [`pub const NEIGHBOURS: [(i32, i32); ${pak.NEIGHBOURS.length}] = [${neighbours}];`],
    ladder(),
    enumeration("Detail", DETAILS),
    [`pub const DETAIL_TRIANGLES: [u32; ${DETAILS.length}] = [${triangles}];`],
    enumeration("SectionKind", pak.SECTION_KINDS),
    enumeration("Layer", pak.LAYERS),
    enumeration("CameraKind", view.CAMERAS),
    enumeration("ShotKind", arena.SHOTS),
    enumeration("Motion", arena.MOTIONS),
    enumeration("Weather", light.WEATHERS),
    enumeration("Darkness", light.DARKNESSES),
    enumeration("Motes", light.MOTES),
    enumeration("SurfaceKind", light.SURFACE_KINDS),
    enumeration("EmitterKind", light.EMITTER_KINDS),
    enumeration("Pass", gpu.PASSES),
    enumeration("GpuCommand", gpu.GPU_COMMANDS),
    enumeration("Material", gpu.MATERIALS),
    enumeration("Step", gpu.STEPS),
    enumeration("Level", gpu.LEVELS),
    enumeration("Effect", gpu.EFFECTS),
    enumeration("SourceKind", gpu.SOURCE_KINDS),
    enumeration("Sway", gpu.SWAYS),
    ...Object.entries(gpu.GPU_FLOAT_STRUCTS).map(([name, it]) => floatStructure(name, it)),
    enumeration("VideoState", video.VIDEO_STATES),
    ...Object.entries(structs).map(([name, layout]) => structure(name, layout)),
    operations(),
  ];
  return paragraphs.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
