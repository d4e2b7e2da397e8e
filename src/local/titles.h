/* What may stand above the size: a UTF-8 BOM, and title lines such as "Sample Input". */
#ifndef TITLES_H
#define TITLES_H

#include <ctype.h>

#include "input.h"

/* Takes one digit, in ASCII or in the full width that a Chinese keyboard may type. */
static inline bool skip_any_digit(struct input *input) {
    for (int digit = 0; digit <= 9; digit++) {
        const char ascii[] = {(char)('0' + digit), 0};
        const char full_width[] = {'\xEF', '\xBC', (char)(0x90 + digit), 0};
        if (input_skip_character(input, ascii, 1) || input_skip_character(input, full_width, 1))
            return true;
    }
    return false;
}

/* A title starts with a letter or outside ASCII. Returns the line of the last one, or 0.
 * One such as "Input: 2 2" would swallow the size, and the first row would then pass for it. */
static inline long skip_titles(struct input *input) {
    long title_line = 0;
    int last_numbers = 0; /* how many the titles so far end in */
    for (int c = input_skip_lines(input); c > 127 || isalpha(c); c = input_skip_lines(input)) {
        if (input_skip_character(input, "\xEF\xBB\xBF", 0))
            continue;
        const long column = input_column(input);
        while (input_line_goes_on(input) && input_peek(input) != 0) {
            if (skip_any_digit(input)) {
                last_numbers++;
                while (skip_any_digit(input))
                    continue;
            } else if (!input_failed(input)) {
                last_numbers = 0;
                input_skip(input);
            }
        }
        if (input_peek(input) == 0) /* UTF-16, not a title; the NUL is refused next */
            break;
        if (last_numbers >= 2)
            input_fail(input, column,
                       "found a title that ends in two numbers; "
                       "put the size on a line of its own, in ASCII digits");
        if (!input_failed(input))
            title_line = input->line;
    }
    return title_line;
}

#endif
