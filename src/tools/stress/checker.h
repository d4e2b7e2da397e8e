/* Makes the checked builds, with each check that works here, and tells them how to stop. */
#ifndef STRESS_CHECKER_H
#define STRESS_CHECKER_H

#include "compiler.h"
#include "folder.h"

/* There are two checked builds. One fill would overwrite the other, and libstdc++'s debug mode,
 * which also checks vector<bool> and bitset, is too slow for every case. */
enum variant { FIRST = 1, SECOND = 2, BOTH = FIRST | SECOND };

/* The rows of CHECKS that the code names. */
enum { NO_PIE, ADDRESS_CHECK, STACK_FILL, DEBUG_MODE };

/* Not all of -fsanitize=undefined, since a right solution may let a hash wrap. Where addresses are
 * very random, AddressSanitizer starts only with -no-pie. */
static const struct check {
    enum variant in;
    const char *flag, *looks_for;
} CHECKS[] = {
    [NO_PIE] = {BOTH, "-no-pie", NULL},
    [ADDRESS_CHECK] = {BOTH, "-fsanitize=address",
                       "overruns through pointers, freed memory, unset heap memory"},
    [STACK_FILL] = {SECOND, "-Wl,--wrap=main", "an unset maximum"},
    [DEBUG_MODE] = {SECOND, "-D_GLIBCXX_DEBUG", "vector<bool>, bitset, iterators and comparisons"},
    {BOTH, "-static-libstdc++", NULL}, /* a newer shared one crashes as it prints a finding */
    {BOTH, "-fsanitize=bounds", "array indexes"},
    {BOTH, "-fsanitize=bounds-strict", NULL}, /* a struct's last array, with GCC */
    {BOTH, "-fstrict-flex-arrays=1", NULL},   /* the same with newer clangs */
    {BOTH, "-fsanitize=return", "missing returns"},
    {BOTH, "-fsanitize=integer-divide-by-zero", "division by zero"},
    {FIRST, "-ftrivial-auto-var-init=pattern", "unset variables outside main"},
};
enum { CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

/* The compiler's fill is negative, so an unset maximum still comes out right; this one is positive.
 * It wraps main, since libc would overwrite what a constructor filled, as would a checker's own
 * calls here. The gap puts the real main's frame inside the filled part. */
static const char STACK_FILLER[] =
    "#define UNCHECKED __attribute__((no_sanitize_address))\n"
    "int real_main(int, char **, char **) __asm__(\"__real_main\");\n"
    "int wrapper(int, char **, char **) __asm__(\"__wrap_main\");\n"
    "UNCHECKED static void fill(void) { char s[1 << 20]; __builtin_memset(s, 0x55, sizeof s); }\n"
    "UNCHECKED int wrapper(int argc, char **argv, char **env) {\n"
    "    void *volatile gap; fill(); gap = __builtin_alloca(256);\n"
    "    return real_main(argc, argv, env); }\n";

/* A finding ends the program with this status. A leak, a full stack (SIGSEGV or SIGBUS) and a
 * refused malloc must not. Looking for use after return would slow a deep recursion badly.
 * The checker's limit on core dumps would replace ours. */
enum { FINDING_STATUS = 99 };
#define CHECKER_OPTIONS                                                                            \
    "exitcode=99:abort_on_error=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:handle_segv=0:"  \
    "handle_sigbus=0:detect_leaks=0:allocator_may_return_null=1:detect_stack_use_after_return=0:"  \
    "print_stacktrace=1:print_summary=1:report_error_type=1:allow_addr2line=1:disable_coredump=0"

/* The user's own options could change how it stops or reports. The symbolizer would also ask each
 * server in DEBUGINFOD_URLS for debugging information, and wait for its answer.
 * Debug mode, which a solution may also turn on itself, must not wrap the sentence on a fault. */
static inline void set_checker_options(void) {
    setenv("ASAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("LSAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("UBSAN_OPTIONS", CHECKER_OPTIONS, true);
    setenv("GLIBCXX_DEBUG_MESSAGE_LENGTH", "1000", true);
    unsetenv("LLVM_SYMBOLIZER_OPTS");
    unsetenv("DEBUGINFOD_URLS");
}

/* The heap's usual fill is negative too, and covers only a block's first 4 KiB; this one covers
 * 16 MiB. */
static inline void set_second_options(void) {
    set_checker_options();
    setenv("ASAN_OPTIONS", CHECKER_OPTIONS ":malloc_fill_byte=85:max_malloc_fill_size=16777216",
           true);
}

/* The checks that work for a source on this machine. Both builds draw on them. */
struct check_set {
    const struct source *source;
    bool lacks[CHECK_COUNT];
};

/* -O0, because an optimiser may assume that there is no fault, and drop the code that has one. */
static inline bool compile_with_checks(const struct check_set *checks, enum variant variant,
                                       const char *binary) {
    struct command flags = {0};
    add_words(&flags, (const char *[]){"-O0", "-g", "-w", "-fno-sanitize=all",
                                       "-fno-sanitize-recover=all", NULL});
    add_words(&flags, checks->source->language->checking_flags);
    for (int i = 0; i < CHECK_COUNT; i++)
        if (!checks->lacks[i] && CHECKS[i].in & variant)
            add_word(&flags, CHECKS[i].flag);
    if (!checks->lacks[STACK_FILL] && variant & SECOND)
        add_word(&flags, own_filler);
    return compile_quietly(checks->source, binary, flags.words);
}

/* An empty program needs milliseconds, but a checker that cannot start may spin or wait for ever.
 * The stack is as large as in a case, since its size moves what the checker must map. */
static inline bool empty_program_runs(struct limits limits) {
    const struct limits brief = {
        .seconds = 1, .clock_seconds = 5, .mib = generous(limits).mib, .output_bytes = MIB};
    const struct run run =
        run_process((char *[]){first_binary, NULL}, set_checker_options, stdin, brief);
    close_run(&run);
    return run.status == 0 && run.seconds <= brief.seconds;
}

static inline void write_source(const char *path, const char *text) {
    FILE *const file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        die(path);
}

/* A check counts only if an empty program with it builds and runs. Each is tried without the
 * others, so that a broken one costs only itself, but with -no-pie if that works. */
static inline void probe_checks(struct check_set *checks, struct limits limits) {
    struct source empty = *checks->source;
    empty.path = own_scratch;
    /* Another library would ignore the flag for debug mode. Any standard header says whose it is,
     * whereas the library's inner ones may not compile on their own. */
    write_source(empty.path, "#if defined __cplusplus && defined _GLIBCXX_DEBUG\n"
                             "#include <cstddef>\n#ifndef __GLIBCXX__\n#error\n#endif\n"
                             "#endif\nint main(void) { return 0; }\n");
    write_source(own_filler, STACK_FILLER);
    for (int tried = 0; tried < CHECK_COUNT; tried++) {
        struct check_set one_check = {.source = &empty};
        for (int i = 0; i < CHECK_COUNT; i++)
            one_check.lacks[i] = i != tried;
        one_check.lacks[NO_PIE] = checks->lacks[NO_PIE];
        checks->lacks[tried] =
            !compile_with_checks(&one_check, BOTH, first_binary) || !empty_program_runs(limits);
    }
}

#endif
