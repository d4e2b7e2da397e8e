/* Makes the checked build, with each check that works here, and tells it how to stop. */
#ifndef STRESS_CHECKER_H
#define STRESS_CHECKER_H

#include "compiler.h"
#include "folder.h"

/* Not all of -fsanitize=undefined, since a right solution may let a hash wrap. */
static const struct check {
    const char *flag, *looks_for;
} CHECKS[] = {
    {"-no-pie", NULL}, /* where addresses are very random, AddressSanitizer starts only with this */
    {"-fsanitize=address", "overruns through pointers"},
    {"-fsanitize=bounds", "array indexes"},
    {"-fsanitize=bounds-strict", NULL}, /* a struct's last array, with GCC */
    {"-fstrict-flex-arrays=1", NULL},   /* the same with clang, whose older versions need no flag */
    {"-fsanitize=return", "missing returns"},
    {"-fsanitize=integer-divide-by-zero", "division by zero"},
    {"-ftrivial-auto-var-init=pattern", "unset variables"},
};
enum { NO_PIE = 0, ADDRESS_CHECK = 1, CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

/* A finding ends the program with this status. A leak, a full stack (SIGSEGV or SIGBUS) and a
 * refused malloc must not. Looking for use after return would slow a deep recursion badly. */
enum { FINDING_STATUS = 99 };
static const char CHECKER_OPTIONS[] =
    "exitcode=99:abort_on_error=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:handle_segv=0:"
    "handle_sigbus=0:detect_leaks=0:allocator_may_return_null=1:detect_stack_use_after_return=0:"
    "print_stacktrace=1:print_summary=1:report_error_type=1:allow_addr2line=1";

/* The user's own options could change how it stops or reports. The symbolizer would also ask each
 * server in DEBUGINFOD_URLS for debugging information, and wait for its answer. */
static inline void set_checker_options(void) {
    setenv("ASAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("LSAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("UBSAN_OPTIONS", CHECKER_OPTIONS, true);
    unsetenv("LLVM_SYMBOLIZER_OPTS");
    unsetenv("DEBUGINFOD_URLS");
}

struct checked_build {
    const struct source *source;
    bool lacks[CHECK_COUNT];
};

/* -O0, because an optimiser may assume that there is no fault, and drop the code that has one. */
static inline bool compile_with_checks(const struct checked_build *build) {
    struct command flags = {0};
    add_words(&flags, (const char *[]){"-O0", "-g", "-w", "-fno-sanitize=all",
                                       "-fno-sanitize-recover=all", NULL});
    add_words(&flags, build->source->language->checking_flags);
    for (int i = 0; i < CHECK_COUNT; i++)
        if (!build->lacks[i])
            add_word(&flags, CHECKS[i].flag);
    return compile_quietly(build->source, checked_binary, flags.words);
}

/* An empty program needs milliseconds, but a checker that cannot start may spin or wait for ever.
 * The stack is as large as in a case, since its size moves what the checker must map. */
static inline bool empty_program_runs(struct limits limits) {
    const struct limits brief = {
        .seconds = 1, .clock_seconds = 5, .mib = generous(limits).mib, .output_bytes = MIB};
    const struct run run =
        run_process((char *[]){checked_binary, NULL}, set_checker_options, stdin, brief);
    close_run(&run);
    return run.status == 0 && run.seconds <= brief.seconds;
}

/* A check counts only if an empty program with it builds and runs. Each is tried without the
 * others, so that a broken one costs only itself, but with -no-pie if that works. */
static inline bool compile_checked(struct checked_build *build, struct limits limits) {
    struct source empty = *build->source;
    empty.path = own_scratch;
    FILE *const file = fopen(empty.path, "w");
    if (!file || fputs("int main(void) { return 0; }\n", file) < 0 || fclose(file) != 0)
        die(empty.path);
    for (int tried = 0; tried < CHECK_COUNT; tried++) {
        struct checked_build one_check = {.source = &empty};
        for (int i = 0; i < CHECK_COUNT; i++)
            one_check.lacks[i] = i != tried;
        one_check.lacks[NO_PIE] = build->lacks[NO_PIE];
        build->lacks[tried] = !compile_with_checks(&one_check) || !empty_program_runs(limits);
    }
    return compile_with_checks(build);
}

#endif
