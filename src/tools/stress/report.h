/* The report on a failed case: what happened, the input and its picture, and where to look. */
#ifndef STRESS_REPORT_H
#define STRESS_REPORT_H

#include "../../show/battleship_picture.h"
#include "../../show/castle_picture.h"
#include "trial.h"

enum { LARGEST_DRAWN_SIDE = 12, EXCERPT_BYTES = 1000, EXCERPT_LINES = 15 };

static inline void print_signal(int number) {
    static const struct {
        int number;
        const char *name;
    } names[] = {{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},
                 {SIGBUS, "SIGBUS"},   {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"},
                 {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (names[i].number == number)
            printf("%s, ", names[i].name);
    fputs(strsignal(number), stdout);
}

static inline void print_verdict(const struct trial *trial, struct limits limits) {
    switch (trial->verdict) {
    case PASSED:
        break;
    case WRONG_ANSWER:
        printf("Wrong answer");
        break;
    case NONZERO_EXIT:
        printf("Non-zero exit status %d", WEXITSTATUS(trial->run.status));
        break;
    case CRASH:
        printf("Crash (");
        print_signal(trial->signal);
        printf(")");
        break;
    case TIME_OUT:
        printf("Time-out after %g s", limits.seconds);
        break;
    case TOO_MUCH_MEMORY:
        printf("Too much memory (%.1f MiB, with a limit of %g)", trial->run.mib, limits.mib);
        break;
    case TOO_MUCH_OUTPUT:
        printf("Too much output");
        break;
    }
}

/* Spells out the bytes that cannot be seen, and ends the last line. */
static inline void print_visibly(const unsigned char *text, int length) {
    for (int at = 0; at < length; at++)
        if (text[at] == '\n' || isprint(text[at]))
            putchar(text[at]);
        else if (text[at] == '\r')
            printf("\\r");
        else
            printf("\\x%02X", text[at]);
    if (length > 0 && text[length - 1] != '\n')
        putchar('\n');
}

static inline void print_start(const char *title, FILE *file) {
    unsigned char text[EXCERPT_BYTES];
    rewind(file);
    const int length = (int)fread(text, 1, sizeof text, file);
    int end = 0;
    for (int lines = 0; end < length && lines < EXCERPT_LINES; end++)
        lines += text[end] == '\n';
    printf("\n%s\n%s", title, length == 0 ? "(nothing)\n" : "");
    print_visibly(text, end);
    if (end < file_size(file))
        puts("...");
}

/* Its end, which is where Python puts the reason. */
static inline void print_standard_error(const struct trial *trial) {
    unsigned char text[EXCERPT_BYTES];
    const long size = file_size(trial->run.err);
    if (size == 0)
        return;
    fseek(trial->run.err, size > EXCERPT_BYTES ? size - EXCERPT_BYTES : 0, SEEK_SET);
    const int length = (int)fread(text, 1, sizeof text, trial->run.err);
    int first = length;
    for (int lines = 0; first > 0; first--)
        if (first < length && text[first - 1] == '\n' && ++lines == EXCERPT_LINES)
            break;
    printf("\nYour standard error:\n%s", length - first < size ? "...\n" : "");
    print_visibly(text + first, length - first);
}

static inline void print_picture(const struct trial *trial, const struct problem *problem) {
    const struct cells cells = draw_case(problem, trial->test);
    puts("\nPicture:");
    if (problem->is_castle) {
        struct castle castle = as_castle(cells);
        if (!show_castle(&castle, count_rooms(&castle)))
            die("stress: cannot draw the castle");
        free_castle(&castle);
    } else {
        show_board(cells, solve_board(cells).bad_windows == 0);
    }
    free(cells.values);
}

static inline void print_hints(const struct trial *trial, struct limits limits, bool is_large) {
    const double stack_mib = (double)stack_limit(limits).rlim_cur / MIB;
    const bool is_explained = file_size(trial->run.err) > 0 || trial->run.mib > limits.mib;
    const bool never_worked = trial->number == 1 && !is_explained;
    if (trial->test->layout != &PLAIN)
        printf("\nThe layout is the cause: %s. The same grid passes in the plain layout.\n",
               trial->test->layout->name);
    else if (file_size(trial->run.out) == 0 && (trial->verdict == WRONG_ANSWER || never_worked))
        puts("\nIt printed nothing. Is there a leftover freopen?");
    if (is_large)
        puts("\nThe smaller grids passed. Check your array sizes and recursion depth.");
    if (trial->verdict == CRASH && trial->run.mib > limits.mib)
        printf("\nIt had used all %g MiB of memory. Does a recursion go too deep?\n", limits.mib);
    if (trial->verdict == CRASH && stack_mib + 1 <= limits.mib)
        printf("\nThis system allows a stack of only %.0f MiB, not %g, so a deep recursion that "
               "crashes here may pass on a judge.\n",
               stack_mib, limits.mib);
}

static inline void report(const struct trial *trial, const struct settings *settings,
                          const char *saved_as) {
    const struct test_case *const test = trial->test;
    const bool is_large = larger(test->rows, test->cols) > LARGEST_DRAWN_SIDE;
    print_verdict(trial, settings->limits);
    printf(" on case %d (%s, %dx%d), saved as %s\n", trial->number, test->shape->name, test->rows,
           test->cols, saved_as);
    if (!is_large) {
        print_start("Input:", trial->in);
        print_picture(trial, settings->problem);
    }
    printf("\nExpected:\n%s", trial->expected.text);
    print_start("Yours:", trial->run.out);
    print_standard_error(trial);
    print_hints(trial, settings->limits, is_large);
}

#endif
