/* What the checker found, if it stopped the checked build: the kind of fault, and its line. */
#ifndef STRESS_FINDING_H
#define STRESS_FINDING_H

#include "checker.h"

/* The marks are parts of the checker's own names for a fault, and only choose our words for it.
 * ILL, or TRAP on arm64, is how clang stops some overruns. The last entry takes all the rest. */
static const struct fault {
    const char *name, *meaning, *marks[6];
} FAULTS[] = {
    {"Abort", "a misused container, a failed assert or an uncaught exception", {"ABRT"}},
    {"Array overrun",
     "a read or write outside an array",
     {"out-of-bounds", "buffer-", "container-", "ILL", "TRAP"}},
    {"Missing return", "a function that ends without returning its value", {"missing-return"}},
    {"Division by zero", "an integer / or % by zero", {"divide-by-zero"}},
    {"Dangling pointer", "a use of memory that is freed or out of scope", {"use-after"}},
    {"Wrong free", "a free or delete that does not fit its allocation", {"-free", "mismatch"}},
    {"Undefined behaviour", "an operation that the language does not allow", {""}},
};
static const struct fault CONTAINER_MISUSE = {.name = "Container misuse",
                                              .meaning =
                                                  "an index outside a container, a use of an empty "
                                                  "one's element, or an invalid iterator or order"};
static const struct fault NAMED_MISUSE = {.name = "Container misuse",
                                          .meaning = "a misuse of a container"};
static const struct fault BAD_COMPARISON = {
    .name = "Bad comparison",
    .meaning = "a comparison that is true for equal elements. Compare with <, not <= (or with >, "
               "not >=). The same habit can crash sort"};

struct finding {
    const struct fault *fault; /* NULL if there is none */
    long line;                 /* 0 if the checker gave none */
    bool is_in_read;           /* the checker stopped a call that reads input */
    char cause[200];           /* the library's own sentence, for a NAMED_MISUSE */
};

static inline bool is_from_debug_mode(const struct finding *finding) {
    return finding->fault == &NAMED_MISUSE || finding->fault == &BAD_COMPARISON;
}

static inline const struct fault *fault_called(const char *name) {
    for (const struct fault *fault = FAULTS;; fault++)
        for (const char *const *mark = fault->marks; *mark; mark++)
            if (strstr(name, *mark))
                return fault;
}

/* Where the checker stops an overrun by scanf, by fgets, and by cin with libstdc++ or libc++. */
static inline bool is_reading_call(const char *call) {
    return strstr(call, " in scanf_common") || strstr(call, " in fgets ") ||
           strstr(call, " in __interceptor_fgets ") || strstr(call, " in reread_row") ||
           strstr(call, "::__input_c_string");
}

/* The number in "FOLDER/mine.cpp:12", or 0. The checker spells the folder in its own way. */
static inline long line_named(const char *text, const struct source *source) {
    char place[NAME_MAX + 2];
    const size_t length = (size_t)snprintf(place, sizeof place, "%s:", file_name(source->path));
    for (const char *at = strstr(text + 1, place); at; at = strstr(at + 1, place))
        if (at[-1] == '/' || at[-1] == ' ')
            return strtol(at + length, NULL, 10);
    return 0;
}

/* A report has a headline, the calls under way from the innermost, and a summary:
 *   ==7==ERROR: AddressSanitizer: stack-buffer-overflow on address ...
 *       #5 0x55dce5e41500 in main FOLDER/mine.cpp:12
 *   SUMMARY: AddressSanitizer: stack-buffer-overflow ...
 * The summary names the fault. An overrun that has broken the stack can crash the checker before
 * that, so its headline counts too. Other headlines may tell of a checker that cannot start.
 * Before the report, libstdc++'s debug mode prints "Error: CAUSE" and the objects involved. */
static inline struct finding read_report(FILE *err, const struct source *source) {
    struct finding finding = {0};
    char name[64] = "", *text = NULL;
    size_t capacity = 0;
    rewind(err);
    while (getline(&text, &capacity, err) > 0) {
        sscanf(text, "Error: %199[^\n]", finding.cause);
        if (strstr(text, "Objects involved in the op"))
            finding.fault = strstr(finding.cause, "irreflexive") ? &BAD_COMPARISON : &NAMED_MISUSE;
        else if (strstr(text, "__glibcxx_assert") || strstr(text, "__replacement_assert") ||
                 strstr(text, "trap_msg$libc++"))
            finding.fault = &CONTAINER_MISUSE;
        const char *const message = strstr(text, "Sanitizer: ");
        const bool is_summary = message && strncmp(text, "SUMMARY: ", 9) == 0;
        if (is_summary || (message && strstr(message, "-buffer-")))
            sscanf(message, "Sanitizer: %63s", name);
        const bool is_call = strncmp(text, "    #", 5) == 0;
        if (!is_call && !is_summary)
            continue;
        finding.is_in_read |= is_call && is_reading_call(text);
        /* The summary's line is the best. libc's calls are skipped: it has an assert.c too. */
        const long named = strstr(text, " in __") ? 0 : line_named(text, source);
        if (named > 0 && (finding.line == 0 || !is_call))
            finding.line = named;
    }
    free(text);
    if (!*name || strcmp(name, "out-of-memory") == 0) /* a limit, not a fault */
        return (struct finding){0};
    finding.fault = finding.fault ? finding.fault : fault_called(name);
    return finding;
}

/* AddressSanitizer reports a container's abort or trap, and aborts only if it cannot start. Without
 * it, the signal may be all that we see, and a trap has many causes. */
static inline struct finding finding_of(const struct run *run, int signal,
                                        const struct check_set *checks) {
    if (checks->lacks[ADDRESS_CHECK] &&
        (signal == SIGABRT || signal == SIGILL || signal == SIGTRAP))
        return (struct finding){.fault = fault_called(signal == SIGABRT ? "ABRT" : "")};
    if (signal || WEXITSTATUS(run->status) == FINDING_STATUS)
        return read_report(run->err, checks->source);
    return (struct finding){0};
}

#endif
