/* battleship --show: the board with its anchors, or with its bad windows. */
#ifndef BATTLESHIP_PICTURE_H
#define BATTLESHIP_PICTURE_H

#include <stdbool.h>

#include "../battleship.h"
#include "picture.h"

struct board {
    int rows, cols;
    const char *cells; /* row after row; as in the solver, an odd byte is a ship */
};

static inline bool ship_at(struct board board, int row, int col) {
    return row >= 0 && row < board.rows && col >= 0 && col < board.cols &&
           board.cells[row * board.cols + col] & 1;
}

static inline bool is_bad_window(struct board board, int top, int left) {
    return exactly_three(ship_at(board, top, left), ship_at(board, top, left + 1),
                         ship_at(board, top + 1, left), ship_at(board, top + 1, left + 1));
}

static inline char cell_symbol(struct board board, int row, int col, bool legal) {
    if (!ship_at(board, row, col))
        return '.';
    if (legal)
        return is_anchor(1, ship_at(board, row - 1, col), ship_at(board, row, col - 1)) ? 'A' : '#';
    for (int window = 0; window < 4; window++)
        if (is_bad_window(board, row - window / 2, col - window % 2))
            return 'X';
    return '#';
}

static inline void print_first_bad_window(struct board board) {
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            if (is_bad_window(board, row, col)) {
                printf("The first such window has its top-left at row %d, column %d.\n", row + 1,
                       col + 1);
                return;
            }
}

static inline void show_board(struct board board, bool legal) {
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
