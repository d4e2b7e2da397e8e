/* The checking reader: the size, then whole rows. The lines must agree with the size: one row on
 * each line, or all the cells on the size's line. */
#ifndef READER_H
#define READER_H

#include "../grid.h"
#include "input.h"
#include "plural.h"
#include "titles.h"

enum { CTRL_Z = 0x1A };

struct reader {
    struct input input;
    int rows, cols;
    int row;         /* the one being read, from 1 */
    bool one_line;   /* the cells are on the size's line */
    long title_line; /* the last one, or 0 */
};

/* Reads up to the end of the size. If that fails, the grid has no cells. */
static inline void reader_open(struct reader *reader, int fd) {
    struct input *const input = &reader->input;
    input_open(input, fd);
    reader->title_line = skip_titles(input);
    reader->rows = input_read_number(input, "a row count", 1, GRID_MAX_SIDE);
    reader->cols = input_read_number(input, "a column count", 1, GRID_MAX_SIDE);
    reader->row = 0;
    reader->one_line = input_line_goes_on(input);
}

/* Moves to the next row's first cell. Returns false after the last row, or after any error. */
static inline bool reader_start_row(struct reader *reader) {
    struct input *const input = &reader->input;
    if (input_failed(input) || reader->row == reader->rows)
        return false;
    if (!reader->one_line) {
        const int c = input_skip_lines(input);
        if (c == EOF || c == CTRL_Z)
            input_fail(input, input_column(input), "expected %d row%s, found %d", reader->rows,
                       plural(reader->rows), reader->row);
    }
    reader->row++;
    return !input_failed(input);
}

static inline void reader_refuse_count(struct reader *reader, long column, int found) {
    const int rows = reader->rows, cols = reader->cols;
    const bool may_be_swapped = reader->row == 1 && found == rows;
    if (reader->one_line)
        input_fail(&reader->input, column,
                   "expected no cells or all %d on the line of the size %d %d, found %d",
                   rows * cols, rows, cols, (reader->row - 1) * cols + found);
    else
        input_fail(&reader->input, column, "expected %d cell%s in row %d, found %d%s", cols,
                   plural(cols), reader->row, found,
                   may_be_swapped ? "; the header looks swapped: rows come first" : "");
}

/* Checks a row of which `found` cells were read, and counts any that are left on its line. */
static inline bool reader_end_row(struct reader *reader, int found,
                                  bool (*skip_cell)(struct input *)) {
    struct input *const input = &reader->input;
    if (reader->one_line && found == reader->cols && reader->row < reader->rows)
        return !input_failed(input);
    input_line_goes_on(input);
    const long column = input_column(input);
    while (input_line_goes_on(input) && skip_cell(input))
        found++;
    if (input_line_goes_on(input) && input_peek(input) != CTRL_Z)
        input_expected(input, "the end of the line");
    if (found != reader->cols)
        reader_refuse_count(reader, column, found);
    return !input_failed(input);
}

static inline bool is_board_cell(int c) { return c == '#' || c == '.'; }

static inline bool skip_board_cell(struct input *input) {
    const bool is_cell = is_board_cell(input_peek(input));
    if (is_cell)
        input_skip(input);
    return is_cell;
}

/* Hands over the next row of '#' and '.'. Returns false after the last row, or after any error. */
static inline bool reader_board_row(struct reader *reader, char *cells) {
    struct input *const input = &reader->input;
    if (!reader_start_row(reader))
        return false;
    int found = 0;
    while (found < reader->cols && input_line_goes_on(input)) {
        if (is_board_cell(input_peek(input)))
            found += input_take_board_cells(input, cells + found, reader->cols - found);
        else
            input_expected(input, "'#' or '.'");
    }
    return reader_end_row(reader, found, skip_board_cell);
}

static inline bool skip_number(struct input *input) {
    const bool is_number = is_digit(input_peek(input));
    while (is_digit(input_peek(input)))
        input_skip(input);
    return is_number;
}

struct wall_sum {
    int value;
    long column; /* where it stands on its line, which stays current until the next row is read */
};

/* As reader_board_row, for a row of numbers from 0 to `most`. */
static inline bool reader_wall_row(struct reader *reader, struct wall_sum *sums, int most) {
    struct input *const input = &reader->input;
    if (!reader_start_row(reader))
        return false;
    int found = 0;
    for (; found < reader->cols; found++) {
        struct wall_sum *const sum = &sums[found];
        sum->column = input_column(input);
        sum->value = input_take_short_number(input, most);
        if (sum->value >= 0)
            continue;
        if (!input_line_goes_on(input))
            break;
        sum->column = input_column(input);
        sum->value = input_read_number(input, "a wall sum", 0, most);
        input_line_goes_on(input); /* skips the blanks, so that the next cell can be a usual one */
    }
    return reader_end_row(reader, found, skip_number);
}

/* Checks that nothing follows the last row, except at a terminal, where that would mean waiting. */
static inline bool reader_finish(struct reader *reader) {
    struct input *const input = &reader->input;
    if (input_line_goes_on(input) || !input_is_terminal(input)) {
        while (input_skip_lines(input) == CTRL_Z)
            input_skip(input);
        if (input_peek(input) != EOF)
            input_expected(input, "the end of the input after the last row");
    }
    return !input_failed(input);
}

#endif
