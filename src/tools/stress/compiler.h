/* Compiles a C or C++ solution as a judge would. */
#ifndef STRESS_COMPILER_H
#define STRESS_COMPILER_H

#include <wordexp.h>

#include "settings.h"

struct standard {
    const char *name, *flag;
};

struct language {
    const char *name, *compiler_setting, *usual_compiler, *flags_setting;
    const char *checking_flags[4]; /* for the checked builds, up to a null */
    struct standard standards[7];  /* in the order in which they are tried, up to a null name */
};

/* Without -fgnu89-inline, a plain `inline` function does not link at -O0. */
static const struct language C = {
    .name = "c",
    .compiler_setting = "CC",
    .usual_compiler = "cc",
    .flags_setting = "CFLAGS",
    .checking_flags = {"-fgnu89-inline"},
    .standards = {{"C11", "-std=gnu11"}, {"C23", "-std=gnu2x"}, {"C99", "-std=c99"}},
};

/* C++14 is NOI's standard. Older compilers know C++20 and C++23 only by their drafts' names.
 * The checker's sized operator delete would bypass a solution's own unsized one. */
static const struct language CXX = {
    .name = "c++",
    .compiler_setting = "CXX",
    .usual_compiler = "c++",
    .flags_setting = "CXXFLAGS",
    .checking_flags = {"-D_GLIBCXX_ASSERTIONS",
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                       "-fno-sized-deallocation"},
    .standards = {{"C++14", "-std=c++14"},
                  {"C++17", "-std=c++17"},
                  {"C++20", "-std=c++2a"},
                  {"C++23", "-std=c++2b"},
                  {"C++11", "-std=c++11"},
                  {"C++98", "-std=c++98"}},
};

struct source {
    const char *path;
    const struct language *language;
    const struct standard *standard; /* the one that built it, or NULL if the user chose */
};

enum { MAX_WORDS = 1024 };

struct command {
    int count;
    const char *words[MAX_WORDS + 1];
};

static inline void add_word(struct command *command, const char *word) {
    if (command->count == MAX_WORDS)
        usage("the compiler's command has more than 1024 words, the limit");
    command->words[command->count++] = word;
}

static inline void add_words(struct command *command, const char *const *words) {
    for (; words && *words; words++)
        add_word(command, *words);
}

/* Splits a setting as a shell would, but runs nothing in it. The caller frees the words. */
static inline void add_setting(struct command *command, const char *name, wordexp_t *words) {
    if (!setting(name))
        return;
    if (wordexp(setting(name), words, WRDE_NOCMD) != 0) {
        char fault[100];
        snprintf(fault, sizeof fault, "%s must be words, with any shell punctuation quoted", name);
        usage(fault);
    }
    for (size_t i = 0; i < words->we_wordc; i++)
        add_word(command, words->we_wordv[i]);
}

static inline bool run_compiler(const struct command *command, FILE *messages) {
    char *argv[MAX_WORDS + 1];
    /* execvp changes no word, but its type lacks const. */
    memcpy(argv, command->words, sizeof argv);
    int status = 0;
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(fileno(messages), STDERR_FILENO);
        execvp(argv[0], argv);
        _exit(NOT_FOUND);
    }
    if (pid < 0 || waitpid(pid, &status, 0) < 0)
        die("stress: cannot start the compiler");
    if (stop_signal)
        exit(EXIT_FAILURE);
    if (WEXITSTATUS(status) == NOT_FOUND)
        usage("cannot run the compiler; CC= or CXX= names another");
    return status == 0;
}

/* Later flags win, so the user's follow the judge's, and `last_flags`, if any, follow those. */
static inline bool compile(const struct source *source, const char *output,
                           const char *const *last_flags, FILE *messages) {
    const struct language *const language = source->language;
    struct command command = {0};
    wordexp_t compiler = {0}, flags = {0};
    add_setting(&command, language->compiler_setting, &compiler);
    if (command.count == 0)
        add_word(&command, language->usual_compiler);
    if (source->standard)
        add_word(&command, source->standard->flag);
    add_words(&command, (const char *[]){"-O2", "-Wall", "-DONLINE_JUDGE", "-x", language->name,
                                         source->path, "-o", output, NULL});
    add_setting(&command, language->flags_setting, &flags);
    add_words(&command, last_flags);
    add_word(&command, "-lm");
    const bool built = run_compiler(&command, messages);
    wordfree(&compiler);
    wordfree(&flags);
    return built;
}

static inline bool compile_quietly(const struct source *source, const char *output,
                                   const char *const *last_flags) {
    FILE *const ignored = temporary_file();
    const bool built = compile(source, output, last_flags, ignored);
    fclose(ignored);
    return built;
}

static inline bool sets_standard(const char *name) {
    return setting(name) && strstr(setting(name), "-std=");
}

static inline void pass_on(FILE *messages) {
    char block[4096];
    rewind(messages);
    for (size_t size; (size = fread(block, 1, sizeof block, messages)) > 0;)
        fwrite(block, 1, size, stderr);
}

/* Finds the first standard that builds the source. Shows that build's warnings, or, if there is
 * none, the errors under the first standard. */
static inline bool compile_as_judge(struct source *source, const char *program) {
    const struct language *const language = source->language;
    const bool user_chose =
        sets_standard(language->compiler_setting) || sets_standard(language->flags_setting);
    source->standard = user_chose ? NULL : language->standards;
    FILE *shown = temporary_file();
    bool built = compile(source, program, NULL, shown);
    while (!built && source->standard && source->standard[1].name) {
        FILE *const messages = temporary_file();
        source->standard++;
        built = compile(source, program, NULL, messages);
        if (built) {
            fclose(shown);
            shown = messages;
        } else {
            fclose(messages);
        }
    }
    pass_on(shown);
    fclose(shown);
    return built;
}

#endif
