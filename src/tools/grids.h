/* Creates a grid in memory (the type in show/cells.h), and writes one as a judge's input, which is
 * the text that grid.h reads. */
#ifndef GRIDS_H
#define GRIDS_H

#include "../show/cells.h"
#include "basics.h"

static inline struct cells cells_create(int rows, int cols) {
    struct cells cells = {rows, cols, NULL};
    cells.values = zeroed(cells_count(cells), 1);
    return cells;
}

struct layout {
    const char *name, *line_end, *last_line_end;
};

static const struct layout PLAIN = {"plain", "\n", "\n"};

static inline void cells_write(FILE *out, struct cells cells, bool is_castle,
                               const struct layout *layout, bool size_on_two_lines) {
    fprintf(out, "%d%s%d", cells.rows, size_on_two_lines ? layout->line_end : " ", cells.cols);
    for (int row = 0; row < cells.rows; row++) {
        fputs(layout->line_end, out);
        for (int col = 0; col < cells.cols; col++)
            if (is_castle)
                fprintf(out, "%s%d", col ? " " : "", *cell(cells, row, col));
            else
                putc(*cell(cells, row, col) ? '#' : '.', out);
    }
    fputs(layout->last_line_end, out);
}

#endif
