/* The local battleship program: the solution in battleship.h, with every line checked. */
#include "battleship.h"
#include "cli.h"
#include "layout.h"

static bool skip_cell(struct grid *grid) {
    if (!is_cell(*grid->next))
        return false;
    grid->next++;
    return true;
}

static void run(struct grid *grid) {
    const struct layout layout = layout_start(grid, skip_cell);
    struct battleship answer = {0, 0};
    uint64_t rows[2][ROW_WORDS] = {{0}};
    for (int row = 0; row < grid->rows && layout_start_row(&layout, row); row++) {
        layout_end_row(&layout, row, read_row(grid, rows[row % 2], true));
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
