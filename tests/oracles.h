/* Textbook solutions to check the solvers against: flood fill and union-find. They hold a grid as
 * the tools do, but use nothing from src/battleship.h or src/castle.h. */
#ifndef ORACLES_H
#define ORACLES_H

#include "../src/tools/grids.h"

enum { ILLEGAL = -1 };

struct room_totals {
    int count, largest;
};

/* Flood-fills one group with water, and tells whether it filled its bounding box. */
static inline bool sink_group(struct cells board, int start, int *stack) {
    int top = board.rows, bottom = 0, left = board.cols, right = 0, area = 0, depth = 0;
    board.values[start] = 0;
    stack[depth++] = start;
    for (; depth > 0; area++) {
        const int at = stack[--depth], row = at / board.cols, col = at % board.cols;
        top = smaller(top, row);
        bottom = larger(bottom, row);
        left = smaller(left, col);
        right = larger(right, col);
        const int around[4][2] = {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
        for (int i = 0; i < 4; i++)
            if (is_ship(board, around[i][0], around[i][1])) {
                *cell(board, around[i][0], around[i][1]) = 0;
                stack[depth++] = around[i][0] * board.cols + around[i][1];
            }
    }
    return area == (bottom - top + 1) * (right - left + 1);
}

/* Returns the number of ships, or ILLEGAL. Leaves the board all water. */
static inline int oracle_ships(struct cells board) {
    int *const stack = zeroed(cells_count(board), sizeof *stack);
    int ships = 0;
    bool legal = true;
    for (int at = 0; at < board.rows * board.cols; at++)
        if (board.values[at]) {
            legal &= sink_group(board, at, stack);
            ships++;
        }
    free(stack);
    return legal ? ships : ILLEGAL;
}

static inline int find_root(int *parent, int at) {
    while (parent[at] != at) {
        parent[at] = parent[parent[at]];
        at = parent[at];
    }
    return at;
}

/* Union-find over the open west and north sides, so neighbours must agree about their walls. */
static inline struct room_totals oracle_rooms(struct cells castle) {
    int *const parent = zeroed(cells_count(castle), sizeof *parent);
    int *const areas = zeroed(cells_count(castle), sizeof *areas);
    for (int at = 0; at < castle.rows * castle.cols; at++) {
        parent[at] = at;
        if (at % castle.cols > 0 && !(castle.values[at] & 1))
            parent[at] = find_root(parent, at - 1);
        if (at >= castle.cols && !(castle.values[at] & 2))
            parent[find_root(parent, at)] = find_root(parent, at - castle.cols);
    }
    struct room_totals rooms = {0, 0};
    for (int at = 0; at < castle.rows * castle.cols; at++) {
        const int area = ++areas[find_root(parent, at)];
        rooms.count += area == 1;
        rooms.largest = larger(rooms.largest, area);
    }
    free(parent);
    free(areas);
    return rooms;
}

#endif
