/* The checking reader's bytes: blanks, numbers, and the first error with its place. */
#ifndef INPUT_H
#define INPUT_H

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "terminal.h"

/* A Windows 7 console is reported to fail on a read of 64 KiB. */
enum { INPUT_BLOCK = 16384, INPUT_PADDING = 4 };

/* The most that may stand before, between or after the cells, so that endless input is refused. */
enum { INPUT_MAX_GAP = 1 << 20 };

/* A gap ends only once the next cell has been read, so this many more bytes are allowed: two
 * digits, and the byte that shows there is no third. */
enum { INPUT_CELL_BYTES = 3 };

struct input {
    int fd;                 /* -1 once the input has ended */
    const char *next, *end; /* the unread part of the block */
    long line, line_start;  /* line_start is an index in the block, or before it */
    long gap_start;         /* where the last cell ended; also such an index */
    bool stopped_waiting;   /* only what has already arrived at the terminal is read */
    long column;            /* of the error, which is always on the current line */
    char error[256];
    char block[INPUT_BLOCK + INPUT_PADDING]; /* zeros follow `end`, to look ahead into */
};

static inline void input_open(struct input *input, int fd) {
    memset(input, 0, sizeof *input);
    input->fd = fd;
    input->next = input->end = input->block;
    input->line = 1;
}

static inline bool input_failed(const struct input *input) { return input->error[0]; }

static inline long input_column(const struct input *input) {
    return input->next - input->block - input->line_start + 1;
}

/* Keeps the first error only. From then on the input reads as ended, so every loop stops. */
static inline void input_fail(struct input *input, long column, const char *format, ...) {
    if (input_failed(input))
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(input->error, sizeof input->error, format, values);
    va_end(values);
    input->column = column;
    input->next = input->end;
    input->fd = -1;
}

/* Appends to the unread bytes, and returns false if there are no more. Unlike fread, read returns
 * what has arrived, so a pasted sample is answered without Ctrl-D. */
static inline bool input_refill(struct input *input) {
    if (input->fd < 0)
        return false;
    const size_t kept = (size_t)(input->end - input->next);
    input->line_start -= input->next - input->block;
    input->gap_start -= input->next - input->block;
    input->next = memmove(input->block, input->next, kept);
    /* Never reading past the limit makes it the same however the input is cut into blocks. */
    const long allowed = input->gap_start + INPUT_MAX_GAP + INPUT_CELL_BYTES;
    const size_t wanted = (size_t)(allowed < INPUT_BLOCK ? allowed : INPUT_BLOCK) - kept;
    char *const space = input->block + kept;
    const ssize_t size = input->stopped_waiting ? terminal_read_arrived(input->fd, space, wanted, 0)
                                                : read(input->fd, space, (unsigned)wanted);
    input->end = memset(space + (size > 0 ? size : 0), 0, INPUT_PADDING);
    if (wanted == 0)
        input_fail(input, input_column(input), "found more than 1 MiB without a cell, the limit");
    else if (size < 0)
        input_fail(input, input_column(input), "cannot read: %s", strerror(errno));
    if (size == 0)
        input->fd = -1;
    return size > 0;
}

static inline int input_peek(struct input *input) {
    return input->next < input->end || input_refill(input) ? (unsigned char)*input->next : EOF;
}

/* Takes the byte that input_peek has just shown. */
static inline void input_skip(struct input *input) { input->next++; }

/* The unread bytes that have arrived, followed by INPUT_PADDING zeros. */
static inline const char *input_ahead(const struct input *input) { return input->next; }

/* Starts a new gap, after a cell has been read. */
static inline void input_note_cell(struct input *input) {
    input->gap_start = input->next - input->block;
}

/* Takes, as cells, so many of the bytes that input_ahead has just shown. */
static inline void input_skip_cells(struct input *input, int bytes) {
    input->next += bytes;
    input_note_cell(input);
}

/* Takes a UTF-8 character, if it comes next, and counts it as so many columns. */
static inline bool input_skip_character(struct input *input, const char *bytes, int columns) {
    int length = 0;
    for (; bytes[length]; length++) {
        if (input->next + length == input->end && !input_refill(input))
            return false;
        if (input->next[length] != bytes[length])
            return false;
    }
    input->next += length;
    input->line_start += length - columns;
    return true;
}

