/* cmocka, and a stand-in for read() so that a test decides where the input's blocks end.
 * Include it before anything from src. */
#ifndef HARNESS_H
#define HARNESS_H

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "cells.h"

static struct feed {
    const char *text;
    size_t left, chunk;
    int error_at_end; /* an errno value, or 0 for a plain end of input */
    int reads_at_end;
} feed;

static inline ssize_t feed_read(int fd, void *buffer, size_t size) {
    (void)fd;
    if (feed.left == 0) {
        feed.reads_at_end++;
        errno = feed.error_at_end;
        return errno ? -1 : 0;
    }
    size = size < feed.chunk ? size : feed.chunk;
    size = size < feed.left ? size : feed.left;
    memcpy(buffer, feed.text, size);
    feed.text += size;
    feed.left -= size;
    return (ssize_t)size;
}

#define read feed_read
#include "../src/grid.h"
#undef read

/* Opens a grid on text that arrives `chunk` bytes at a time. The next call reuses the grid. */
static inline struct grid *open_text(const char *text, size_t chunk) {
    static struct grid grid;
    feed = (struct feed){text, strlen(text), chunk, 0, 0};
    grid_open(&grid, STDIN_FILENO);
    return &grid;
}

/* Returns the cells as judge input, after `indent` spaces. The caller frees it. */
static inline char *as_text(struct cells cells, bool is_castle, int indent) {
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    assert_non_null(out);
    fprintf(out, "%*s", indent, "");
    cells_write(out, cells, is_castle);
    assert_int_equal(fclose(out), 0);
    return text;
}

static inline void assert_error(const struct grid *grid, const char *expected) {
    char found[sizeof grid->error + 64];
    snprintf(found, sizeof found, "%ld:%ld: %s", grid->line, grid->column, grid->error);
    assert_string_equal(found, expected);
}

#endif
