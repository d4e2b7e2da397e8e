/* The local programs' check that the lines agree with the size: one row on each line, or all
 * the cells on the size's line. A submission skips it and reads the cells as a stream. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "grid.h"

enum { CTRL_Z = 0x1A };

struct layout {
    struct grid *grid;
    bool (*skip_cell)(struct grid *); /* false if the next byte starts no cell */
    bool one_line;
};

/* Call right after grid_open. */
static inline struct layout layout_start(struct grid *grid, bool (*skip_cell)(struct grid *)) {
    const struct layout layout = {grid, skip_cell, grid_line_goes_on(grid)};
    return layout;
}

static inline const char *plural(long count) { return count == 1 ? "" : "s"; }

/* Moves to the row's first cell. Returns false after any error. */
static inline bool layout_start_row(const struct layout *layout, int row) {
    struct grid *const grid = layout->grid;
    if (!layout->one_line) {
        const int c = grid_skip_lines(grid);
        if (c == EOF || c == CTRL_Z)
            grid_fail(grid, grid_column(grid), "expected %d row%s, found %d", grid->rows,
                      plural(grid->rows), row);
    }
    return !grid->error[0];
}

/* Checks a row of which `found` cells were read, and counts any that are left on its line. */
static inline void layout_end_row(const struct layout *layout, int row, long found) {
    struct grid *const grid = layout->grid;
    if (layout->one_line && found == grid->cols && row + 1 < grid->rows)
        return;
    grid_line_goes_on(grid);
    const long column = grid_column(grid);
    while (grid_line_goes_on(grid) && layout->skip_cell(grid))
        found++;
    if (grid_line_goes_on(grid) && *grid->next != CTRL_Z)
        grid_expected(grid, "the end of the line");
    if (found == grid->cols)
        return;
    if (layout->one_line)
        grid_fail(grid, column,
                  "expected no cells or all %d on the line of the size %d %d, found %ld",
                  grid->rows * grid->cols, grid->rows, grid->cols, (long)row * grid->cols + found);
    else
        grid_fail(grid, column, "expected %d cell%s in row %d, found %ld%s", grid->cols,
                  plural(grid->cols), row + 1, found,
                  row == 0 && found == grid->rows ? "; the header looks swapped: rows come first"
                                                  : "");
}

/* Checks that nothing follows the last row, except at a terminal, where that would mean waiting. */
static inline bool layout_end(const struct layout *layout) {
    struct grid *const grid = layout->grid;
    if (grid_line_goes_on(grid) || !isatty(grid->fd)) {
        while (grid_skip_lines(grid) == CTRL_Z)
            grid->next++;
        if (grid_peek(grid) != EOF)
            grid_expected(grid, "the end of the input after the last row");
    }
    return !grid->error[0];
}

#endif
