/* Hands a whole grid in memory to its solver. */
#ifndef SOLVE_H
#define SOLVE_H

#include "../battleship.h"
#include "../castle.h"
#include "cells.h"

static inline struct fleet solve_board(struct cells board) {
    char line[LINE_SIZE] = {0};
    struct fleet fleet = {0};
    for (int row = 0; row < board.rows; row++) {
        for (int col = 0; col < board.cols; col++)
            line[FIRST_CELL + col] = *cell(board, row, col) ? '#' : '.';
        add_row(&fleet, line, (size_t)board.cols);
    }
    return fleet;
}

/* The caller frees the castle's queue. */
static inline struct castle as_castle(struct cells sums) {
    const struct castle castle = create_castle(sums.rows, sums.cols);
    if (!castle.cells)
        die("malloc");
    for (int row = 0; row < sums.rows; row++)
        for (int col = 0; col < sums.cols; col++)
            set_walls(castle, row, col, *cell(sums, row, col));
    return castle;
}

static inline struct rooms solve_castle(struct cells sums) {
    const struct castle castle = as_castle(sums);
    const struct rooms rooms = count_rooms(castle);
    free(castle.queue);
    return rooms;
}

#endif
