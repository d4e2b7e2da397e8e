/* battleship --show: the board with its anchors, or with its bad windows. */
#ifndef BATTLESHIP_PICTURE_H
#define BATTLESHIP_PICTURE_H

#include <stdbool.h>

#include "../battleship.h"
#include "cells.h"
#include "format.h"

static inline bool bad_window_at(struct cells board, int top, int left) {
    return is_bad_window(is_ship(board, top, left), is_ship(board, top, left + 1),
                         is_ship(board, top + 1, left), is_ship(board, top + 1, left + 1));
}

static inline char cell_symbol(struct cells board, int row, int col, bool legal) {
    if (!is_ship(board, row, col))
        return '.';
    if (legal)
        return is_anchor(is_ship(board, row - 1, col), is_ship(board, row, col - 1), true) ? 'A'
                                                                                           : '#';
    for (int window = 0; window < 4; window++)
        if (bad_window_at(board, row - window / 2, col - window % 2))
            return 'X';
    return '#';
}

static inline void print_first_bad_window(struct cells board) {
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            if (bad_window_at(board, row, col)) {
                printf("The first such window has its top-left at row %d, column %d.\n", row + 1,
                       col + 1);
                return;
            }
}

static inline void show_board(struct cells board, bool legal) {
    const int margin = digit_count(board.rows), width = 1 + digit_count(board.cols);
    print_column_numbers(margin, board.cols, width);
    for (int row = 0; row < board.rows; row++) {
        printf("%*d", margin, row + 1);
        for (int col = 0; col < board.cols; col++)
            printf("%*c", width, cell_symbol(board, row, col, legal));
        putchar('\n');
    }
    if (legal) {
        puts("\nA marks each ship's anchor, its top-left cell.");
    } else {
        puts("\nX marks the ship cells of each 2x2 window that holds exactly three.");
        print_first_bad_window(board);
    }
}

#endif
