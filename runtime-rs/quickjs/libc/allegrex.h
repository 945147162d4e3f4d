/* What makes QuickJS quicker on the PSP's CPU. It is included after libc.h. */
#pragma once

#include "quickjs.h"

/* Each look-up of a property counts leading zeroes, which takes MIPS II twenty instructions. The
 * Allegrex has one for it that clang does not know: `clz $2, $2`. */
static inline int allegrex_clz(unsigned value) {
  register unsigned in_and_out __asm__("$2") = value;
  __asm__(".word 0x00401016" : "+r"(in_and_out));
  return in_and_out;
}
#define __builtin_clz allegrex_clz

/* One small copy of these stays in the cache, where hundreds would fill it. */
void JS_FreeValue(JSContext *, JSValue) __attribute__((noinline));

/* Inlined, this rare path would make every release of a value save all the registers. */
static void js_free_value_rt(JSRuntime *, JSValue) __attribute__((noinline, unused));
