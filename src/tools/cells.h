/* A whole grid in memory, as the generator writes it and the oracles read it. */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* A board holds 1 for a ship and 0 for water; a castle holds wall sums. */
struct cells {
    int rows, cols;
    unsigned char *values;
};

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

/* Status 2 keeps a tool's own failure apart from a verdict. */
static inline void die(const char *what) {
    perror(what);
    exit(2);
}

static inline void *zeroed(size_t count, size_t size) {
    void *const memory = calloc(count, size);
    if (!memory)
        die("calloc");
    return memory;
}

static inline size_t cells_count(struct cells cells) {
    return (size_t)cells.rows * (size_t)cells.cols;
}

static inline struct cells cells_create(int rows, int cols) {
    struct cells cells = {rows, cols, NULL};
    cells.values = zeroed(cells_count(cells), 1);
    return cells;
}

static inline unsigned char *cell(struct cells cells, int row, int col) {
    return &cells.values[row * cells.cols + col];
}

static inline bool is_ship(struct cells board, int row, int col) {
    return row >= 0 && row < board.rows && col >= 0 && col < board.cols && *cell(board, row, col);
}

static inline int ships_in(struct cells board, int top, int left, int height, int width) {
    int count = 0;
    for (int row = top; row < top + height; row++)
        for (int col = left; col < left + width; col++)
            count += is_ship(board, row, col);
    return count;
}

struct layout {
    const char *name, *line_end, *last_line_end;
};

static const struct layout PLAIN = {"plain", "\n", "\n"};

static inline void cells_write(FILE *out, struct cells cells, bool is_castle,
                               const struct layout *layout, bool size_on_two_lines) {
    fprintf(out, "%d%s%d", cells.rows, size_on_two_lines ? layout->line_end : " ", cells.cols);
    for (int row = 0; row < cells.rows; row++) {
        fputs(layout->line_end, out);
        for (int col = 0; col < cells.cols; col++)
            if (is_castle)
                fprintf(out, "%s%d", col ? " " : "", *cell(cells, row, col));
            else
                putc(*cell(cells, row, col) ? '#' : '.', out);
    }
    fputs(layout->last_line_end, out);
}

#endif
