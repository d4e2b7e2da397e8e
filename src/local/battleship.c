/* The local battleship program: the solver, behind a reader that checks every line. */
#include <stdlib.h>

#include "../battleship.h"
#include "answer.h"
#include "battleship_picture.h"
#include "board_rows.h"
#include "cli.h"

static void run(struct reader *reader, bool show) {
    const size_t cols = (size_t)reader->cols;
    char *const kept = show ? calloc((size_t)reader->rows, cols) : NULL; /* for the picture only */
    if (show && !kept) {
        input_fail(&reader->input, input_column(&reader->input), "out of memory for %d rows",
                   reader->rows);
        return;
    }
    char line[LINE_SIZE] = {0};
    struct fleet fleet = {0};
    struct groups groups = {0};
    /* It reads on after a bad window, so that a cut-off input gets an error and no answer. */
    for (size_t row = 0; reader_board_row(reader, &groups, &line[FIRST_CELL]); row++) {
        add_row(&fleet, line, cols);
        if (show)
            memcpy(&kept[row * cols], &line[FIRST_CELL], cols);
    }
    if (reader_finish(reader)) {
        if (show)
            show_board((struct board){reader->rows, reader->cols, kept}, !fleet.bad);
        fputs(battleship_answer(&fleet).text, stdout);
    }
    free(kept);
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
