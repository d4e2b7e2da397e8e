/* What may stand above the size: a UTF-8 BOM, and title lines such as "Sample Input". */
#ifndef TITLES_H
#define TITLES_H

#include <ctype.h>

#include "input.h"

/* A title starts with a letter or outside ASCII. Returns the line of the last one, or 0. */
static inline long skip_titles(struct input *input) {
    long title_line = 0;
    for (int c = input_skip_lines(input); c > 127 || isalpha(c); c = input_skip_lines(input)) {
        if (input_skip_character(input, "\xEF\xBB\xBF", 0))
            continue;
        for (; c > 0 && c != '\n' && c != '\r'; c = input_peek(input))
            input_skip(input);
        if (c != 0) /* a NUL means UTF-16, not a title, and is refused next */
            title_line = input->line;
    }
    return title_line;
}

#endif
