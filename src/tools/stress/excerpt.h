/* Shows a solution's output or source: short, and with nothing that is unseen or acts on a
 * terminal. */
#ifndef STRESS_EXCERPT_H
#define STRESS_EXCERPT_H

#include <locale.h>
#include <wchar.h>
#include <wctype.h>

#include "process.h"

enum { EXCERPT_BYTES = 1000, EXCERPT_LINES = 15 };

#ifdef __APPLE__
static const char UTF8_LOCALE[] = "en_US.UTF-8";
#else
static const char UTF8_LOCALE[] = "C.UTF-8";
#endif

/* These count as printable, yet show nothing or pass for a space, so a wrong answer would look
 * right: no-break space, soft hyphen, zero-width and direction marks, and the BOM. */
static inline bool is_invisible(wchar_t c) {
    return c == 0xA0 || c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x2028 && c <= 0x202F) ||
           (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF;
}

/* Prints UTF-8 text as it is, spells out every other byte, and ends the last line. */
static inline void print_visibly(const char *text, size_t length) {
    setlocale(LC_CTYPE, UTF8_LOCALE);
    for (size_t at = 0; at < length;) {
        wchar_t c = 0;
        const size_t bytes = mbrtowc(&c, text + at, length - at, &(mbstate_t){0});
        const bool is_valid = bytes > 0 && bytes <= length - at;
        if (is_valid && (c == '\n' || c == '\t' || (iswprint((wint_t)c) && !is_invisible(c)))) {
            fwrite(text + at, 1, bytes, stdout);
            at += bytes;
        } else {
            const unsigned char byte = (unsigned char)text[at++];
            if (byte == '\r')
                printf("\\r");
            else
                printf("\\x%02X", byte);
        }
    }
    if (length > 0 && text[length - 1] != '\n')
        putchar('\n');
}

static inline int byte_at(FILE *file, long at) {
    fseek(file, at, SEEK_SET);
    return getc(file);
}

/* Moves a cut that would split a UTF-8 character, by up to three steps. */
static inline long between_characters(FILE *file, long at, int step) {
    for (int steps = 0; steps < 3 && (byte_at(file, at) & 0xC0) == 0x80; steps++)
        at += step;
    return at;
}

static inline long end_of_first_lines(FILE *file) {
    const long size = file_size(file);
    long end = 0;
    for (int lines = 0; end < size && end < EXCERPT_BYTES && lines < EXCERPT_LINES; end++)
        lines += byte_at(file, end) == '\n';
    return end == EXCERPT_BYTES ? between_characters(file, end, -1) : end;
}

static inline long start_of_last_lines(FILE *file) {
    const long size = file_size(file);
    long start = size - 1;
    for (int lines = 0; start > 0 && size - start < EXCERPT_BYTES; start--)
        if (byte_at(file, start - 1) == '\n' && ++lines == EXCERPT_LINES)
            return start;
    return start > 0 ? between_characters(file, start, 1) : 0;
}

static inline void print_part(FILE *file, long start, long end) {
    char text[2 * EXCERPT_BYTES];
    fseek(file, start, SEEK_SET);
    print_visibly(text, fread(text, 1, (size_t)(end - start), file));
}

static inline void print_start(const char *title, FILE *file) {
    const long end = end_of_first_lines(file);
    printf("\n%s\n%s", title, end == 0 ? "(nothing)\n" : "");
    print_part(file, 0, end);
    if (end < file_size(file))
        puts("...");
}

/* Both ends, since Java puts the reason first and Python last. */
static inline void print_standard_error(FILE *file) {
    const long size = file_size(file);
    if (size == 0)
        return;
    const long gap_start = end_of_first_lines(file), gap_end = start_of_last_lines(file);
    puts("\nYour standard error:");
    if (gap_end <= gap_start) {
        print_part(file, 0, size);
    } else {
        print_part(file, 0, gap_start);
        puts("...");
        print_part(file, gap_end, size);
    }
}

static inline void print_source_line(const char *path, long number) {
    char text[EXCERPT_BYTES] = "", shown[EXCERPT_BYTES];
    FILE *const file = fopen(path, "r");
    if (file) {
        for (long line = 1; line < number && !feof(file) && !ferror(file);)
            line += getc(file) == '\n';
        if (!fgets(text, sizeof text, file))
            *text = 0;
        fclose(file);
    }
    snprintf(shown, sizeof shown, "%s:%ld: %.200s", file_name(path), number,
             text + strspn(text, " \t"));
    print_visibly(shown, strcspn(shown, "\r\n"));
}

#endif
