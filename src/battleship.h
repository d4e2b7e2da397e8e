/* Battleship (Luogu P1331): count the ships, if every edge-connected group of '#' is a rectangle.
 *
 * Idea: a 2x2 window with exactly three '#' makes the board illegal. Without one, count the
 * anchors: the '#' with no '#' above or to the left.
 * Why: three '#' in a window are connected, and their rectangle would cover the fourth cell.
 * With no such window, two runs of '#' that touch in adjacent rows have the same two ends, for
 * where one stuck out, a window would hold three. So each group is a stack of equal runs, a
 * rectangle, and its only anchor is its top-left cell.
 * Cost: O(rows * cols) time, 64 cells at a step, and two rows of memory.
 * Tested: against flood fill, on every 4x4 board and on random wide ones. */
#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include "grid.h"

#ifdef __SSE2__
#include <emmintrin.h>

/* Bit i tells whether text[i] is c, for 16 bytes. */
static inline uint64_t match16(const unsigned char *text, char c) {
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)text);
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(c)));
}
#else
static inline uint64_t match16(const unsigned char *text, char c) {
    uint64_t found = 0;
    for (int i = 0; i < 16; i++)
        found |= (uint64_t)(text[i] == c) << i;
    return found;
}
#endif

static inline uint64_t match64(const unsigned char *text, char c) {
    return match16(text, c) | match16(text + 16, c) << 16 | match16(text + 32, c) << 32 |
           match16(text + 48, c) << 48;
}

/* A row keeps column i in bit i % 64 of word 1 + i / 64. Word 0 is the water left of the board. */
enum { ROW_WORDS = 2 + GRID_MAX_SIDE / 64 };

struct battleship {
    int32_t ships;
    bool illegal;
};

/* Fills the row from `col` until it is full or the line ends, and returns the column reached. */
static inline int read_cells(struct grid *grid, uint64_t *row, int col) {
    while (col < grid->cols) {
        const int count = grid->cols - col < 64 ? grid->cols - col : 64;
        const uint64_t wanted = ~(uint64_t)0 >> (64 - count);
        uint64_t *const word = &row[1 + col / 64];
        if (col % 64 == 0) { /* a whole word at once, unless something else is among its cells */
            const uint64_t ships = match64(grid->next, '#') & wanted;
            *word = ships;
            if (((ships | match64(grid->next, '.')) & wanted) == wanted) {
                grid->next += count;
                col += count;
                continue;
            }
            *word = 0;
        }
        if (!grid_line_goes_on(grid))
            break;
        if (*grid->next == '#' || *grid->next == '.')
            *word |= (uint64_t)(*grid->next++ == '#') << col++ % 64;
        else
            grid_expected(grid, "'#' or '.'");
    }
    return col;
}

static inline uint64_t left_of(const uint64_t *word) {
    return word[0] << 1 | word[-1] >> 63;
}

static inline uint64_t anchors(const uint64_t *above, const uint64_t *here) {
    return *here & ~*above & ~left_of(here);
}

/* Marks bad windows at their bottom-right cell. Three '#' fill one row and half of the other. */
static inline uint64_t bad_windows(const uint64_t *above, const uint64_t *here) {
    return (*here & left_of(here) & (*above ^ left_of(above))) |
           (*above & left_of(above) & (*here ^ left_of(here)));
}

static inline void add_row(struct battleship *answer, const uint64_t *above, const uint64_t *row,
                           int cols) {
    uint64_t bad = 0;
    for (int word = 1; word <= (cols + 63) / 64; word++) {
        bad |= bad_windows(&above[word], &row[word]);
        answer->ships += __builtin_popcountll(anchors(&above[word], &row[word]));
    }
    answer->illegal |= bad != 0;
}

/* Reads on after a bad window, so that a cut-off input gets an error and no answer. */
static inline struct battleship battleship_solve(struct grid *grid) {
    struct battleship answer = {0, false};
    uint64_t rows[2][ROW_WORDS] = {{0}};
    for (int row = 0; row < grid->rows && !grid->error[0]; row++) {
        int col = 0;
        while (col < grid->cols && grid_skip_lines(grid) != EOF)
            col = read_cells(grid, rows[row % 2], col);
        if (col < grid->cols)
            grid_expected(grid, "'#' or '.'");
        add_row(&answer, rows[1 - row % 2], rows[row % 2], grid->cols);
    }
    return answer;
}

static inline void battleship_print(struct battleship answer) {
    if (answer.illegal)
        printf("Bad placement.\n");
    else
        printf("There are %ld ships.\n", (long)answer.ships);
}

#endif
