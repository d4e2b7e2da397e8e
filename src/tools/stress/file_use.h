/* Tells whether a C or C++ source opens a file, as a leftover freopen does. */
#ifndef STRESS_FILE_USE_H
#define STRESS_FILE_USE_H

#include <regex.h>

#include "compiler.h"
#include "folder.h"

/* An instruction that names fopen, freopen or a C++ file stream. */
static const char OPENS_IN_ASSEMBLY[] =
    "^\t[a-z].*([^[:alnum:]_]_?f(re)?open|basic_[io]?(fstream|filebuf))";

static inline bool has_line(const char *path, const char *pattern) {
    regex_t compiled;
    FILE *const file = fopen(path, "r");
    if (!file || regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        die(path);
    char line[1024];
    bool found = false;
    while (!found && fgets(line, sizeof line, file))
        found = regexec(&compiled, line, 0, NULL, 0) == 0;
    regfree(&compiled);
    fclose(file);
    return found;
}

/* The source is read as assembly, so that a call in a comment or under #ifndef ONLINE_JUDGE does
 * not count. */
static inline bool opens_a_file(const struct source *source) {
    return source->language &&
           compile_quietly(source, own_scratch, (const char *[]){"-S", "-fno-lto", NULL}) &&
           has_line(own_scratch, OPENS_IN_ASSEMBLY);
}

#endif
