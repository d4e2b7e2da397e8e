/* The local castle program: the solver, behind a reader that checks every line and wall. */
#include "../castle.h"
#include "answer.h"
#include "castle_picture.h"
#include "cli.h"
#include "wall_rows.h"

/* The cell disagrees with its west or north neighbour about the wall between them. */
static void refuse_dispute(struct input *input, struct castle castle, int row, int col,
                           struct wall_sum sum, bool west) {
    const int other_row = west ? row : row - 1, other_col = west ? col - 1 : col;
    const int other_walls = castle.cells[cell_index(castle, other_row, other_col)];
    const bool declared = sum.value & (west ? WEST : NORTH);
    input_fail(input, sum.column,
               "expected %s %s wall at row %d, column %d, found %d: "
               "row %d, column %d is %d and has %s wall there",
               declared ? "no" : "a", west ? "west" : "north", row + 1, col + 1, sum.value,
               other_row + 1, other_col + 1, other_walls, declared ? "no" : "a");
}

static void check_neighbours(struct input *input, struct castle castle, int row, int col,
                             struct wall_sum sum) {
    const int west = castle.cells[cell_index(castle, row, col - 1)];
    const int north = castle.cells[cell_index(castle, row - 1, col)];
    /* Two bits down, a neighbour's EAST becomes WEST and its SOUTH becomes NORTH. */
    const int expected = ((west & EAST) | (north & SOUTH)) >> 2;
    const int inner_sides = (col > 0 ? WEST : 0) | (row > 0 ? NORTH : 0);
    const int disputed = (sum.value ^ expected) & inner_sides;
    if (disputed)
        refuse_dispute(input, castle, row, col, sum, disputed & WEST);
}

/* On one line, the outer wall is the only sign of where rows end, and so of a swapped size. */
static void check_outer_wall(struct reader *reader, int row, int col, struct wall_sum sum) {
    const int outer_sides = (col == 0 ? WEST : 0) | (col == reader->cols - 1 ? EAST : 0) |
                            (row == 0 ? NORTH : 0) | (row == reader->rows - 1 ? SOUTH : 0);
    if (outer_sides & ~sum.value)
        input_fail(&reader->input, sum.column,
                   "expected a whole outer wall on one line, found a gap at row %d, column %d; "
                   "check the size, or put one row on each line",
                   row + 1, col + 1);
}

static bool read_castle(struct reader *reader, struct castle castle) {
    static struct wall_sum sums[GRID_MAX_SIDE];
    const bool needs_outer_wall = reader->one_line && reader->rows != reader->cols;
    for (int row = 0; reader_wall_row(reader, sums, ALL_WALLS); row++)
        for (int col = 0; col < reader->cols; col++) {
            if (needs_outer_wall)
                check_outer_wall(reader, row, col, sums[col]);
            check_neighbours(&reader->input, castle, row, col, sums[col]);
            set_walls(castle, row, col, sums[col].value);
        }
    return reader_finish(reader);
}

static void run(struct reader *reader, bool show) {
    struct input *const input = &reader->input;
    const struct castle castle = create_castle(reader->rows, reader->cols);
    if (!castle.cells) {
        input_fail(input, input_column(input), "out of memory for %d cells",
                   reader->rows * reader->cols);
    } else if (read_castle(reader, castle)) {
        const struct rooms rooms = count_rooms(castle);
        if (show && !show_castle(castle, reader->rows, reader->cols, rooms))
            input_fail(input, input_column(input), "out of memory for the picture");
        else
            fputs(castle_answer(rooms).text, stdout);
    }
    free(castle.queue);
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
