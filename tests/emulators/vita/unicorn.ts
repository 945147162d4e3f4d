/** The raw binding to Unicorn 2, and the numbers of it that we use. */

import { unicorn as tool } from "../../../tasks/tools/unicorn.ts";

const SYMBOLS = {
  uc_open: { parameters: ["i32", "i32", "buffer"], result: "i32" },
  uc_close: { parameters: ["pointer"], result: "i32" },
  uc_ctl: { parameters: ["pointer", "u32", "i32"], result: "i32" },
  uc_strerror: { parameters: ["i32"], result: "pointer" },
  uc_mem_map_ptr: { parameters: ["pointer", "u64", "usize", "u32", "buffer"], result: "i32" },
  uc_reg_read: { parameters: ["pointer", "i32", "buffer"], result: "i32" },
  uc_reg_write: { parameters: ["pointer", "i32", "buffer"], result: "i32" },
  uc_emu_start: { parameters: ["pointer", "u64", "u64", "u64", "usize"], result: "i32" },
  uc_emu_stop: { parameters: ["pointer"], result: "i32" },
  uc_context_alloc: { parameters: ["pointer", "buffer"], result: "i32" },
  uc_context_save: { parameters: ["pointer", "pointer"], result: "i32" },
  uc_context_restore: { parameters: ["pointer", "pointer"], result: "i32" },
  uc_context_free: { parameters: ["pointer"], result: "i32" },
  uc_hook_add: {
    parameters: ["pointer", "buffer", "i32", "function", "pointer", "u64", "u64"],
    result: "i32",
  },
} as const;

export const ARCH_ARM = 1;
export const SET_CPU_MODEL = 0x44000007;
export const CORTEX_A9 = 16;
export const HOOK_BLOCK = 8;
/** What a run ends with at an `svc`. */
export const UNHANDLED_EXCEPTION = 21;
export const REGISTERS = { fpexc: 4, lr: 10, pc: 11, sp: 12, r0: 66, cpacr: 111 };
export const PROTECTIONS = { data: 3, code: 5 };

let library: Deno.DynamicLibrary<typeof SYMBOLS> | undefined;

export function unicorn() {
  return (library ??= tool.open(SYMBOLS)).symbols;
}
