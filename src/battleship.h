/* Battleship (Luogu P1331): count the ships, if every edge-connected group of '#' is a rectangle.
 *
 * Idea: a 2x2 window with exactly three '#' makes the board illegal. Without one, count the
 * anchors: the '#' with no '#' above or to the left.
 * Why: three '#' in a window are connected, and their rectangle would cover the fourth cell.
 * Call a whole stretch of '#' in one row a run: "##.###" has two. If no window holds three, two
 * runs that touch in adjacent rows have the same two ends, for where one stuck out, a window would
 * hold three. So each group is a stack of equal runs, a rectangle, and its only anchor is its
 * top-left cell.
 * Cost: O(rows * cols) time, and two rows of memory.
 * Tested: against flood fill, on every 4x4 board and on random wide ones. */
#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include <stdbool.h>
#include <string.h>

/* The two rules, for the window whose bottom-right cell is `here`. A ship cell is true, or 1. */
static inline bool is_bad_window(bool up_left, bool up, bool left, bool here) {
    /* An int would be right too. The sum is at most 4, and in a byte it is faster: see BLOCK. */
    const unsigned char ship_cells = (unsigned char)(up_left + up + left + here);
    return ship_cells == 3;
}

static inline bool is_anchor(bool up, bool left, bool here) { return here && !up && !left; }

struct fleet {
    int ships, bad_windows;
};

/* Only for speed, a row is taken in blocks. Given a loop of fixed length, with no `if` and with
 * totals that fit in a byte, the compiler can work on many cells at once. */
enum { BLOCK = 128 };

/* The size of a row's array: one cell of water, the row's own cells, then a block of water. */
#define PADDED_ROW(cols) (1 + (cols) + BLOCK)

/* Adds one row to the totals. Its cells are row[1] to row[cols]. In both arrays, element 0 and the
 * BLOCK elements after the last cell must be water, which is anything but '#'. */
static inline void add_row(struct fleet *fleet, char *above, const char *row, int cols) {
    for (int first = 1; first <= cols; first += BLOCK) {
        unsigned char anchors = 0, bad_windows = 0;
        for (int col = first; col < first + BLOCK; col++) {
            const bool up_left = above[col - 1] == '#';
            const bool up = above[col] == '#';
            const bool left = row[col - 1] == '#';
            const bool here = row[col] == '#';
            bad_windows += is_bad_window(up_left, up, left, here);
            anchors += is_anchor(up, left, here);
        }
        fleet->ships += anchors;
        fleet->bad_windows += bad_windows;
    }
    memcpy(&above[1], &row[1], (size_t)cols); /* this row is above the next */
}

#endif
