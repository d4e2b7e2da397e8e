/* The seeded generator behind the unit tests, the benchmark and the stress run. It has its own
 * random numbers, so a seed gives the same grid on every system. */
#ifndef SHAPES_H
#define SHAPES_H

#include <stdint.h>
#include <string.h>

#include "../castle.h"
#include "solve.h"

/* SplitMix64, by Steele, Lea and Flood. */
static inline int random_below(uint64_t *seed, int limit) {
    uint64_t mixed = *seed += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int)((mixed ^ mixed >> 31) % (uint64_t)limit);
}

static inline int ships_in(struct cells board, int top, int left, int height, int width) {
    int count = 0;
    for (int row = top; row < top + height; row++)
        for (int col = left; col < left + width; col++)
            count += is_ship(board, row, col);
    return count;
}

/* Drops rectangles wherever they share no edge with another. Corners may touch. */
static inline void shape_legal(struct cells board, uint64_t seed) {
    const int longest = 2 + random_below(&seed, 6), rarity = 1 + random_below(&seed, 3);
    for (int top = 0; top < board.rows; top++)
        for (int left = 0; left < board.cols; left++) {
            if (is_ship(board, top, left) || random_below(&seed, rarity) > 0)
                continue;
            const int height = smaller(1 + random_below(&seed, longest), board.rows - top);
            const int width = smaller(1 + random_below(&seed, longest), board.cols - left);
            if (!ships_in(board, top, left - 1, height, width + 2) &&
                !ships_in(board, top - 1, left, height + 2, width))
                for (int row = top; row < top + height; row++)
                    memset(cell(board, row, left), 1, (size_t)width);
        }
}

/* Flips one cell of a legal board. It looks for a flip that spoils a chosen number of the cell's
 * four windows, since rare faults such as a hole (all four) would hardly come up by chance. */
static inline void shape_near(struct cells board, uint64_t seed) {
    const int wanted = 1 + random_below(&seed, 4);
    shape_legal(board, ~seed);
    for (int tries = 200;; tries--) {
        const int row = random_below(&seed, board.rows), col = random_below(&seed, board.cols);
        *cell(board, row, col) ^= 1;
        int spoiled = 0;
        for (int window = 0; window < 4; window++)
            spoiled += ships_in(board, row - window / 2, col - window % 2, 2, 2) == 3;
        if (spoiled == wanted || (spoiled > 0 && tries < 100) || tries == 0)
            return;
        *cell(board, row, col) ^= 1;
    }
}

static inline void shape_one_ship(struct cells board, uint64_t seed) {
    (void)seed;
    memset(board.values, 1, cells_count(board));
}

static inline void shape_no_ships(struct cells board, uint64_t seed) {
    (void)seed;
    memset(board.values, 0, cells_count(board));
}

static inline void shape_checkerboard(struct cells board, uint64_t seed) {
    (void)seed;
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            *cell(board, row, col) = (row + col) % 2 == 0;
}

/* On 1000x1000, more ships of several cells than an unsigned short can number. */
static inline void shape_squares(struct cells board, uint64_t seed) {
    (void)seed;
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            *cell(board, row, col) = row % 3 < 2 && col % 3 < 2;
}

static inline void shape_all_walls(struct cells castle, uint64_t seed) {
    (void)seed;
    memset(castle.values, ALL_WALLS, cells_count(castle));
}

static inline void open_east(struct cells castle, int row, int col) {
    *cell(castle, row, col) -= EAST;
    *cell(castle, row, col + 1) -= WEST;
}

static inline void open_south(struct cells castle, int row, int col) {
    *cell(castle, row, col) -= SOUTH;
    *cell(castle, row + 1, col) -= NORTH;
}

static inline void raise_walls(struct cells castle, uint64_t seed, int percent) {
    shape_all_walls(castle, seed);
    for (int row = 0; row < castle.rows; row++)
        for (int col = 0; col < castle.cols; col++) {
            if (col + 1 < castle.cols && random_below(&seed, 100) >= percent)
                open_east(castle, row, col);
            if (row + 1 < castle.rows && random_below(&seed, 100) >= percent)
                open_south(castle, row, col);
        }
}

