/* The string functions and the printf that QuickJS calls. */
#include <stdbool.h>

#include "dtoa.h"

void *memchr(const void *bytes, int wanted, size_t length) {
  for (const uint8_t *at = bytes; length--; at++)
    if (*at == (uint8_t)wanted) return (void *)at;
  return NULL;
}

char *strchr(const char *text, int wanted) { return memchr(text, wanted, strlen(text) + 1); }

char *strrchr(const char *text, int wanted) {
  for (size_t i = strlen(text) + 1; i--;)
    if (text[i] == (char)wanted) return (char *)text + i;
  return NULL;
}

char *strstr(const char *text, const char *part) {
  size_t length = strlen(part);
  for (size_t left = strlen(text); left >= length; left--, text++)
    if (!memcmp(text, part, length)) return (char *)text;
  return NULL;
}

int strcmp(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return (uint8_t)*a - (uint8_t)*b;
}

double strtod(const char *text, char **end) {
  JSATODTempMem scratch;
  return js_atod(text, (const char **)end, 10, 0, &scratch);
}

typedef struct { char *bytes; size_t capacity, length; } Output;

static void put(Output *out, char c) {
  if (out->length + 1 < out->capacity) out->bytes[out->length] = c;
  out->length++;
}

static void repeat(Output *out, char c, int count) {
  while (count-- > 0) put(out, c);
}

static int read_count(const char **format, va_list *arguments) {
  if (**format == '*') return ++*format, va_arg(*arguments, int);
  int count = 0;
  while (**format >= '0' && **format <= '9') count = count * 10 + *(*format)++ - '0';
  return count;
}

/* Knows %c %s %d %u %x %X %p and %%, the flags 0 and +, a width, a string's precision, and the
 * sizes l, ll and z. Any other conversion ends the text with "?", as its argument's size is unknown. */
int vsnprintf(char *bytes, size_t capacity, const char *format, va_list list) {
  Output out = {bytes, capacity, 0};
  va_list arguments;
  va_copy(arguments, list);
  for (; *format; format++) {
    if (*format != '%' || *++format == '%') {
      put(&out, *format);
      continue;
    }
    char pad = ' ', sign = 0, digits[20];
    for (; *format == '0' || *format == '+'; format++) *(*format == '0' ? &pad : &sign) = *format;
    int width = read_count(&format, &arguments), precision = INT_MAX, longs = 0, length = 0;
    if (*format == '.') format++, precision = read_count(&format, &arguments);
    for (; *format == 'l' || *format == 'z'; format++) longs++;

    const char *text = digits;
    if (*format == 's') {
      text = va_arg(arguments, const char *);
      while (length < precision && text[length]) length++;
    } else if (*format == 'c') {
      digits[length++] = va_arg(arguments, int);
    } else if (*format && strchr("duxXp", *format)) {
      bool is_signed = *format == 'd';
      uint64_t value = longs == 2  ? va_arg(arguments, uint64_t)
                       : is_signed ? (uint64_t)va_arg(arguments, int)
                                   : va_arg(arguments, unsigned);
      if (is_signed && (int64_t)value < 0) sign = '-', value = -value;
      unsigned base = is_signed || *format == 'u' ? 10 : 16;
      const char *numerals = *format == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
      do digits[sizeof digits - ++length] = numerals[value % base];
      while (value /= base);
      text = digits + sizeof digits - length;
    } else {
      put(&out, '?');
      break;
    }

    int padding = width - length - !!sign;
    if (pad == ' ') repeat(&out, pad, padding);
    if (sign) put(&out, sign);
    if (pad == '0') repeat(&out, pad, padding);
    while (length--) put(&out, *text++);
  }
  va_end(arguments);
  if (capacity) bytes[out.length < capacity ? out.length : capacity - 1] = 0;
  return out.length;
}

int snprintf(char *bytes, size_t capacity, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(bytes, capacity, format, arguments);
  va_end(arguments);
  return length;
}
