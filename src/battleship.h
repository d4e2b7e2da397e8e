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

/* A row keeps column i in bit i % 64 of word 1 + i / 64, with water in the words around them. */
enum { ROW_WORDS = 3 + GRID_MAX_SIDE / 64 };

struct battleship {
    uint64_t ships, bad; /* `bad` is nonzero if any window holds three '#' */
};

static inline bool is_cell(int c) { return c == '#' || c == '.'; }

#ifdef __SSE2__
#include <emmintrin.h>

/* Packs 16 bytes into bits, 1 for '#'. A byte that is no cell clears its lane of `valid`. */
static inline uint64_t pack16(const unsigned char *text, __m128i *valid) {
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)text);
    const __m128i ships = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('#'));
    *valid = _mm_and_si128(*valid, _mm_or_si128(ships, _mm_cmpeq_epi8(bytes, _mm_set1_epi8('.'))));
    return (unsigned)_mm_movemask_epi8(ships);
}

/* Packs up to 64 bytes into a word, and tells whether they were all cells. */
static inline bool pack_word(const unsigned char *text, size_t count, uint64_t *word) {
    unsigned char padded[64]; /* a row's last word is filled up with water */
    if (count < 64)
        text = (const unsigned char *)memcpy(memset(padded, '.', 64), text, count);
    __m128i valid = _mm_set1_epi8(-1);
    *word = pack16(text, &valid) | pack16(text + 16, &valid) << 16 |
            pack16(text + 32, &valid) << 32 | pack16(text + 48, &valid) << 48;
    return _mm_movemask_epi8(valid) == 0xFFFF;
}
#endif

/* Returns the number of cells read. Only with `by_line` does a line end stop it short. */
static inline int read_row(struct grid *grid, uint64_t *row, bool by_line) {
    for (int col = 0; col < grid->cols; col += 64) {
        const int count = grid->cols - col < 64 ? grid->cols - col : 64;
#ifdef __SSE2__
        if (pack_word(grid->next, (size_t)count, &row[1 + col / 64])) {
            grid->next += count;
            continue;
        }
#endif
        uint64_t ships = 0; /* cell by cell: no SSE2, or a blank, the block's end or a fault */
        for (int i = 0; i < count; i++) {
            if (!is_cell(*grid->next) && by_line && !grid_line_goes_on(grid))
                return col + i;
            if (is_cell(*grid->next) || is_cell(grid_skip_lines(grid)))
                ships |= (uint64_t)(*grid->next++ == '#') << i;
            else
                grid_expected(grid, "'#' or '.'");
        }
        row[1 + col / 64] = ships;
    }
    return grid->cols;
}

static inline uint64_t left_of(const uint64_t *word) { return word[0] << 1 | word[-1] >> 63; }

static inline uint64_t anchors(const uint64_t *above, const uint64_t *here) {
    return *here & ~*above & ~left_of(here);
}

/* Marks bad windows at their bottom-right cell. Three '#' fill one row and half of the other. */
static inline uint64_t bad_windows(const uint64_t *above, const uint64_t *here) {
    return (*here & left_of(here) & (*above ^ left_of(above))) |
           (*above & left_of(above) & (*here ^ left_of(here)));
}

/* Counts in fields of 2 bits, then 4, 8 and so on. The masks repeat 01, 0011 and 00001111. */
static inline uint64_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & ~(uint64_t)0 / 3;
    bits = (bits & ~(uint64_t)0 / 5) + (bits >> 2 & ~(uint64_t)0 / 5);
    bits = (bits + (bits >> 4)) & ~(uint64_t)0 / 17;
    bits += bits >> 8;
    bits += bits >> 16;
    return (bits + (bits >> 32)) & 127;
}

static inline void add_row(struct battleship *answer, const uint64_t *above, const uint64_t *row,
                           int cols) {
    const size_t words = ((size_t)cols + 127) / 128 * 2; /* even, so compilers take two at once */
    for (size_t word = 1; word <= words; word++) {
        answer->bad |= bad_windows(&above[word], &row[word]);
        answer->ships += count_bits(anchors(&above[word], &row[word]));
    }
}

/* Reads on after a bad window, so that a cut-off input gets an error and no answer. */
static inline struct battleship battleship_solve(struct grid *grid) {
    struct battleship answer = {0, 0};
    uint64_t rows[2][ROW_WORDS] = {{0}};
    for (int row = 0; row < grid->rows && !grid->error[0]; row++) {
        grid_skip_lines(grid); /* so that the row's first word can be packed at once */
        read_row(grid, rows[row % 2], false);
        add_row(&answer, rows[1 - row % 2], rows[row % 2], grid->cols);
    }
    return answer;
}

static inline void battleship_print(struct battleship answer) {
    if (answer.bad)
        puts("Bad placement.");
    else
        printf("There are %ld ships.\n", (long)answer.ships);
}

#endif
