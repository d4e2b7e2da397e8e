/* One case, run and judged. */
#ifndef STRESS_TRIAL_H
#define STRESS_TRIAL_H

#include <ctype.h>

#include "../../show/answer.h"
#include "finding.h"
#include "solution.h"

enum verdict {
    PASSED,
    WRONG_ANSWER,
    NONZERO_EXIT,
    CRASH,
    TIME_OUT,
    BLOCKED, /* out of time on the clock, but not on the processor */
    TOO_MUCH_MEMORY,
    TOO_MUCH_OUTPUT,
    FINDING /* the checker stopped it */
};

struct trial {
    int number; /* from 1 */
    const struct test_case *test;
    bool size_on_two_lines;
    const struct executable *program;
    struct limits limits;
    FILE *in;
    struct answer expected, given; /* `given` is the start of the output */
    struct run run;
    int signal; /* that ended the solution, or 0 */
    struct finding finding;
    enum verdict verdict;
};

/* Stands for a trial that was not run, or a failure that never came. */
static const struct trial NO_TRIAL = {0};

static inline bool is_trial(const struct trial *trial) { return trial->program != NULL; }

/* Like a judge, it ignores blanks at the end of a line, and final newlines. */
static inline bool is_right(FILE *out, const char *expected) {
    rewind(out);
    int c = getc(out);
    for (; expected[1]; expected++, c = getc(out)) {
        while (*expected == '\n' && c != '\n' && isspace(c))
            c = getc(out);
        if (c != *expected)
            return false;
    }
    while (isspace(c))
        c = getc(out);
    return c == EOF;
}

/* A shell reports its command's signal as an exit status of 128 more. */
static inline int ending_signal(int status, bool is_shell_command) {
    if (WIFSIGNALED(status))
        return WTERMSIG(status);
    const int above_128 = WEXITSTATUS(status) - 128;
    return is_shell_command && above_128 > 0 && above_128 < NSIG ? above_128 : 0;
}

static inline bool is_over_memory(const struct trial *trial) {
    return trial->run.mib > trial->limits.mib;
}

static inline enum verdict judge(const struct trial *trial) {
    const struct run *const run = &trial->run;
    const struct limits limits = trial->limits;
    if (trial->finding.fault)
        return FINDING;
    if (run->seconds > limits.seconds || trial->signal == SIGXCPU)
        return TIME_OUT;
    if (run->was_stopped && run->clock_seconds > limits.clock_seconds)
        return BLOCKED;
    if (run->flooded)
        return TOO_MUCH_OUTPUT;
    if (trial->signal && !run->was_stopped)
        return CRASH;
    if (is_over_memory(trial))
        return TOO_MUCH_MEMORY;
    if (run->status != 0)
        return NONZERO_EXIT;
    return is_right(run->out, trial->expected.text) ? PASSED : WRONG_ANSWER;
}

static inline bool ran_out_of_time(const struct trial *trial) {
    return trial->verdict == TIME_OUT || trial->verdict == BLOCKED;
}

/* Any other failure of a checked build may come from the checks themselves. */
static inline bool shows_fault(const struct trial *checked) {
    return checked->verdict == FINDING || checked->verdict == WRONG_ANSWER;
}

static inline bool answers_otherwise(const struct trial *trial, const struct trial *other) {
    return is_trial(trial) && trial->run.status == 0 &&
           strcmp(trial->given.text, other->given.text) != 0;
}

static inline struct answer expected_answer(const struct problem *problem, struct cells cells) {
    if (problem->is_castle)
        return castle_answer(solve_castle(cells));
    return battleship_answer(solve_board(cells));
}

static inline void write_input(FILE *file, struct cells cells, const struct trial *trial,
                               const struct problem *problem) {
    cells_write(file, cells, problem->is_castle, trial->test->layout, trial->size_on_two_lines);
    if (fflush(file) != 0 || ferror(file))
        die("stress: cannot write the input");
}

static inline void prepare_input(struct trial *trial, const struct problem *problem) {
    const struct cells cells = generate_case(trial->test);
    trial->expected = expected_answer(problem, cells);
    trial->in = temporary_file();
    write_input(trial->in, cells, trial, problem);
    rewind(trial->in);
    free(cells.values);
}

static inline void close_trial(const struct trial *trial) {
    if (!is_trial(trial))
        return;
    fclose(trial->in);
    close_run(&trial->run);
}

/* Fills in a trial whose case, program and limits are chosen. The caller closes it. */
static inline void run_trial(struct trial *trial, const struct problem *problem) {
    const struct executable *const program = trial->program;
    /* Room for a line of debugging on standard error for each cell, which judges allow. */
    trial->limits.output_bytes = MIB + 100.0 * trial->test->rows * trial->test->cols;
    for (;;) {
        was_suspended = false;
        prepare_input(trial, problem);
        trial->run = run_process(program->argv, program->set_up, trial->in, trial->limits);
        if (!was_suspended)
            break;
        close_trial(trial); /* the clock ran on during Ctrl-Z */
    }
    if (stop_signal)
        exit(EXIT_FAILURE);
    trial->signal = ending_signal(trial->run.status, program->is_shell_command);
    if (program->checks)
        trial->finding = finding_of(&trial->run, trial->signal, program->checks);
    char *const given = trial->given.text;
    rewind(trial->run.out);
    given[fread(given, 1, sizeof trial->given.text - 1, trial->run.out)] = 0;
    trial->verdict = judge(trial);
}

#endif
