/* The stress run's cases, in order: every tiny grid, growing random ones, the extremes, and a few
 * of their rows with CRLF. */
#ifndef STRESS_CASES_H
#define STRESS_CASES_H

#include <assert.h>

#include "../shapes.h"

enum { TINY_SIDE = 3, LARGEST_DRAWN_SIDE = 12, MAX_CASES = 2000 };

struct problem {
    const char *name;
    bool is_castle;
    int tiny_cells, judge_side, judge_mib;
    const char *random_shapes[4], *extremes[7]; /* the extremes end at a null */
};

static const struct problem PROBLEMS[] = {
    {.name = "battleship",
     .is_castle = false,
     .tiny_cells = 9,
     .judge_side = 1000,
     .judge_mib = 128,
     .random_shapes = {"legal", "near", "near", "near"},
     .extremes = {"legal", "near", "one-ship", "no-ships", "checkerboard", "squares"}},
    {.name = "castle",
     .is_castle = true,
     .tiny_cells = 6,
     .judge_side = 50,
     .judge_mib = 64,
     .random_shapes = {"random", "random", "half", "half"},
     .extremes = {"random", "half", "hall", "all-walls", "corridor"}},
};

/* Other ways in which judges' files end their lines, CRLF first. */
static const struct layout JUDGES_LAYOUTS[] = {
    {"CRLF line ends", "\r\n", "\r\n"},
    {"a trailing blank on each line", " \n", " \n"},
    {"no final newline", "\n", ""},
};

/* How to generate a grid, not the grid itself. Keeping every grid would make this process large,
 * and Linux counts the memory that a solution inherits from it as the solution's own. */
struct test_case {
    const struct shape *shape;
    int rows, cols;
    uint64_t seed;
    /* A grid comes in another layout only right after the plain one, so if it then fails, the
     * layout is to blame. */
    const struct layout *layout;
};

struct case_list {
    const struct problem *problem;
    uint64_t seed;
    int count, drawn; /* the cases that a report can draw come first */
    struct test_case cases[MAX_CASES];
};

static inline bool is_drawn(const struct test_case *test) {
    return larger(test->rows, test->cols) <= LARGEST_DRAWN_SIDE;
}

/* The second checked build is slow. Its debug mode makes each step of a heap take linear time, so
 * it gets no more cells than the largest castle has. */
enum { SECOND_BUILD_MAX_CELLS = 2500, SECOND_BUILD_STRIDE = 7 };

static inline bool fits_second_build(const struct test_case *test) {
    return test->rows * test->cols <= SECOND_BUILD_MAX_CELLS;
}

/* Its faults show on most grids, so a sample of the small ones is enough. */
static inline bool is_in_second_sample(const struct test_case *test, int index) {
    return test->layout == &PLAIN && (!is_drawn(test) || index % SECOND_BUILD_STRIDE == 0);
}

static inline void add_case(struct case_list *list, struct test_case test) {
    assert(list->count < MAX_CASES);
    list->cases[list->count++] = test;
    list->drawn += is_drawn(&test);
}

/* The caller frees the values. */
static inline struct cells generate_case(const struct test_case *test) {
    return generate_grid(test->shape, test->rows, test->cols, test->seed);
}

static inline void add_every_grid(struct case_list *list, int rows, int cols) {
    static const struct shape board = {"battleship", "tiny", "", board_from_pattern};
    static const struct shape castle = {"castle", "tiny", "", castle_from_pattern};
    const struct shape *const shape = list->problem->is_castle ? &castle : &board;
    const int inner_walls = rows * (cols - 1) + cols * (rows - 1);
    const int bits = list->problem->is_castle ? inner_walls : rows * cols;
    const struct cells cells = cells_create(rows, cols);
    for (uint64_t pattern = 0; pattern < UINT64_C(1) << bits; pattern++) {
        shape->generate(cells, pattern);
        if (is_allowed(cells, list->problem->is_castle))
            add_case(list, (struct test_case){shape, rows, cols, pattern, &PLAIN});
    }
    free(cells.values);
}

static inline void repeat_in_layout(struct case_list *list, const struct layout *layout) {
    add_case(list, list->cases[list->count - 1]);
    list->cases[list->count - 1].layout = layout;
}

/* A small grid comes a second time, in one of the judges' layouts, which take turns. */
static inline void add_shape(struct case_list *list, const char *name, int rows, int cols) {
    const uint64_t seed = list->seed * MAX_CASES + (uint64_t)list->count;
    const struct shape *const shape = find_shape(list->problem->name, name);
    add_case(list, (struct test_case){shape, rows, cols, seed, &PLAIN});
    if (larger(rows, cols) <= 5)
        repeat_in_layout(list, &JUDGES_LAYOUTS[list->count % 3]);
}

/* Each random shape, at this size and turned on its side. */
static inline void add_size(struct case_list *list, int height, int width) {
    for (int i = 0; i < 4; i++) {
        add_shape(list, list->problem->random_shapes[i], height, width);
        if (height != width)
            add_shape(list, list->problem->random_shapes[i], width, height);
    }
}

static inline void list_cases(struct case_list *list, const struct problem *problem,
                              uint64_t seed) {
    static const int larger_sizes[][2] = {{9, 12}, {11, 12}, {20, 31}, {49, 50}, {70, 130}};
    const int side = problem->judge_side;
    list->problem = problem;
    list->seed = seed;
    list->count = list->drawn = 0;
    for (int cells = 1; cells <= problem->tiny_cells; cells++)
        for (int rows = 1; rows <= TINY_SIDE; rows++)
            if (cells % rows == 0 && cells / rows <= TINY_SIDE)
                add_every_grid(list, rows, cells / rows);
    for (int width = 2; width <= 8; width++)
        for (int height = 1; height <= width; height++)
            add_size(list, height, width);
    for (int i = 0; i < 5 && larger_sizes[i][1] <= side; i++)
        add_size(list, larger_sizes[i][0], larger_sizes[i][1]);
    add_size(list, 1, side);
    for (const char *const *name = problem->extremes; *name; name++)
        add_shape(list, *name, side, side);
    /* A buffer that just holds the widest line has no room for its CR. */
    for (const char *const *name = problem->extremes; *name; name++) {
        add_shape(list, *name, 4, side);
        repeat_in_layout(list, &JUDGES_LAYOUTS[0]);
    }
}

#endif
