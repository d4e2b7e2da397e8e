/* The stress run's settings, which make passes in the environment, and the solution's command. */
#ifndef STRESS_SETTINGS_H
#define STRESS_SETTINGS_H

#include <limits.h>

#include "cases.h"
#include "process.h"

struct settings {
    const struct problem *problem;
    uint64_t seed;
    struct limits limits;
    char *argv[4];
    char program[PATH_MAX]; /* what argv runs, if SOLUTION is a file */
    bool is_compiled_here, is_shell_command;
};

static inline void usage(const char *fault) {
    fprintf(stderr,
            "stress: %s\n"
            "Usage: make stress PROBLEM=battleship|castle SOLUTION=mine.cpp [SEED=1] [TIMEOUT=5] "
            "[MEMORY=128]\n"
            "SOLUTION is a .c, .cc, .cpp or .py file, a program, or a command such as "
            "\"java Main\".\n",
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
        read_limit("TIMEOUT", 5, "TIMEOUT must be a number of seconds above 0");
    settings->limits.mib = read_limit("MEMORY", 128, "MEMORY must be a number of MiB above 0");
}

static inline bool has_extension(const char *path, const char *extension) {
    const char *const dot = strrchr(path, '.');
    return dot && strcmp(dot, extension) == 0;
}

/* The paths travel in the environment, so that the shell takes any character in them as it is. */
static inline bool compile(const char *compiler, const char *source, const char *program) {
    char command[256];
    setenv("STRESS_SOURCE", source, true);
    setenv("STRESS_PROGRAM", program, true);
    snprintf(command, sizeof command,
             "exec %s -O2 -Wall -DONLINE_JUDGE \"$STRESS_SOURCE\" -o \"$STRESS_PROGRAM\" -lm",
             compiler);
    const int status = system(command); /* NOLINT(cert-env33-c): CC may hold several words */
    if (WIFSIGNALED(status))
        stop_signal = WTERMSIG(status);
    else if (WEXITSTATUS(status) == NOT_FOUND)
        usage("cannot run the compiler; CC= or CXX= names another");
    return status == 0;
}

/* A source file is compiled to `binary`. Returns false if that fails. */
static inline bool prepare_solution(struct settings *settings, char *binary) {
    static char sh[] = "sh", dash_c[] = "-c", python[] = "python3";
    char *const solution = setting("SOLUTION"), *const path = settings->program;
    char **const argv = settings->argv;
    struct stat about;
    if (!solution || !solution[strspn(solution, " \t\n")])
        usage("SOLUTION is not set");
    if (stat(solution, &about) != 0 || !S_ISREG(about.st_mode)) {
        settings->is_shell_command = true;
        argv[0] = sh;
        argv[1] = dash_c;
        argv[2] = solution;
        return true;
    }
    snprintf(path, sizeof settings->program, "%s%s", strchr(solution, '/') ? "" : "./", solution);
    const bool is_c = has_extension(path, ".c");
    if (is_c || has_extension(path, ".cc") || has_extension(path, ".cpp")) {
        settings->is_compiled_here = true;
        argv[0] = binary;
        return compile(is_c ? "${CC:-cc}" : "${CXX:-c++}", path, binary);
    }
    if (has_extension(path, ".py")) {
        argv[0] = python;
        argv[1] = path;
    } else {
        argv[0] = path;
    }
    return true;
}

#endif
