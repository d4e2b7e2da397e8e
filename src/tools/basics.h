/* What every tool needs: numbers, memory, file names, and ways to end. */
#ifndef BASICS_H
#define BASICS_H

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

/* Status 2 keeps a tool's own failure apart from a verdict. */
static inline void die(const char *what) {
    perror(what);
    exit(2);
}

/* Flushes standard output. If any write to it failed, it says so. */
static inline bool finish_output(const char *tool) {
    const bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (!written)
        fprintf(stderr, "%s: cannot write: %s\n", tool, strerror(errno));
    return written;
}

static inline void *zeroed(size_t count, size_t size) {
    void *const memory = calloc(count, size);
    if (!memory)
        die("calloc");
    return memory;
}

static inline const char *file_name(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static inline bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno && *value >= least && *value <= most;
}

#endif
