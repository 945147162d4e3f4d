/* All that QuickJS needs of a C library. It is included before every source file, and the standard
 * headers are empty. Copying comes from Rust's compiler builtins, allocation from src/memory.rs,
 * mathematics from src/math.rs, and the rest from libc.c. */
#pragma once

#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef ptrdiff_t ssize_t;

#define PRId32 "d"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRId64 "lld"
#define PRIu64 "llu"
#define PRIx64 "llx"

#define assert(condition) ((void)0)
#define static_assert _Static_assert
#define alloca __builtin_alloca
#define abs __builtin_abs
_Noreturn void abort(void);

void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
size_t malloc_usable_size(void *);

void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t), *memchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t), strcmp(const char *, const char *);
size_t strlen(const char *);
char *strchr(const char *, int), *strrchr(const char *, int), *strstr(const char *, const char *);
double strtod(const char *, char **);

int snprintf(char *, size_t, const char *, ...), vsnprintf(char *, size_t, const char *, va_list);

/* There is no console. Only QuickJS's debugging dumps would print. */
typedef struct File FILE;
#define stdout ((FILE *)0)
#define stderr ((FILE *)0)
#define printf(...) ((void)0)
#define fprintf(...) ((void)0)
#define putchar(c) ((void)0)
#define fputc(c, file) ((void)0)
#define fwrite(bytes, size, count, file) ((void)0)
#define fflush(file) ((void)0)

/* The guest is deterministic: it is always midnight, 1970, UTC, and there is no entropy. */
typedef int64_t time_t;
struct timeval { time_t tv_sec; long tv_usec; };
struct timespec { time_t tv_sec; long tv_nsec; };
struct tm { long tm_gmtoff; };
#define gettimeofday(now, zone) (*(now) = (struct timeval){0}, 0)
#define clock_gettime(clock, now) (*(now) = (struct timespec){0}, 0)
#define localtime_r(time, local) (*(local) = (struct tm){0}, (local))
#define getentropy(bytes, length) (memset(bytes, 0x5a, length), 0)

#define NAN __builtin_nanf("")
#define INFINITY __builtin_inff()
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
#define signbit __builtin_signbit
double acos(double), acosh(double), asin(double), asinh(double), atan(double), atanh(double);
double cbrt(double), ceil(double), cos(double), cosh(double), exp(double), expm1(double);
double fabs(double), floor(double), log(double), log10(double), log1p(double), log2(double);
double round(double), sin(double), sinh(double), sqrt(double), tan(double), tanh(double);
double rint(double), trunc(double), atan2(double, double), copysign(double, double);
double fmax(double, double), fmin(double, double), fmod(double, double), hypot(double, double);
double pow(double, double), frexp(double, int *), scalbn(double, int);
#define ldexp scalbn
#define lrint(x) ((long)rint(x))
