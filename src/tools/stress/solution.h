/* Turns SOLUTION, a source file, a program or a command, into something to run. */
#ifndef STRESS_SOLUTION_H
#define STRESS_SOLUTION_H

#include <limits.h>
#include <strings.h>

#include "checker.h"

struct executable {
    char *argv[4];
    bool is_shell_command;
    const struct check_set *checks; /* NULL unless it is a checked build */
    void (*set_up)(void);           /* likewise */
};

struct solution {
    char path[PATH_MAX];
    struct source source; /* its language is NULL unless it is compiled here */
    struct check_set checks;
    struct executable judged, first, second; /* a build that was not made has an empty argv */
};

/* zsh and dash leave the tilde in SOLUTION=~/mine.cpp. A bare name gets "./", so that it is not
 * taken for an option or looked up in PATH. */
static inline void as_path(const char *given, char *path, size_t size) {
    if (strncmp(given, "~/", 2) == 0 && setting("HOME"))
        snprintf(path, size, "%s%s", setting("HOME"), given + 1);
    else
        snprintf(path, size, "%s%s", strchr(given, '/') ? "" : "./", given);
}

/* With its dot, or "" if there is none. */
static inline const char *extension(const char *path) {
    const char *const dot = strrchr(file_name(path), '.');
    return dot ? dot : "";
}

/* As compilers take it, a capital .C is C++. */
static inline const struct language *language_of(const char *path) {
    static const char *const cxx_extensions[] = {".cpp", ".cc", ".cxx", ".c++", ".C"};
    if (strcmp(extension(path), ".c") == 0)
        return &C;
    for (size_t i = 0; i < sizeof cxx_extensions / sizeof *cxx_extensions; i++)
        if (strcasecmp(extension(path), cxx_extensions[i]) == 0)
            return &CXX;
    return NULL;
}

/* The permission alone does not tell: on a Windows drive, Main.java is executable too. */
static inline bool is_program(const char *path) {
    static const char *const starts[] = {"#!", "\177ELF", "\xCF\xFA\xED\xFE" /* macOS */,
                                         "MZ" /* Windows */};
    char start[4] = "";
    FILE *const file = fopen(path, "rb");
    if (file) {
        const size_t length = fread(start, 1, sizeof start, file);
        fclose(file);
        for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
            if (length >= strlen(starts[i]) && memcmp(start, starts[i], strlen(starts[i])) == 0)
                return true;
    }
    return access(path, X_OK) == 0 && (!*extension(path) || strcmp(extension(path), ".sh") == 0);
}

/* A source file is compiled to three binaries. Returns false after a compile error. */
static inline bool prepare_solution(struct solution *solution, struct limits limits) {
    static char sh[] = "sh", dash_c[] = "-c", python[] = "python3";
    char *const given = setting("SOLUTION"), *const path = solution->path;
    struct stat about;
    if (!given || !given[strspn(given, " \t\n")])
        usage("SOLUTION is not set");
    as_path(given, path, sizeof solution->path);
    const bool exists = stat(path, &about) == 0;
    if (exists && S_ISDIR(about.st_mode) && strchr(given, '/'))
        usage("SOLUTION is a folder");
    if (!exists || !S_ISREG(about.st_mode)) {
        solution->judged =
            (struct executable){.argv = {sh, dash_c, given}, .is_shell_command = true};
    } else if (language_of(path)) {
        solution->source = (struct source){.path = path, .language = language_of(path)};
        if (!compile_as_judge(&solution->source, judged_binary))
            return false;
        solution->judged = (struct executable){.argv = {judged_binary}};
        struct check_set *const checks = &solution->checks;
        checks->source = &solution->source;
        probe_checks(checks, limits);
        if (compile_first_build(checks))
            solution->first = (struct executable){
                .argv = {first_binary}, .checks = checks, .set_up = set_checker_options};
        if (compile_with_checks(checks, SECOND, second_binary))
            solution->second = (struct executable){
                .argv = {second_binary}, .checks = checks, .set_up = set_second_options};
    } else if (strcasecmp(extension(path), ".py") == 0) {
        if (access(path, R_OK) != 0)
            die(path);
        solution->judged = (struct executable){.argv = {python, path}};
    } else if (is_program(path)) {
        solution->judged = (struct executable){.argv = {path}};
    } else {
        usage("SOLUTION is a file, but not C, C++, Python or a program; give the command that runs "
              "it");
    }
    return true;
}

#endif
