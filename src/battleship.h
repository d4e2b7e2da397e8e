/* Battleship (Luogu P1331): count the ships, if every edge-connected group of '#' is a rectangle.
 *
 * Idea: a 2x2 window with exactly three '#' makes the board illegal. Without one, count the
 * anchors: the '#' with no '#' above or to the left.
 * Why: three '#' in a window are connected, and their rectangle would cover the fourth cell.
 * With no such window, two runs of '#' that touch in adjacent rows have the same two ends, for
 * where one stuck out, a window would hold three. So each group is a stack of equal runs, a
 * rectangle, and its only anchor is its top-left cell.
 * Cost: O(rows * cols) time, and two rows of memory.
 * Tested: against flood fill, on every 4x4 board and on random wide ones. */
#ifndef BATTLESHIP_H
#define BATTLESHIP_H

#include <stdint.h>
#include <string.h>

/* The two rules. A cell is 1 for a ship and 0 for water. */
static inline uint64_t exactly_three(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    return (a & b & (c ^ d)) | (c & d & (a ^ b)); /* both of one pair, and one of the other */
}

static inline uint64_t is_anchor(uint64_t here, uint64_t above, uint64_t left) {
    return here & ~above & ~left;
}

/* The rules work bit by bit, so for speed they get 64 cells at once. Eight characters load as one
 * word, and the lowest bit of each is its cell, since '#' is odd and '.' is even. */
static const uint64_t ONES = ~(uint64_t)0 / 255; /* 0x0101010101010101 */

static inline uint64_t low_bits(const char *text) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word & ONES;
}

/* To fill the other bits, cut the row into eight strips of n cells, and give bit k to strip k. */
static inline uint64_t stack_strips(const char *text, size_t n) {
    return low_bits(text) + 2 * low_bits(text + n) + 4 * low_bits(text + 2 * n) +
           8 * low_bits(text + 3 * n) + 16 * low_bits(text + 4 * n) + 32 * low_bits(text + 5 * n) +
           64 * low_bits(text + 6 * n) + 128 * low_bits(text + 7 * n);
}

/* Counts within each 2 bits, then each 4, then each 8. The last product adds up the bytes. */
static inline int count_bits(uint64_t bits) {
    bits -= (bits >> 1) & (0x55 * ONES);
    bits = (bits & (0x33 * ONES)) + ((bits >> 2) & (0x33 * ONES));
    bits = (bits + (bits >> 4)) & (0x0F * ONES);
    return (int)((bits * ONES) >> 56);
}

/* A line holds a row's cells from FIRST_CELL on, with zeros, which count as water, around them.
 * Its size is 10000 cells and those zeros, rounded up. */
enum { FIRST_CELL = 8, LINE_WORDS = 160, LINE_SIZE = 64 * LINE_WORDS };

struct fleet {
    int ships;
    uint64_t bad; /* nonzero if any window holds exactly three */
    uint64_t above[LINE_WORDS], above_left[LINE_WORDS];
};

/* Start with a fleet of zeros, and add each row in turn. */
static inline void add_row(struct fleet *fleet, const char *line, size_t cols) {
    const size_t words = (cols + 63) / 64;
    uint64_t here[LINE_WORDS], left;
    for (size_t i = 0; i <= words; i++) /* word 0 is what lies left of each strip */
        here[i] = stack_strips(line + 8 * i, 8 * words);
    for (size_t i = 1; i <= words; i++) {
        /* Each byte is a column of the strips, so the left neighbours start one byte earlier. */
        memcpy(&left, (const char *)&here[i] - 1, sizeof left);
        fleet->bad |= exactly_three(fleet->above_left[i], fleet->above[i], left, here[i]);
        fleet->ships += count_bits(is_anchor(here[i], fleet->above[i], left));
        fleet->above_left[i] = left;
        fleet->above[i] = here[i];
    }
}

#endif
