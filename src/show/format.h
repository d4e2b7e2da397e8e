/* Numbers in messages and pictures: plurals, and columns that stay aligned. */
#ifndef FORMAT_H
#define FORMAT_H

#include <stdio.h>

static inline const char *plural(int count) { return count == 1 ? "" : "s"; }

static inline int digit_count(int number) { return snprintf(NULL, 0, "%d", number); }

/* After `indent` spaces, each number is right-aligned in `width` characters. */
static inline void print_column_numbers(int indent, int cols, int width) {
    printf("%*s", indent, "");
    for (int col = 0; col < cols; col++)
        printf("%*d", width, col + 1);
    putchar('\n');
}

#endif
