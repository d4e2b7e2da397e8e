/* The reader: blanks, numbers and the grid's size, from standard input. */
#ifndef GRID_H
#define GRID_H

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

enum { GRID_MAX_SIDE = 10000 };

static inline int read_nonblank(void) {
    int c = getchar();
    while (isspace(c))
        c = getchar();
    return c;
}

/* Faster than scanf. Returns -1 if no number comes, or one too large for an int. */
static inline int read_number(void) {
    int c = read_nonblank(), value = isdigit(c) ? 0 : -1;
    for (; isdigit(c) && value >= 0; c = getchar())
        value = value <= (INT_MAX - (c - '0')) / 10 ? value * 10 + (c - '0') : -1;
    if (!isspace(c)) /* a blank would only be skipped again */
        ungetc(c, stdin);
    return value;
}

static inline bool read_size(int *rows, int *cols) {
    static char buffer[16384]; /* larger than the default, for fewer system calls */
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    *rows = read_number();
    *cols = read_number();
    return *rows >= 1 && *rows <= GRID_MAX_SIDE && *cols >= 1 && *cols <= GRID_MAX_SIDE;
}

static inline int refuse(const char *problem) {
    fprintf(stderr, "Cannot take this input; try the local program, build/%s.\n", problem);
    return 1;
}

#endif
