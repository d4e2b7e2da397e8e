/* The local castle program: the solution in castle.h, with every line and wall checked. */
#include "castle.h"
#include "castle_picture.h"
#include "cli.h"
#include "layout.h"

/* A cell that disagrees with its west or north neighbour about the wall between them. */
struct dispute {
    int sides; /* WEST, NORTH, both, or 0 for no dispute */
    int col;
    long column; /* where the cell stands on its line */
};

static bool skip_cell(struct grid *grid) {
    const bool is_cell = is_digit(grid_peek(grid));
    while (is_digit(grid_peek(grid)))
        grid->next++;
    return is_cell;
}

static void refuse_dispute(struct grid *grid, struct plan plan, int row, struct dispute dispute) {
    const bool west = dispute.sides & WEST;
    const int other_row = west ? row : row - 1;
    const int other_col = west ? dispute.col - 1 : dispute.col;
    const int walls = plan.cells[cell_index(plan, row, dispute.col)] & ALL_WALLS;
    const int other_walls = plan.cells[cell_index(plan, other_row, other_col)] & ALL_WALLS;
    const bool declared = walls & (west ? WEST : NORTH);
    grid_fail(grid, dispute.column,
              "expected %s %s wall at row %d, column %d, found %d: "
              "row %d, column %d is %d and has %s wall there",
              declared ? "no" : "a", west ? "west" : "north", row + 1, dispute.col + 1, walls,
              other_row + 1, other_col + 1, other_walls, declared ? "no" : "a");
}

static void read_row(const struct layout *layout, struct plan plan, int row) {
    struct grid *const grid = layout->grid;
    unsigned char *const cells = &plan.cells[cell_index(plan, row, 0)];
    const unsigned char *const above = cells - plan.stride;
    struct dispute first = {0, 0, 0};
    int inner_sides = row > 0 ? NORTH : 0;
    int col = 0;
    /* read_value usually stops at the next digit, and then there are no blanks to look for. */
    for (; col < grid->cols && (is_digit(*grid->next) || grid_line_goes_on(grid)); col++) {
        const long column = grid_column(grid);
        const int walls = read_value(grid, ALL_WALLS);
        /* Two bits down, a neighbour's EAST becomes WEST and its SOUTH becomes NORTH. */
        const int expected = ((cells[col - 1] & EAST) | (above[col] & SOUTH)) >> 2;
        const int disputed = (walls ^ expected) & inner_sides;
        if (disputed && !first.sides)
            first = (struct dispute){disputed, col, column};
        cells[col] = (unsigned char)(walls | UNSEEN);
        inner_sides |= WEST;
    }
    /* The count comes first, because a missing cell also shifts the walls after it. */
    layout_end_row(layout, row, col);
    if (first.sides)
        refuse_dispute(grid, plan, row, first);
}

static void run(struct grid *grid, bool show) {
    const struct plan plan = plan_create(grid);
    if (!plan.cells)
        return;
    const struct layout layout = layout_start(grid, skip_cell);
    for (int row = 0; row < grid->rows && layout_start_row(&layout, row); row++)
        read_row(&layout, plan, row);
    if (layout_end(&layout)) {
        const struct castle answer = show ? castle_show(grid, plan) : count_rooms(plan);
        if (!grid->error[0])
            castle_print(answer);
    }
    free(plan.queue);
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
