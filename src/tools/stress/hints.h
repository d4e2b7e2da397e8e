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

static inline void print_layout_hint(const struct layout *layout) {
    printf("\nThe layout is the cause: %s. The same grid passes in the plain layout.\n",
           layout->name);
}

static inline void print_hints(const struct trial *trial, const struct solution *solution) {
    const bool is_large = !is_drawn(trial->test);
    const bool is_over_memory = trial->run.mib > trial->limits.mib;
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
        print_layout_hint(trial->test->layout);
    else if (!was_right && trial->number <= LAST_BLIND_CASE && opens_a_file(&solution->source))
        puts("\nIt opens a file, but a judge uses standard input and output. Is there a leftover "
             "freopen?");
    else if (may_have_filled_the_stack(trial) && is_over_memory)
        printf("\nIt had used all %g MiB of memory. Does a recursion go too deep?\n",
               trial->limits.mib);
    else if (is_large && is_over_memory && !was_right) /* even if the time ran out too */
        printf("\nIt used more than %g MiB of memory. Can a cell enter the queue twice? Mark a "
               "cell when you push it, not when you pop it.\n",
               trial->limits.mib);
    else if (is_large && ran_out_of_time(trial))
        puts("\nThe smaller grids passed. It may be slow, or loop for ever. TIMEOUT= sets the "
             "limit.");
    else if (is_large && !is_over_memory &&
             (verdict == WRONG_ANSWER || verdict == CRASH || verdict == NONZERO_EXIT))
        puts("\nThe smaller grids passed. Check your array sizes and recursion depth.");
    print_stack_hint(trial);
}

#endif
