/* The checking reader's rows for castle. */
#ifndef WALL_ROWS_H
#define WALL_ROWS_H

#include "reader.h"

static inline bool skip_number(struct input *input) {
    const bool is_number = is_digit(input_peek(input));
    while (is_digit(input_peek(input)))
        input_skip(input);
    return is_number;
}

/* Takes the usual cell, one or two digits and a space, or returns -1 and takes nothing.
 * It has no branch on the length, which the processor would often misguess. */
static inline int take_short_number(struct input *input, int most) {
    const char *const text = input_ahead(input);
    const int two_digits = is_digit(text[1]);
    const int value = 10 * two_digits * (text[0] - '0') + (text[two_digits] - '0');
    if (!is_digit(text[0]) || text[1 + two_digits] != ' ' || value > most)
        return -1;
    input_skip_cells(input, 1 + two_digits);
    input_skip(input);
    return value;
}

struct wall_sum {
    int value;
    long column; /* where it stands on its line, which stays current until the next row is read */
};

/* Hands over the next row of numbers from 0 to `most`. Returns false after the last row, or after
 * any error. */
static inline bool reader_wall_row(struct reader *reader, struct wall_sum *sums, int most) {
    struct input *const input = &reader->input;
    if (!reader_start_row(reader))
        return false;
    int found = 0;
    for (; found < reader->cols; found++) {
        struct wall_sum *const sum = &sums[found];
        sum->column = input_column(input);
        sum->value = take_short_number(input, most);
        if (sum->value >= 0)
            continue;
        if (!input_line_goes_on(input))
            break;
        sum->column = input_column(input);
        sum->value = input_read_number(input, "a wall sum", 0, most);
        input_note_cell(input);
        input_skip_blanks(input); /* so that the next cell can be a usual one */
    }
    return reader_end_row(reader, found, skip_number);
}

#endif
