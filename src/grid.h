/* The reader: blanks, numbers and the grid's size, from standard input. It stores no cells. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { GRID_MAX_SIDE = 10000 };

static inline int read_nonblank(void) {
    int c = getchar();
    while (isspace(c))
        c = getchar();
    return c;
}

/* Returns -1 if no number comes next, or one too large for an int, which scanf would not notice. */
static inline int read_number(void) {
    int c = read_nonblank();
    if (!isdigit(c))
        return -1;
    int64_t value = 0;
    while (isdigit(c)) {
        value = value * 10 + (c - '0');
        if (value > INT_MAX)
            return -1;
        c = getchar();
    }
    ungetc(c, stdin); /* put back the character after the number */
    return (int)value;
}

static inline bool read_size(int *rows, int *cols) {
    *rows = read_number();
    *cols = read_number();
    return *rows >= 1 && *rows <= GRID_MAX_SIDE && *cols >= 1 && *cols <= GRID_MAX_SIDE;
}

static inline int refuse(const char *problem) {
    fprintf(stderr, "Cannot take this input; try the local program, build/%s.\n", problem);
    return 1;
}

#endif
