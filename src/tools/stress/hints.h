/* Where to look after a failed case. Each hint is given only if it could explain that failure. */
#ifndef STRESS_HINTS_H
#define STRESS_HINTS_H

#include "file_use.h"
#include "trial.h"

/* An upper guess at what one call of a flood fill keeps on the stack. */
enum { RECURSION_BYTES_PER_CELL = 256 };

/* A solution that never sees its input can pass case 1: that board has no ships. */
enum { LAST_BLIND_CASE = 2 };

static inline bool may_have_filled_the_stack(const struct trial *trial) {
    return trial->verdict == CRASH && (trial->signal == SIGSEGV || trial->signal == SIGBUS);
}

static inline void print_stack_hint(const struct trial *trial) {
    const double stack_mib = (double)stack_limit(trial->limits).rlim_cur / MIB;
    const double cells = (double)trial->test->rows * trial->test->cols;
    if (may_have_filled_the_stack(trial) && stack_mib + 1 <= trial->limits.mib &&
        cells * RECURSION_BYTES_PER_CELL / MIB >= stack_mib)
        printf("\nThis system allows a stack of only %.0f MiB, not %g, so a deep recursion that "
               "crashes here may pass on a judge.\n",
               stack_mib, trial->limits.mib);
}

static inline void print_time_hint(const struct trial *trial) {
    const bool on_clock = trial->verdict == BLOCKED;
    printf("\nThe answer was right, but it %s %.3f s %s. TIMEOUT= sets the limit.\n",
           trial->signal ? "was still running after" : "took",
           on_clock ? trial->run.clock_seconds : trial->run.seconds,
           on_clock ? "on the clock" : "of processor time");
}

/* A large case comes in another layout only after the small ones have passed in it, so the solution
 * does skip its line ends. Where the last one is missing, there is nothing more to skip. */
static inline void print_layout_hint(const struct test_case *test) {
    printf("\nThe layout is the cause: %s. The same grid passes in the plain layout.\n",
           test->layout->name);
    if (!is_drawn(test))
        puts("Narrow grids passed in this layout. Does your buffer have room for the line's end?");
    else if (*test->layout->last_line_end)
        puts("Skip all blanks and line ends before each row or cell, as cin >> and scanf(\" %c\") "
             "do. If you read whole lines, leave room for a blank or '\\r', and then ignore it.");
}

/* The run cannot tell which cause it is. */
static inline void print_memory_hint(const struct trial *trial) {
    printf("\nIt used more than %g MiB of memory. Common causes are a deep recursion, large "
           "copies, and a cell that enters a queue twice (mark it when you push it, not when you "
           "pop it). MEMORY= sets the limit.\n",
           trial->limits.mib);
}

static inline void print_large_case_hints(const struct trial *trial, bool was_right) {
    const enum verdict verdict = trial->verdict;
    if (is_over_memory(trial) && !was_right)
        print_memory_hint(trial);
    if (ran_out_of_time(trial))
        puts("\nThe smaller grids passed. It may be slow, or loop for ever. TIMEOUT= sets the "
             "limit.");
    else if (!is_over_memory(trial) &&
             (verdict == WRONG_ANSWER || verdict == CRASH || verdict == NONZERO_EXIT))
        puts("\nThe smaller grids passed. Check your array sizes and recursion depth.");
}

static inline void print_hints(const struct trial *trial, const struct solution *solution) {
    const enum verdict verdict = trial->verdict;
    const bool was_right = is_right(trial->run.out, trial->expected.text);
    if (was_right && verdict == NONZERO_EXIT)
        puts("\nThe answer was right, but a judge also needs exit status 0: write int main, and "
             "end it with return 0.");
    else if (was_right && ran_out_of_time(trial))
        print_time_hint(trial);
    else if (was_right && verdict == TOO_MUCH_MEMORY)
        puts("\nThe answer was right, but it needed too much memory. MEMORY= sets the limit.");
    else if (trial->test->layout != &PLAIN)
        print_layout_hint(trial->test);
    else if (!was_right && trial->number <= LAST_BLIND_CASE && opens_a_file(&solution->source))
        puts("\nIt opens a file, but a judge uses standard input and output. Is there a leftover "
             "freopen?");
    else if (may_have_filled_the_stack(trial) && is_over_memory(trial))
        printf("\nIt had used all %g MiB of memory. Does a recursion go too deep?\n",
               trial->limits.mib);
    else if (!is_drawn(trial->test))
        print_large_case_hints(trial, was_right);
    print_stack_hint(trial);
}

#endif