static inline void shape_random(struct cells castle, uint64_t seed) {
    const int percent = 10 * random_below(&seed, 11);
    raise_walls(castle, seed, percent);
}

static inline void shape_half(struct cells castle, uint64_t seed) { raise_walls(castle, seed, 50); }

static inline void shape_hall(struct cells castle, uint64_t seed) { raise_walls(castle, seed, 0); }

static inline void shape_corridor(struct cells castle, uint64_t seed) {
    shape_all_walls(castle, seed);
    for (int row = 0; row < castle.rows; row++) {
        for (int col = 0; col + 1 < castle.cols; col++)
            open_east(castle, row, col);
        if (row + 1 < castle.rows)
            open_south(castle, row, row % 2 ? 0 : castle.cols - 1);
    }
}

/* Bit i of the pattern is cell i, so counting through the patterns gives every board. */
static inline void board_from_pattern(struct cells board, uint64_t pattern) {
    for (size_t at = 0; at < cells_count(board); at++)
        board.values[at] = pattern >> at & 1;
}

/* Likewise for closed castles: each bit opens one inner wall. */
static inline void castle_from_pattern(struct cells castle, uint64_t pattern) {
    shape_all_walls(castle, 0);
    int wall = 0;
    for (int row = 0; row < castle.rows; row++)
        for (int col = 0; col < castle.cols; col++) {
            if (col + 1 < castle.cols && pattern >> wall++ & 1)
                open_east(castle, row, col);
            if (row + 1 < castle.rows && pattern >> wall++ & 1)
                open_south(castle, row, col);
        }
}

/* Each one fills a grid fresh from cells_create. */
static const struct shape {
    const char *problem, *name, *about;
    void (*generate)(struct cells, uint64_t seed);
} SHAPES[] = {
    {"battleship", "legal", "random ships, which may touch at corners", shape_legal},
    {"battleship", "near", "a legal board with one cell flipped", shape_near},
    {"battleship", "one-ship", "no water", shape_one_ship},
    {"battleship", "no-ships", "only water", shape_no_ships},
    {"battleship", "checkerboard", "the most ships", shape_checkerboard},
    {"battleship", "squares", "2x2 ships, one cell apart", shape_squares},
    {"castle", "random", "the seed picks how many inner walls stand", shape_random},
    {"castle", "half", "half of the inner walls stand", shape_half},
    {"castle", "hall", "one open hall, and a closed corner cell", shape_hall},
    {"castle", "all-walls", "each cell is a room", shape_all_walls},
    {"castle", "corridor", "one winding room, and a closed corner cell", shape_corridor},
};
enum { SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

static inline bool is_castle_shape(const struct shape *shape) {
    return strcmp(shape->problem, "castle") == 0;
}

static inline void wall_off_first_cell(struct cells castle) {
    *cell(castle, 0, 0) = ALL_WALLS;
    if (castle.cols > 1)
        *cell(castle, 0, 1) |= WEST;
    if (castle.rows > 1)
        *cell(castle, 1, 0) |= NORTH;
}

/* Every castle statement promises at least two rooms. */
static inline bool is_allowed(struct cells cells, bool is_castle) {
    return !is_castle || solve_castle(cells).count >= 2;
}

/* Generates a grid that the statement allows, unless it is a 1x1 castle.
 * The caller frees the values. */
static inline struct cells generate_grid(const struct shape *shape, int rows, int cols,
                                         uint64_t seed) {
    const struct cells cells = cells_create(rows, cols);
    shape->generate(cells, seed);
    if (!is_allowed(cells, is_castle_shape(shape)))
        wall_off_first_cell(cells);
    return cells;
}

/* Returns NULL if the problem has no such shape. */
static inline const struct shape *find_shape(const char *problem, const char *name) {
    for (int i = 0; i < SHAPE_COUNT; i++)
        if (strcmp(problem, SHAPES[i].problem) == 0 && strcmp(name, SHAPES[i].name) == 0)
            return &SHAPES[i];
    return NULL;
}

#endif
