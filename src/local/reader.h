/* The checking reader: the size, and where rows start and end. The lines must agree with the size:
 * one row on each line, or all the cells on the size's line. */
#ifndef READER_H
#define READER_H

#include <ctype.h>

#include "../grid.h"
#include "../show/format.h"
#include "input.h"

enum { CTRL_Z = 0x1A };

struct reader {
    struct input input;
    int rows, cols;
    int row;         /* the one being read, from 1 */
    bool one_line;   /* the cells are on the size's line */
    long title_line; /* the last one, or 0 */
};

/* Skips titles such as "Sample Input": lines that start with a letter or outside ASCII. Returns the
 * line of the last title, or 0. */
static inline long skip_titles(struct input *input) {
    long title_line = 0;
    for (int c = input_skip_lines(input); c > 127 || isalpha(c); c = input_skip_lines(input)) {
        while (input_line_goes_on(input) && input_peek(input) != 0)
            input_skip(input);
        if (input_peek(input) == 0) /* UTF-16, not a title; the NUL is refused next */
            break;
        if (!input_failed(input))
            title_line = input->line;
    }
    return title_line;
}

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
    const int rows_read = reader->row++;
    if (!reader->one_line) {
        const int c = input_skip_lines(input);
        if (c > 127 && rows_read > 0) /* the rows so far were ASCII, so this may be no row */
            input_refuse_byte(
                input, "another row",
                "a row is missing, or is not plain ASCII: turn off any Chinese input method");
        if (c == EOF || c == CTRL_Z)
            input_fail(input, input_column(input), "expected %d row%s, found %d", reader->rows,
                       plural(reader->rows), rows_read);
    }
    return !input_failed(input);
}

static inline void reader_refuse_count(struct reader *reader, long column, int found) {
    const int rows = reader->rows, cols = reader->cols;
    const bool may_be_swapped = reader->row == 1 && found == rows;
    if (found > GRID_MAX_SIDE)
        input_fail(&reader->input, column,
                   "expected %d cell%s in row %d, found more than %d, the limit", cols,
                   plural(cols), reader->row, GRID_MAX_SIDE);
    else if (reader->one_line)
        input_fail(&reader->input, column,
                   "expected no cells or all %d on the line of the size, found %d", rows * cols,
                   (reader->row - 1) * cols + found);
    else
        input_fail(&reader->input, column, "expected %d cell%s in row %d, found %d%s", cols,
                   plural(cols), reader->row, found,
                   may_be_swapped
                       ? "; the row may be mistyped, or the size swapped: rows come first"
                       : "");
}

/* Checks a row of which `found` cells were read, and counts any that are left on its line. */
static inline bool reader_end_row(struct reader *reader, int found,
                                  bool (*skip_cell)(struct input *)) {
    struct input *const input = &reader->input;
    if (reader->one_line && found == reader->cols && reader->row < reader->rows)
        return !input_failed(input);
    input_skip_blanks(input);
    const long column = input_column(input);
    for (; found <= GRID_MAX_SIDE && input_line_goes_on(input) && skip_cell(input); found++)
        input_note_cell(input);
    if (found <= GRID_MAX_SIDE && input_line_goes_on(input) && input_peek(input) != CTRL_Z)
        input_expected_end(input, "the end of the line");
    if (found != reader->cols)
        reader_refuse_count(reader, column, found);
    return !input_failed(input);
}

/* Checks that nothing follows the last row. At a terminal it does not wait for more. */
static inline bool reader_finish(struct reader *reader) {
    struct input *const input = &reader->input;
    input_stop_waiting(input);
    while (input_skip_lines(input) == CTRL_Z)
        input_skip(input);
    if (input_peek(input) != EOF)
        input_expected_end(input, "the end of the input after the last row");
    return !input_failed(input);
}

#endif
