/* What both --show pictures share: row and column numbers that stay aligned. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdio.h>

static inline int digit_count(int number) { return snprintf(NULL, 0, "%d", number); }

/* After `indent` spaces, each number is right-aligned in `width` characters. */
static inline void print_column_numbers(int indent, int cols, int width) {
    printf("%*s", indent, "");
    for (int col = 0; col < cols; col++)
        printf("%*d", width, col + 1);
    putchar('\n');
}

#endif
