/* The local battleship program: the solution in battleship.h, with every line checked. */
#include <stdlib.h>

#include "battleship.h"
#include "battleship_picture.h"
#include "cli.h"
#include "layout.h"

static bool skip_cell(struct grid *grid) {
    if (!is_cell(*grid->next))
        return false;
    grid->next++;
    return true;
}

static void run(struct grid *grid, bool show) {
    const int kept = show ? grid->rows + 2 : 2; /* only the picture needs more than two rows */
    struct board_row *const board = calloc((size_t)kept, sizeof *board);
    if (!board) {
        grid_fail(grid, grid_column(grid), "out of memory for %d rows", kept);
        return;
    }
    const struct layout layout = layout_start(grid, skip_cell);
    struct battleship answer = {0, 0};
    for (int row = 0; row < grid->rows && layout_start_row(&layout, row); row++) {
        uint64_t *const words = board[(row + 1) % kept].words;
        layout_end_row(&layout, row, read_row(grid, words, true));
        add_row(&answer, board[row % kept].words, words, grid->cols);
    }
    if (layout_end(&layout)) {
        if (show)
            battleship_show(board, grid->rows, grid->cols, !answer.bad);
        battleship_print(answer);
    }
    free(board);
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