/* Web pages bring other spaces, some of them unseen, and a Chinese keyboard types full-width
 * punctuation. The loop takes the typographic spaces, and the zero-width and direction marks. */
static inline bool input_skip_wide_blank(struct input *input) {
    for (int c = 0x2000; c <= 0x206F && input_peek(input) == 0xE2; c++) {
        const char utf8[4] = {'\xE2', (char)(0x80 | (c >> 6 & 0x3F)), (char)(0x80 | (c & 0x3F))};
        const bool is_blank = c <= 0x200F || (c >= 0x202A && c <= 0x202F) || c >= 0x205F;
        if (is_blank && input_skip_character(input, utf8, 1))
            return true;
    }
    return input_skip_character(input, "\xEF\xBB\xBF", 0) || /* BOM */
           input_skip_character(input, "\xC2\xA0", 1) ||     /* no-break space */
           input_skip_character(input, "\xE3\x80\x80", 1) || /* full-width space */
           input_skip_character(input, "\xEF\xBC\x8C", 1) || /* full-width comma */
           input_skip_character(input, "\xEF\xBC\x9B", 1);   /* full-width semicolon */
}

/* Within the line only. */
static inline void input_skip_blanks(struct input *input) {
    for (;;) {
        const int c = input_peek(input);
        if (c == ' ' || c == '\t' || c == ',' || c == ';' || c == '\v' || c == '\f')
            input->next++;
        else if (c < 128 || !input_skip_wide_blank(input))
            return;
    }
}

/* Skips blanks, and tells whether anything else is left on the line. */
static inline bool input_line_goes_on(struct input *input) {
    input_skip_blanks(input);
    const int c = input_peek(input);
    return c != '\n' && c != '\r' && c != EOF;
}

/* Skips blanks and line ends (LF, CRLF or CR), and returns the byte after them, or EOF. */
static inline int input_skip_lines(struct input *input) {
    while (!input_line_goes_on(input) && input_peek(input) != EOF) {
        if (*input->next++ == '\r' && input_peek(input) == '\n')
            input->next++;
        input->line++;
        input->line_start = input->next - input->block;
    }
    return input_peek(input);
}

static inline void input_stop_waiting(struct input *input) {
    input->stopped_waiting = isatty(input->fd);
}

/* The advice is for a byte that is not plain ASCII. */
static inline void input_refuse_byte(struct input *input, const char *what, const char *advice) {
    const int c = input_peek(input);
    const long column = input_column(input);
    if (c == EOF)
        input_fail(input, column, "expected %s, found the end of the input", what);
    else if (c >= ' ' && c <= '~')
        input_fail(input, column, "expected %s, found '%c'", what, c);
    else if (c > 0 && c < 128)
        input_fail(input, column, "expected %s, found byte 0x%02X", what, (unsigned)c);
    else
        input_fail(input, column, "expected %s, found byte 0x%02X; %s", what, (unsigned)c, advice);
}

/* Nobody types a NUL: it comes from a UTF-16 file. */
static inline void input_expected(struct input *input, const char *what) {
    const char *const typed = "turn off any Chinese input method, or save the file as plain ASCII";
    input_refuse_byte(input, what, input_peek(input) ? typed : "save the file as plain ASCII");
}

static inline void input_expected_end(struct input *input, const char *what) {
    input_refuse_byte(input, what, "remove the extra input");
}

static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

/* Returns 0 after an error. */
static inline int input_read_number(struct input *input, const char *what, int least, int most) {
    if (!is_digit(input_skip_lines(input)))
        input_expected(input, what);
    const long column = input_column(input);
    int value = 0;
    while (is_digit(input_peek(input)) && value < 100000000) /* one more digit could overflow */
        value = value * 10 + (*input->next++ - '0');
    if (value < least || value > most)
        input_fail(input, column, "expected %s from %d to %d, found %d%s", what, least, most, value,
                   is_digit(input_peek(input)) ? "..." : "");
    return input_failed(input) ? 0 : value;
}

#endif
