/* A whole board or castle in memory, for the pictures, the tools and the tests. This is only the
 * type: grid.h reads input without it, and tools/grids.h creates one and writes it out. */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <stddef.h>

/* A board holds 1 for a ship and 0 for water; a castle holds wall sums. */
struct cells {
    int rows, cols;
    unsigned char *values;
};

static inline size_t cells_count(struct cells cells) {
    return (size_t)cells.rows * (size_t)cells.cols;
}

static inline unsigned char *cell(struct cells cells, int row, int col) {
    return &cells.values[row * cells.cols + col];
}

static inline bool is_ship(struct cells board, int row, int col) {
    return row >= 0 && row < board.rows && col >= 0 && col < board.cols && *cell(board, row, col);
}

#endif
