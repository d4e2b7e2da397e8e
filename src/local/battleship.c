/* The local battleship program: the solver, behind a reader that checks every line. */
#include <stdlib.h>

#include "../battleship.h"
#include "../show/answer.h"
#include "../show/battleship_picture.h"
#include "board_rows.h"
#include "cli.h"

static void run(struct reader *reader, bool show) {
    struct cells board = {reader->rows, reader->cols, NULL}; /* kept for the picture only */
    board.values = show ? calloc(cells_count(board), 1) : NULL;
    if (show && !board.values) {
        input_fail(&reader->input, input_column(&reader->input), "out of memory for %d rows",
                   board.rows);
        return;
    }
    char above[PADDED_ROW(GRID_MAX_SIDE)] = {0}, line[PADDED_ROW(GRID_MAX_SIDE)] = {0};
    struct fleet fleet = {0, 0};
    struct groups groups = {0};
    /* It reads on after a bad window, so that a cut-off input gets an error and no answer. */
    for (int row = 0; reader_board_row(reader, &groups, &line[1]); row++) {
        add_row(&fleet, above, line, board.cols);
        if (show)
            for (int col = 0; col < board.cols; col++)
                *cell(board, row, col) = line[1 + col] == '#';
    }
    if (reader_finish(reader)) {
        if (show)
            show_board(board, fleet.bad_windows == 0);
        fputs(battleship_answer(fleet).text, stdout);
    }
    free(board.values);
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
