/* The local castle program: the solver, behind a reader that checks every line and wall. */
#include <assert.h>

#include "../castle.h"
#include "../show/answer.h"
#include "../show/castle_picture.h"
#include "cli.h"
#include "wall_rows.h"

/* The cell disagrees with its west or north neighbour about the wall between them. */
static void refuse_dispute(struct input *input, const struct castle *castle, int row, int col,
                           struct wall_sum sum, bool west) {
    const int other_row = west ? row : row - 1, other_col = west ? col - 1 : col;
    const int other_walls = castle->bits[cell_index(castle, other_row, other_col)];
    const bool declared = sum.value & (west ? WEST : NORTH);
    input_fail(input, sum.column,
               "expected %s %s wall at row %d, column %d, found %d: "
               "row %d, column %d is %d and has %s wall there",
               declared ? "no" : "a", west ? "west" : "north", row + 1, col + 1, sum.value,
               other_row + 1, other_col + 1, other_walls, declared ? "no" : "a");
}

static void check_neighbours(struct input *input, const struct castle *castle, int row, int col,
                             struct wall_sum sum) {
    const bool west = sum.value & WEST, north = sum.value & NORTH;
    if (col > 0 && west != has(castle, row, col - 1, EAST))
        refuse_dispute(input, castle, row, col, sum, true);
    else if (row > 0 && north != has(castle, row - 1, col, SOUTH))
        refuse_dispute(input, castle, row, col, sum, false);
}

/* The outer wall is the only sign of a wrong size in two cases. A title such as "n=2 m=2" may have
 * held the size, so that the first row passed for it. On one line, the size may be swapped. */
static bool needs_outer_wall(const struct reader *reader) {
    return reader->title_line > 0 || (reader->one_line && reader->rows != reader->cols);
}

static void check_outer_wall(struct reader *reader, int row, int col, struct wall_sum sum) {
    const int outer_sides = (col == 0 ? WEST : 0) | (col == reader->cols - 1 ? EAST : 0) |
                            (row == 0 ? NORTH : 0) | (row == reader->rows - 1 ? SOUTH : 0);
    const bool has_title = reader->title_line > 0;
    if (outer_sides & ~sum.value)
        input_fail(&reader->input, sum.column,
                   "expected a whole outer wall %s, found a gap at row %d, column %d; %s",
                   has_title ? "under a title" : "on one line", row + 1, col + 1,
                   has_title ? "delete the title, and start with the size"
                             : "check the size, or put one row on each line");
}

static bool read_castle(struct reader *reader, struct castle *castle) {
    static struct wall_sum sums[GRID_MAX_SIDE];
    const bool must_be_closed = needs_outer_wall(reader);
    for (int row = 0; reader_wall_row(reader, sums, ALL_WALLS); row++)
        for (int col = 0; col < reader->cols; col++) {
            if (must_be_closed)
                check_outer_wall(reader, row, col, sums[col]);
            check_neighbours(&reader->input, castle, row, col, sums[col]);
            set_walls(castle, row, col, sums[col].value);
        }
    return reader_finish(reader);
}

static void run(struct reader *reader, bool show) {
    struct input *const input = &reader->input;
    struct castle castle;
    assert(reader->rows >= 1 && reader->cols >= 1);
    if (!create_castle(&castle, reader->rows, reader->cols)) {
        input_fail(input, input_column(input), "out of memory for %d cells",
                   reader->rows * reader->cols);
        return;
    }
    if (read_castle(reader, &castle)) {
        const struct rooms rooms = count_rooms(&castle);
        if (show && !show_castle(&castle, rooms))
            input_fail(input, input_column(input), "out of memory for the picture");
        else
            fputs(castle_answer(rooms).text, stdout);
    }
    free_castle(&castle);
}

int main(int argc, char **argv) {
    const struct program program = {
        "castle",
        "Counts the rooms of a castle (AcWing 1098). The input is ROWS COLUMNS, then one\n"
        "number for each cell, the sum of its walls: 1 west, 2 north, 4 east, 8 south.\n"
        "Prints the number of rooms, then the area of the largest.\n",
        run};
    return cli_main(&program, argc, argv);
}
