/* The reader: a grid's size, the blanks between its cells, and the first error with its place. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { GRID_MAX_SIDE = 10000, GRID_BLOCK = 65536, GRID_PADDING = 64 };

struct grid {
    int rows, cols;
    int fd;                          /* -1 once the input has ended */
    const unsigned char *next, *end; /* the unread part of the block */
    long line, line_start;           /* line_start is an index in the block, or before it */
    long title_line;                 /* the last title line that starts outside ASCII, or 0 */
    long column;                     /* of the error, which is always on the current line */
    char error[256];
    unsigned char block[GRID_BLOCK + GRID_PADDING]; /* zeros follow `end`, to look ahead into */
};

static inline long grid_column(const struct grid *grid) {
    return grid->next - grid->block - grid->line_start + 1;
}

/* Keeps the first error only. From then on the input reads as ended, so every loop stops. */
static inline void grid_fail(struct grid *grid, long column, const char *format, ...) {
    if (grid->error[0])
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(grid->error, sizeof grid->error, format, values);
    va_end(values);
    grid->column = column;
    grid->next = grid->end;
    grid->fd = -1;
}

/* Unlike fread, read returns what has arrived, so a pasted sample is answered without Ctrl-D. */
static inline int grid_refill(struct grid *grid) {
    const ssize_t size = grid->fd < 0 ? 0 : read(grid->fd, grid->block, GRID_BLOCK);
    if (size < 0)
        grid_fail(grid, grid_column(grid), "cannot read: %s", strerror(errno));
    if (size <= 0) {
        grid->fd = -1;
        return EOF;
    }
    grid->line_start -= grid->end - grid->block;
    grid->next = grid->block;
    grid->end = grid->block + size;
    memset(grid->block + size, 0, GRID_PADDING);
    return *grid->next;
}

static inline int grid_peek(struct grid *grid) {
    return grid->next < grid->end ? *grid->next : grid_refill(grid);
}

/* Skips blanks within the line, and tells whether anything else is left on it. */
static inline bool grid_line_goes_on(struct grid *grid) {
    for (;; grid->next++) {
        const int c = grid_peek(grid);
        if (c != ' ' && c != '\t' && c != ',' && c != ';' && c != '\v' && c != '\f')
            return c != '\n' && c != '\r' && c != EOF;
    }
}

/* Skips blanks and line ends (LF, CRLF or CR), and returns the byte after them, or EOF. */
static inline int grid_skip_lines(struct grid *grid) {
    while (!grid_line_goes_on(grid) && grid_peek(grid) != EOF) {
        if (*grid->next++ == '\r' && grid_peek(grid) == '\n')
            grid->next++;
        grid->line++;
        grid->line_start = grid->next - grid->block;
    }
    return grid_peek(grid);
}

static inline void grid_expected(struct grid *grid, const char *what) {
    const int c = grid_peek(grid);
    if (c == EOF)
        grid_fail(grid, grid_column(grid), "expected %s, found the end of the input", what);
    else if (c >= ' ' && c <= '~')
        grid_fail(grid, grid_column(grid), "expected %s, found '%c'", what, c);
    else
        grid_fail(grid, grid_column(grid), "expected %s, found byte 0x%02X%s", what, (unsigned)c,
                  c == 0 || c > 127 ? "; save the file as plain ASCII" : "");
}

static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

static inline int grid_read_number(struct grid *grid, const char *what, int least, int most) {
    if (!is_digit(grid_skip_lines(grid)))
        grid_expected(grid, what);
    const long column = grid_column(grid);
    int value = 0;
    while (is_digit(grid_peek(grid)) && value < 100000000) /* one more digit could overflow */
        value = value * 10 + (*grid->next++ - '0');
    if (value < least || value > most)
        grid_fail(grid, column, "expected %s from %d to %d, found %d%s", what, least, most, value,
                  is_digit(grid_peek(grid)) ? "..." : "");
    return grid->error[0] ? 0 : value;
}

/* Skips a UTF-8 BOM, and lines such as "Sample Input" that start with a letter or outside ASCII. */
static inline void grid_skip_titles(struct grid *grid) {
    for (int c = grid_skip_lines(grid); c > 127 || isalpha(c); c = grid_skip_lines(grid)) {
        const bool outside_ascii = c > 127;
        uint32_t taken = 0; /* the last four bytes, so only the first three can equal the BOM */
        for (; c > 0 && c != '\n' && c != '\r' && taken != 0xEFBBBF; c = grid_peek(grid))
            taken = taken << 8 | *grid->next++;
        if (taken == 0xEFBBBF)
            grid->line_start += 3;
        else if (outside_ascii)
            grid->title_line = grid->line;
    }
}

/* Starts the reader and reads the size. If that fails, the grid has no cells. */
static inline void grid_open(struct grid *grid, int fd) {
    memset(grid, 0, sizeof *grid - GRID_BLOCK); /* of the block, only the padding needs zeros */
    grid->fd = fd;
    grid->next = grid->end = grid->block;
    grid->line = 1;
    grid_skip_titles(grid);
    grid->rows = grid_read_number(grid, "a row count", 1, GRID_MAX_SIDE);
    grid->cols = grid_read_number(grid, "a column count", 1, GRID_MAX_SIDE);
}

#endif
