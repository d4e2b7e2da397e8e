/* Hands a whole grid in memory to its solver. */
#ifndef SOLVE_H
#define SOLVE_H

#include "../battleship.h"
#include "../castle.h"
#include "../grid.h"
#include "grids.h"

static inline struct fleet solve_board(struct cells board) {
    char above[PADDED_ROW(GRID_MAX_SIDE)] = {0}, line[PADDED_ROW(GRID_MAX_SIDE)] = {0};
    struct fleet fleet = {0, 0};
    for (int row = 0; row < board.rows; row++) {
        for (int col = 0; col < board.cols; col++)
            line[1 + col] = *cell(board, row, col) ? '#' : '.';
        add_row(&fleet, above, line, board.cols);
    }
    return fleet;
}

/* The caller frees the castle. */
static inline struct castle as_castle(struct cells sums) {
    struct castle castle;
    if (!create_castle(&castle, sums.rows, sums.cols))
        die("calloc");
    for (int row = 0; row < sums.rows; row++)
        for (int col = 0; col < sums.cols; col++)
            set_walls(&castle, row, col, *cell(sums, row, col));
    return castle;
}

static inline struct rooms solve_castle(struct cells sums) {
    struct castle castle = as_castle(sums);
    const struct rooms rooms = count_rooms(&castle);
    free_castle(&castle);
    return rooms;
}

#endif
