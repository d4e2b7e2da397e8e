/* battleship --show: the board with its anchors, or with its bad windows.
 * board[1 + r] is row r, between two rows of water. */
#ifndef BATTLESHIP_PICTURE_H
#define BATTLESHIP_PICTURE_H

#include "battleship.h"
#include "picture.h"

struct board_row {
    uint64_t words[ROW_WORDS];
};

static inline const uint64_t *word_at(const struct board_row *board, int row, int col) {
    return &board[1 + row].words[1 + col / 64];
}

static inline bool ends_bad_window(const struct board_row *board, int row, int col) {
    return bad_windows(word_at(board, row - 1, col), word_at(board, row, col)) >> col % 64 & 1;
}

static inline char cell_symbol(const struct board_row *board, int row, int col, bool legal) {
    const uint64_t *const word = word_at(board, row, col);
    if (!(*word >> col % 64 & 1))
        return '.';
    if (legal)
        return anchors(word_at(board, row - 1, col), word) >> col % 64 & 1 ? 'A' : '#';
    for (int window = 0; window < 4; window++)
        if (ends_bad_window(board, row + window / 2, col + window % 2))
            return 'X';
    return '#';
}

static inline void print_first_bad_window(const struct board_row *board, int rows, int cols) {
    for (int row = 1; row < rows; row++)
        for (int col = 1; col < cols; col++)
            if (ends_bad_window(board, row, col)) {
                /* Counted from 0 this is the bottom-right cell, so from 1 it is the top-left. */
                printf("The first such window has its top-left at row %d, column %d.\n", row, col);
                return;
            }
}

static inline void battleship_show(const struct board_row *board, int rows, int cols, bool legal) {
    const int margin = digit_count((size_t)rows), width = 1 + digit_count((size_t)cols);
    print_column_numbers(margin, cols, width);
    for (int row = 0; row < rows; row++) {
        printf("%*d", margin, row + 1);
        for (int col = 0; col < cols; col++)
            printf("%*c", width, cell_symbol(board, row, col, legal));
        putchar('\n');
    }
    if (legal) {
        puts("\nA marks each ship's anchor, its top-left cell.");
    } else {
        puts("\nX marks the ship cells of each 2x2 window that holds exactly three.");
        print_first_bad_window(board, rows, cols);
    }
}

#endif
