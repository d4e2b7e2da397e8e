/* Solutions with one common mistake each, for the stress run to catch.
 * Usage: wrong PROBLEM MISTAKE <INPUT */
#include <string.h>

#include "textbook.h"

/* NOLINTNEXTLINE(misc-no-recursion): the recursion is the mistake. */
static int sink(struct cells board, int row, int col) {
    if (!is_ship(board, row, col))
        return 0;
    *cell(board, row, col) = 0;
    const int vertical = sink(board, row + 1, col) + sink(board, row - 1, col);
    return 1 + vertical + sink(board, row, col + 1) + sink(board, row, col - 1);
}

static void fill_recursively(struct cells board) {
    const struct cells copy = cells_create(board.rows, board.cols);
    memcpy(copy.values, board.values, cells_count(board));
    for (int at = 0; at < board.rows * board.cols; at++)
        sink(copy, at / board.cols, at % board.cols);
    free(copy.values);
}

/* Acts like a solution that checks only a ship's outline. */
static void overlook_holes(struct cells board) {
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            if (ships_in(board, row - 1, col - 1, 3, 3) == 8)
                *cell(board, row, col) |= 1;
}

static void join_corners(struct cells board) {
    for (int row = 1; row < board.rows; row++)
        for (int col = 1; col < board.cols; col++)
            if (is_ship(board, row, col) && is_ship(board, row - 1, col - 1))
                *cell(board, row - 1, col) = 1;
}

static void exchange_west_and_north(struct cells castle) {
    for (size_t at = 0; at < cells_count(castle); at++)
        castle.values[at] = (castle.values[at] & 1) << 1 | (castle.values[at] >> 1 & 1);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    const bool is_castle = strcmp(argv[1], "castle") == 0;
    struct cells cells = textbook_read(is_castle);
    if (strcmp(argv[2], "swapped") == 0)
        cells = (struct cells){cells.cols, cells.rows, cells.values};
    if (strcmp(argv[2], "recursion") == 0)
        fill_recursively(cells);
    if (strcmp(argv[2], "holes") == 0)
        overlook_holes(cells);
    if (strcmp(argv[2], "corners") == 0)
        join_corners(cells);
    if (strcmp(argv[2], "bits") == 0)
        exchange_west_and_north(cells);
    textbook_answer(cells, is_castle);
    free(cells.values);
    return 0;
}
