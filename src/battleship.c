/* The local battleship program: the solution in battleship.h, with every line checked. */
#include "battleship.h"
#include "cli.h"
#include "layout.h"

static bool skip_cell(struct grid *grid) {
    const bool is_cell = *grid->next == '#' || *grid->next == '.';
    grid->next += is_cell;
    return is_cell;
}

static void run(struct grid *grid) {
    const struct layout layout = layout_start(grid, skip_cell);
    struct battleship answer = {0, false};
    uint64_t rows[2][ROW_WORDS] = {{0}};
    for (int row = 0; row < grid->rows && layout_start_row(&layout, row); row++) {
        layout_end_row(&layout, row, read_cells(grid, rows[row % 2], 0));
        add_row(&answer, rows[1 - row % 2], rows[row % 2], grid->cols);
    }
    if (layout_end(&layout))
        battleship_print(answer);
}

int main(int argc, char **argv) {
    const struct program program = {
        "battleship",
        "Counts the ships on a board (Luogu P1331). The input is ROWS COLUMNS, then the\n"
        "rows, with '#' for a ship and '.' for water. Prints \"There are S ships.\", or\n"
        "\"Bad placement.\" if an edge-connected group of '#' is not a filled rectangle.\n",
        run};
    return cli_main(&program, argc, argv);
}
