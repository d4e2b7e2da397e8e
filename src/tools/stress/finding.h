/* Finds the report of an array overrun in what the checked build wrote to standard error. */
#ifndef STRESS_OVERRUN_H
#define STRESS_OVERRUN_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct overrun {
    char text[1024]; /* empty if there was none */
};

/* The line may start with the solution's own output, and end in one of two reports:
 *   mine.cpp:12:20: runtime error: index 1000 out of bounds for type 'char [1000]'
 *   LIBRARY_HEADER:1123: FUNCTION: Assertion '__n < this->size()' failed.
 * The second comes from a container, and its place is of no use to the solution's author. */
static inline struct overrun overrun_in_line(const char *line, const char *source) {
    struct overrun overrun = {""};
    const char *const index = strstr(line, ": runtime error: index ");
    const char *const assertion = strstr(line, ": Assertion '");
    if (index) {
        const size_t dropped = strncmp(source, "./", 2) == 0 ? 2 : 0; /* by the checker */
        const char *const place = strstr(line, source + dropped);
        snprintf(overrun.text, sizeof overrun.text, "%s", place ? place : line);
    } else if (assertion) {
        snprintf(overrun.text, sizeof overrun.text,
                 "In a container such as a vector, string or queue (it gives no line)%s",
                 assertion);
    }
    return overrun;
}

static inline struct overrun find_overrun(FILE *err, const char *source) {
    struct overrun overrun = {""};
    char *line = NULL;
    size_t capacity = 0;
    rewind(err);
    /* A NUL in the solution's own output must not hide the rest of its line. */
    for (ssize_t length; !*overrun.text && (length = getline(&line, &capacity, err)) > 0;)
        for (const char *part = line; !*overrun.text && part < line + length;
             part += strlen(part) + 1)
            overrun = overrun_in_line(part, source);
    free(line);
    return overrun;
}

#endif
