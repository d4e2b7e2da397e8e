/* Makes the checked build, with each check that the compiler has, and tells it how to stop. */
#ifndef STRESS_CHECKER_H
#define STRESS_CHECKER_H

#include "compiler.h"
#include "folder.h"

/* Not all of -fsanitize=undefined, since a right solution may let a hash wrap. */
static const struct check {
    const char *flag, *looks_for;
} CHECKS[] = {
    {"-fsanitize=address", "overruns through pointers"},
    {"-fsanitize=bounds", "array indexes"},
    {"-fsanitize=bounds-strict", NULL}, /* a struct's last array, which clang checks anyway */
    {"-fsanitize=return", "missing returns"},
    {"-fsanitize=integer-divide-by-zero", "division by zero"},
    {"-ftrivial-auto-var-init=pattern", "unset variables"},
};
enum { ADDRESS_CHECK = 0, CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

/* A finding ends the program with this status. A leak, a full stack (SIGSEGV or SIGBUS) and a
 * refused malloc must not. Looking for use after return would slow a deep recursion badly. */
enum { FINDING_STATUS = 99 };
static const char CHECKER_OPTIONS[] =
    "exitcode=99:abort_on_error=0:handle_abort=1:handle_sigill=1:handle_segv=0:handle_sigbus=0:"
    "detect_leaks=0:allocator_may_return_null=1:detect_stack_use_after_return=0:"
    "print_stacktrace=1:print_summary=1:report_error_type=1:allow_addr2line=1";

/* The user's own options could change how it stops or reports. */
static inline void set_checker_options(void) {
    setenv("ASAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("LSAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("UBSAN_OPTIONS", CHECKER_OPTIONS, true);
}

struct checked_build {
    const struct source *source;
    bool lacks[CHECK_COUNT];
};

/* -O0, because an optimiser may assume that there is no fault, and drop the code that has one. */
static inline bool compile_with_checks(const struct checked_build *build) {
    struct command flags = {0};
    add_words(&flags, (const char *[]){"-O0", "-g", "-w", build->source->language->checking_flag,
                                       "-fno-sanitize=all", "-fno-sanitize-recover=all", NULL});
    for (int i = 0; i < CHECK_COUNT; i++)
        if (!build->lacks[i])
            add_word(&flags, CHECKS[i].flag);
    return compile_quietly(build->source, checked_binary, flags.words);
}

/* If the compiler refuses the full set, each check is tried on an empty program, which is quick. */
static inline bool compile_checked(struct checked_build *build) {
    if (compile_with_checks(build))
        return true;
    struct source empty = *build->source;
    empty.path = own_scratch;
    FILE *const file = fopen(empty.path, "w");
    if (!file || fputs("int main(void) { return 0; }\n", file) < 0 || fclose(file) != 0)
        die(empty.path);
    for (int tried = 0; tried < CHECK_COUNT; tried++) {
        struct checked_build one_check = {.source = &empty};
        for (int i = 0; i < CHECK_COUNT; i++)
            one_check.lacks[i] = i != tried;
        build->lacks[tried] = !compile_with_checks(&one_check);
    }
    return compile_with_checks(build);
}

#endif
