/* The checking reader's bytes: blanks, numbers, runs of cells, and the first error with its place.
 * No other file touches the buffer. */
#ifndef INPUT_H
#define INPUT_H

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A Windows 7 console is reported to fail on a read of 64 KiB. */
enum { INPUT_BLOCK = 16384, INPUT_PADDING = 4 };

struct input {
    int fd;                 /* -1 once the input has ended */
    const char *next, *end; /* the unread part of the block */
    long line, line_start;  /* line_start is an index in the block, or before it */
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
    input->next = memmove(input->block, input->next, kept);
    const ssize_t size = read(input->fd, input->block + kept, (unsigned)(INPUT_BLOCK - kept));
    char *const end = input->block + kept + (size > 0 ? size : 0);
    input->end = memset(end, 0, INPUT_PADDING);
    if (size < 0)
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

/* Skips blanks within the line, and tells whether anything else is left on it. */
static inline bool input_line_goes_on(struct input *input) {
    for (;; input->next++) {
        const int c = input_peek(input);
        if (c != ' ' && c != '\t' && c != ',' && c != ';' && c != '\v' && c != '\f')
            return c != '\n' && c != '\r' && c != EOF;
    }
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

static inline bool input_is_terminal(const struct input *input) { return isatty(input->fd); }

static inline void input_expected(struct input *input, const char *what) {
    const int c = input_peek(input);
    const long column = input_column(input);
    if (c == EOF)
        input_fail(input, column, "expected %s, found the end of the input", what);
    else if (c >= ' ' && c <= '~')
        input_fail(input, column, "expected %s, found '%c'", what, c);
    else
        input_fail(input, column, "expected %s, found byte 0x%02X%s", what, (unsigned)c,
                   c == 0 || c > 127 ? "; save the file as plain ASCII" : "");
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

/* Takes the usual castle cell, one or two digits and a space, or returns -1 and takes nothing.
 * It has no branch on the length, which the processor would often misguess. */
static inline int input_take_short_number(struct input *input, int most) {
    const char *const text = input->next;
    const int two_digits = is_digit(text[1]);
    const int value = 10 * two_digits * (text[0] - '0') + (text[two_digits] - '0');
    if (!is_digit(text[0]) || text[1 + two_digits] != ' ' || value > most)
        return -1;
    input->next += 2 + two_digits;
    return value;
}

/* Copies up to `most` bytes that are '#' or '.' and have arrived, and returns their number. */
static inline int input_take_board_cells(struct input *input, char *cells, int most) {
    const int run = (int)strspn(input->next, "#."), count = run < most ? run : most;
    memcpy(cells, input->next, (size_t)count);
    input->next += count;
    return count;
}

#endif
