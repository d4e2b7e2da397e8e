/* The report on a failed case: what happened, the input and its picture, and where to look. */
#ifndef STRESS_REPORT_H
#define STRESS_REPORT_H

#include "../../show/battleship_picture.h"
#include "../../show/castle_picture.h"
#include "excerpt.h"
#include "hints.h"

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

static inline void print_verdict(const struct trial *trial) {
    const struct limits limits = trial->limits;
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
        printf("Time-out after %g s of processor time", limits.seconds);
        break;
    case BLOCKED:
        printf("Time-out after %g s on the clock", limits.clock_seconds);
        break;
    case TOO_MUCH_MEMORY:
        printf("Too much memory (%.1f MiB, with a limit of %g)", trial->run.mib, limits.mib);
        break;
    case TOO_MUCH_OUTPUT:
        printf("Too much output");
        break;
    case FINDING:
        printf("%s", trial->finding.fault->name);
        break;
    }
}

static inline void print_picture(const struct trial *trial, const struct problem *problem) {
    const struct cells cells = generate_case(trial->test);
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

static inline void print_headline(const struct trial *trial) {
    const struct test_case *const test = trial->test;
    print_verdict(trial);
    printf(" on case %d (%s, %dx%d)", trial->number, test->shape->name, test->rows, test->cols);
}

static inline void print_finding(const char *title, struct finding finding, const char *path) {
    printf("\n%s %s.\n", title, finding.fault->meaning);
    if (finding.fault == &NAMED_MISUSE) {
        printf("The library says: ");
        print_visibly(finding.cause, strlen(finding.cause));
    }
    if (finding.line > 0)
        print_source_line(path, finding.line);
    if (finding.is_in_read && finding.fault == fault_called("buffer-overflow"))
        puts("\nThis happened while reading input. Check each size of the array, counting from "
             "index 0, and that a format in scanf fits the type. A string needs one more char than "
             "its length, for the final '\\0'. A width in scanf must leave room for that too.");
}

/* A trial of the judged build may come with a replay, closed, in which a checked build differs. */
static inline void report(const struct trial *trial, const struct problem *problem,
                          const struct solution *solution, const struct trial *replayed,
                          const char *saved_as) {
    static const char look_for_unset[] =
        "Look for a variable that is never set, or an overrun that the checks miss.";
    print_headline(trial);
    printf(", saved as %s\n", saved_as);
    if (is_drawn(trial->test)) {
        print_start("Input:", trial->in);
        print_picture(trial, problem);
    }
    if (trial->verdict == FINDING) {
        print_finding("The checked build found", trial->finding, solution->path);
        if (trial->test->layout != &PLAIN)
            print_layout_hint(trial->test);
        return;
    }
    if (is_right(trial->run.out, trial->expected.text)) {
        printf("\nYours, as expected:\n%s", trial->expected.text);
    } else {
        printf("\nExpected:\n%s", trial->expected.text);
        print_start("Yours:", trial->run.out);
    }
    print_standard_error(trial->run.err);
    if (replayed->verdict == FINDING)
        print_finding("This may or may not be the cause: the checked build found",
                      replayed->finding, solution->path);
    else if (is_trial(replayed))
        printf("\nThe checked build, at -O0, gives another answer. %s\n", look_for_unset);
    if (trial->program->checks)
        printf("\nOnly the checked build, at -O0, gave this answer, but a judge's may too. %s\n",
               look_for_unset);
    else
        print_hints(trial, solution);
}

/* `other` is the failure, if any, that the report passed over for a clearer one. */
static inline void report_other_failures(const struct trial *shown, const struct trial *other) {
    if (is_trial(other)) {
        printf("\nIt also fails %s: ",
               other->program->checks ? "in another checked build" : "without the checks");
        print_headline(other);
        puts(".");
    } else if (shown->verdict == FINDING) {
        puts("\nThe answers were right on this machine, but may not be on a judge.");
    }
}

static inline void report_compile_error(const struct source *source) {
    if (source->standard)
        printf("Compile error under every standard; the errors above are %s's\n",
               source->language->standards[0].name);
    else
        puts("Compile error");
}

static inline void report_unchecked(int count, const struct trial *first) {
    printf("\nThe first checked build did not finish, which leaves %d case%s unchecked. The "
           "earliest: ",
           count, plural(count));
    print_headline(first);
    puts(".");
}

/* The cases that the second build did not finish. It goes on after a crash, or any other early end,
 * but not after a time-out. Both trials are closed, and start as NO_TRIAL. */
struct second_gaps {
    int crashes;
    struct trial first_crash, time_out;
};

static inline void print_left_unchecked(const char *cases, const struct source *source) {
    printf(" That leaves %s unchecked for %s", cases, CHECKS[STACK_FILL].looks_for);
    if (source->language == &CXX)
        printf(", %s", CHECKS[DEBUG_MODE].looks_for);
    puts(".");
}

static inline void report_second_build(const struct solution *solution,
                                       const struct second_gaps *gaps) {
    if (!solution->second.argv[0]) {
        printf("\nThe second checked build did not compile.");
        print_left_unchecked("every case", &solution->source);
    }
    if (gaps->crashes > 0) {
        printf("\nThe second checked build did not finish %d case%s. The earliest: ", gaps->crashes,
               plural(gaps->crashes));
        print_headline(&gaps->first_crash);
        putchar('.');
        print_left_unchecked(gaps->crashes == 1 ? "that case" : "those cases", &solution->source);
    }
    if (is_trial(&gaps->time_out)) {
        printf("\nThe second checked build did not finish: ");
        print_headline(&gaps->time_out);
        printf(". This build is slow, and its time fails no solution.");
        print_left_unchecked("that case and the later ones", &solution->source);
    }
}

static inline void report_missing_checks(const struct check_set *checks) {
    static const char opening[] =
        "\nWith this compiler, system and flags, some checks cannot run. Not checked: ";
    int missing = 0;
    for (int i = 0; i < CHECK_COUNT; i++)
        if (misses(checks, i) && CHECKS[i].looks_for) {
            printf("%s%s", missing == 0 ? opening : "; ", CHECKS[i].looks_for);
            missing++;
        }
    if (missing > 0)
        puts(".");
}

/* What follows any result, if the solution was compiled here. A blank line keeps each note apart
 * from the solution's own output. */
static inline void report_builds(const struct solution *solution, const struct second_gaps *gaps) {
    const struct source *const source = &solution->source;
    if (source->standard && source->standard != source->language->standards)
        printf("\nIt builds as %s but not as %s: choose %s on the judge.\n", source->standard->name,
               source->language->standards[0].name, source->standard->name);
    if (solution->first.argv[0]) {
        report_missing_checks(&solution->checks);
        report_second_build(solution, gaps);
    } else if (source->language) {
        puts("\nAll cases are unchecked: the compiler cannot make the checked build.");
    }
}

#endif
