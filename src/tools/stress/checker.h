/* Makes the checked builds, with each check that works here, and tells them how to stop. */
#ifndef STRESS_CHECKER_H
#define STRESS_CHECKER_H

#include "compiler.h"
#include "folder.h"
#include "helpers.h"

/* There are two checked builds. One fill would overwrite the other, and libstdc++'s debug mode,
 * which also checks vector<bool> and bitset, is too slow for every case. */
enum variant { FIRST = 1, SECOND = 2, BOTH = FIRST | SECOND };

/* The rows of CHECKS that the code names. */
enum { NO_PIE, ADDRESS_CHECK, STACK_FILL, CIN_CHECK, DEBUG_MODE, STATIC_LIBRARY };

/* Not all of -fsanitize=undefined, since a right solution may let a hash wrap. Where addresses are
 * very random, AddressSanitizer starts only with -no-pie. A shared libstdc++ that is newer than the
 * compiler crashes as it prints a finding. */
static const struct check {
    enum variant in;
    const char *flag, *looks_for, *helper;
} CHECKS[] = {
    [NO_PIE] = {BOTH, "-no-pie", NULL, NULL},
    [ADDRESS_CHECK] = {BOTH, "-fsanitize=address",
                       "overruns through pointers, freed memory, unset heap memory", NULL},
    [STACK_FILL] = {SECOND, "-Wl,--wrap=main", "an unset maximum", STACK_FILLER},
    [CIN_CHECK] = {FIRST,
                   "-Wl,--wrap=" OLD_EXTRACT ",--wrap=" NEW_EXTRACT ",--wrap=" GETLINE
                   ",--wrap=" GETLINE_UNTIL,
                   "some overruns by cin", CIN_CHECKER},
    [DEBUG_MODE] = {SECOND, "-D_GLIBCXX_DEBUG", "vector<bool>, bitset, iterators and comparisons",
                    NULL},
    [STATIC_LIBRARY] = {BOTH, "-static-libstdc++", NULL, NULL},
    {BOTH, "-fsanitize=bounds", "array indexes", NULL},
    {BOTH, "-fsanitize=bounds-strict", NULL, NULL}, /* a struct's last array, with GCC */
    {BOTH, "-fstrict-flex-arrays=1", NULL, NULL},   /* the same with newer clangs */
    {BOTH, "-fsanitize=return", "missing returns", NULL},
    {BOTH, "-fsanitize=integer-divide-by-zero", "division by zero", NULL},
    {FIRST, "-ftrivial-auto-var-init=pattern", "unset variables outside main", NULL},
};
enum { CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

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

/* C has no cin. libc++ gets no helper: its >> is in headers, where AddressSanitizer checks it, but
 * its getline is in the library, and Apple's linker has no --wrap. */
static inline bool misses(const struct check_set *checks, int check) {
    return checks->lacks[check] && (check != CIN_CHECK || checks->source->language == &CXX);
}

static inline void write_source(const char *path, const char *text) {
    FILE *const file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        die(path);
}

/* -O0, because an optimiser may assume that there is no fault, and drop the code that has one.
 * Before GCC 10, C's globals are "common" by default, and AddressSanitizer guards none of those. */
static inline bool compile_with_checks(const struct check_set *checks, enum variant variant,
                                       const char *binary) {
    struct command flags = {0};
    add_words(&flags, (const char *[]){"-O0", "-g", "-w", "-fno-common", "-fno-sanitize=all",
                                       "-fno-sanitize-recover=all", NULL});
    add_words(&flags, checks->source->language->checking_flags);
    char helpers[CHECK_COUNT][sizeof own_scratch + 16];
    for (int i = 0; i < CHECK_COUNT; i++) {
        if (checks->lacks[i] || !(CHECKS[i].in & variant))
            continue;
        add_word(&flags, CHECKS[i].flag);
        if (CHECKS[i].helper) {
            snprintf(helpers[i], sizeof helpers[i], "%s/helper-%d", own_folder, i);
            write_source(helpers[i], CHECKS[i].helper);
            add_word(&flags, helpers[i]);
        }
    }
    return compile_quietly(checks->source, binary, flags.words);
}

/* The helper for cin may link with an empty program but not with one that calls it, as under
 * -fwhole-program. That must cost no other check. */
static inline bool compile_first_build(struct check_set *checks) {
    const bool built = compile_with_checks(checks, FIRST, first_binary);
    if (built || checks->lacks[CIN_CHECK])
        return built;
    checks->lacks[CIN_CHECK] = true;
    return compile_with_checks(checks, FIRST, first_binary);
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

/* Overwrites the source. Any standard header says whose library it is, whereas the library's inner
 * ones may not compile on their own. */
static inline bool uses_libstdcxx(const struct source *scratch) {
    write_source(scratch->path, "#include <cstddef>\n#ifndef __GLIBCXX__\n#error\n#endif\n"
                                "int main() { return 0; }\n");
    return compile_quietly(scratch, first_binary, (const char *[]){"-w", NULL});
}

/* A check counts only if an empty program with it builds and runs. Each is tried without the
 * others, so that a broken one costs only itself, but with -no-pie if that works. */
static inline void probe_checks(struct check_set *checks, struct limits limits) {
    struct source empty = *checks->source;
    empty.path = own_scratch;
    /* An empty program would hide that another library ignores debug mode, or does not link with
     * -static-libstdc++. */
    const bool is_cxx = empty.language == &CXX;
    const bool has_libstdcxx = is_cxx && uses_libstdcxx(&empty);
    checks->lacks[CIN_CHECK] = checks->lacks[STATIC_LIBRARY] = !has_libstdcxx;
    checks->lacks[DEBUG_MODE] = is_cxx && !has_libstdcxx;
    write_source(empty.path, "int main(void) { return 0; }\n");
    for (int tried = 0; tried < CHECK_COUNT; tried++) {
        if (checks->lacks[tried])
            continue;
        struct check_set one_check = {.source = &empty};
        for (int i = 0; i < CHECK_COUNT; i++)
            one_check.lacks[i] = i != tried;
        one_check.lacks[NO_PIE] = checks->lacks[NO_PIE];
        checks->lacks[tried] =
            !compile_with_checks(&one_check, BOTH, first_binary) || !empty_program_runs(limits);
    }
}

#endif
