/* The checking reader's rows for battleship. */
#ifndef BOARD_ROWS_H
#define BOARD_ROWS_H

#include "reader.h"

static inline bool is_board_cell(int c) { return c == '#' || c == '.'; }

static inline bool skip_board_cell(struct input *input) {
    const bool is_cell = is_board_cell(input_peek(input));
    if (is_cell)
        input_skip(input);
    return is_cell;
}

/* Copies up to `most` bytes that are '#' or '.' and have arrived, and returns their number. */
static inline int take_board_cells(struct input *input, char *cells, int most) {
    const char *const text = input_ahead(input);
    const int run = (int)strspn(text, "#."), count = run < most ? run : most;
    memcpy(cells, text, (size_t)count);
    input_skip_cells(input, count);
    return count;
}

/* With the whole input on one line, the groups of cells are the only sign of where rows end. */
struct groups {
    int first, current; /* lengths; `first` is 0 until that group has ended */
    int misfit;         /* the length of the first that is no row, or 0 */
    long misfit_column;
};

/* Every group must be a row, unless every one is a single cell or there is only one. */
static inline void note_run(struct groups *groups, struct reader *reader, int run) {
    groups->current += run;
    if (is_board_cell(input_peek(&reader->input)))
        return;
    const int length = groups->current;
    groups->current = 0;
    if (groups->first == 0)
        groups->first = length;
    const bool fits = length == groups->first && (length == 1 || length == reader->cols ||
                                                  length == reader->rows * reader->cols);
    if (!fits && groups->misfit == 0) {
        groups->misfit = length;
        groups->misfit_column = input_column(&reader->input) - length;
    }
}

/* Hands over the next row of '#' and '.'. Returns false after the last row, or after any error.
 * The groups start as zeros. */
static inline bool reader_board_row(struct reader *reader, struct groups *groups, char *cells) {
    struct input *const input = &reader->input;
    if (!reader_start_row(reader))
        return false;
    int found = 0;
    while (found < reader->cols && input_line_goes_on(input)) {
        const int run = take_board_cells(input, cells + found, reader->cols - found);
        found += run;
        if (run == 0)
            input_expected(input, "'#' or '.'");
        else if (reader->one_line)
            note_run(groups, reader, run);
    }
    /* The total comes first, because a missing cell also spoils a group. */
    if (reader_end_row(reader, found, skip_board_cell) && reader->row == reader->rows &&
        groups->misfit)
        input_fail(input, groups->misfit_column,
                   "expected groups that are all rows of %d or all single cells, found one of %d; "
                   "check the size, or put one row on each line",
                   reader->cols, groups->misfit);
    return !input_failed(input);
}

#endif
