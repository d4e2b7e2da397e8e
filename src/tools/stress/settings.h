/* The stress run's settings, which make passes in the environment. */
#ifndef STRESS_SETTINGS_H
#define STRESS_SETTINGS_H

#include "cases.h"
#include "process.h"

struct settings {
    const struct problem *problem;
    uint64_t seed;
    struct limits limits;
};

static inline void usage(const char *fault) {
    fprintf(stderr,
            "stress: %s\n"
            "Usage: make stress PROBLEM=battleship|castle SOLUTION=mine.cpp [SEED=1] "
            "[TIMEOUT=seconds] [MEMORY=MiB]\n"
            "SOLUTION is a .c, .cpp, .cc, .cxx or .py file, a program, or a command such as\n"
            "SOLUTION=\"java -DONLINE_JUDGE -cp FOLDER Main\" (after javac).\n",
            fault);
    exit(2);
}

/* An empty one counts as unset. */
static inline char *setting(const char *name) {
    char *const value = getenv(name);
    return value && *value ? value : NULL;
}

static inline double read_limit(const char *name, double otherwise, const char *fault) {
    const char *const text = setting(name);
    char *end = NULL;
    const double value = text ? strtod(text, &end) : otherwise;
    if ((end && *end) || !(value > 0 && value <= 1e9))
        usage(fault);
    return value;
}

static inline void read_settings(struct settings *settings) {
    const char *const name = setting("PROBLEM"), *const seed = setting("SEED");
    for (size_t i = 0; name && i < sizeof PROBLEMS / sizeof *PROBLEMS; i++)
        if (strcmp(name, PROBLEMS[i].name) == 0)
            settings->problem = &PROBLEMS[i];
    if (!settings->problem)
        usage("PROBLEM must be battleship or castle");
    settings->seed = 1;
    if (seed && !parse_number(seed, 0, UINT64_MAX, &settings->seed))
        usage("SEED must be a whole number");
    settings->limits.seconds =
        read_limit("TIMEOUT", 1, "TIMEOUT must be a number of seconds above 0");
    settings->limits.clock_seconds = 10 * settings->limits.seconds;
    settings->limits.mib = read_limit("MEMORY", settings->problem->judge_mib,
                                      "MEMORY must be a number of MiB above 0");
}

/* The checked build is slower and needs more stack. Reaching these limits fails no solution. */
static inline struct limits generous(struct limits limits) {
    limits.seconds *= 20;
    limits.clock_seconds *= 4;
    limits.mib += 512;
    return limits;
}

#endif
