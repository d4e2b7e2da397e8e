/* A folder of this run's own, so that two runs at once do not disturb each other. */
#ifndef STRESS_FOLDER_H
#define STRESS_FOLDER_H

#include <ftw.h>
#include <limits.h>

#include "process.h"

static char own_folder[PATH_MAX], own_input[PATH_MAX + 16], own_scratch[PATH_MAX + 16];
static char judged_binary[PATH_MAX + 16], first_binary[PATH_MAX + 16];
static char second_binary[PATH_MAX + 16];

static inline int remove_entry(const char *path, const struct stat *about, int kind,
                               struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

/* The compiler may have added files of its own, such as debugging information. */
static inline void clean_up(void) {
    nftw(own_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

static inline void create_own_folder(const char *folder) {
    mkdir(folder, 0777);
    snprintf(own_folder, sizeof own_folder, "%s/run-XXXXXX", folder);
    if (!mkdtemp(own_folder))
        die(folder);
    snprintf(judged_binary, sizeof judged_binary, "%s/solution", own_folder);
    snprintf(first_binary, sizeof first_binary, "%s/first", own_folder);
    snprintf(second_binary, sizeof second_binary, "%s/second", own_folder);
    snprintf(own_input, sizeof own_input, "%s/input", own_folder);
    snprintf(own_scratch, sizeof own_scratch, "%s/scratch", own_folder);
    atexit(clean_up);
}

#endif
