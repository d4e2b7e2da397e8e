/* Runs a solution on growing inputs, and stops at the first that a judge would fail it on.
 * Usage: stress FOLDER, where a failing input is saved. The settings are in the environment. */
#include <inttypes.h>

#include "folder.h"
#include "report.h"

/* The castles up to 2x2. A solution that misreads the size cannot pass them all by luck. */
enum { PROBE_CASES = 19 };

struct stress {
    struct settings settings;
    struct solution solution;
    struct case_list list;
    const char *folder;
    const char *fits; /* the end of the passing line */
    double slowest, peak_mib;
    int unchecked; /* cases that the first checked build did not finish */
    /* These are kept for their headlines. Each starts as NO_TRIAL. */
    struct trial first_unchecked, passed_over;
    struct second_gaps second_gaps;
};

/* Each text overwrites the one before. */
static void show_progress(const struct trial *trial, int count) {
    char text[64] = "";
    if (trial)
        snprintf(text, sizeof text, "Case %d of %d%s", trial->number, count,
                 trial->program->checks ? ", checked build" : "");
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-34s\r", text);
}

static void refuse_if_it_never_ran(const struct trial *trial, const struct solution *solution) {
    const int status = WEXITSTATUS(trial->run.status);
    if (trial->number > 1 || trial->verdict != NONZERO_EXIT || solution->source.language ||
        (status != CANNOT_EXECUTE && status != NOT_FOUND))
        return;
    char fault[300], reason[256] = "";
    rewind(trial->run.err);
    const int length =
        fgets(reason, sizeof reason, trial->run.err) ? (int)strcspn(reason, "\n") : 0;
    snprintf(fault, sizeof fault, "cannot run SOLUTION: %.*s", length, reason);
    usage(fault);
}

static struct trial run_case(const struct stress *stress, int index, bool size_on_two_lines,
                             const struct executable *program, struct limits limits) {
    struct trial trial = {.number = index + 1,
                          .test = &stress->list.cases[index],
                          .size_on_two_lines = size_on_two_lines,
                          .program = program,
                          .limits = limits};
    show_progress(&trial, stress->list.count);
    run_trial(&trial, stress->list.problem);
    show_progress(NULL, 0);
    return trial;
}

/* Runs the cases from index `first` up to `end`. Returns the first failure, still open, if any. */
static struct trial run_cases(struct stress *stress, int first, int end, bool size_on_two_lines) {
    for (int i = first; i < end; i++) {
        const struct trial trial = run_case(stress, i, size_on_two_lines, &stress->solution.judged,
                                            stress->settings.limits);
        refuse_if_it_never_ran(&trial, &stress->solution);
        if (trial.verdict != PASSED)
            return trial;
        if (trial.run.seconds > stress->slowest)
            stress->slowest = trial.run.seconds;
        if (trial.run.mib > stress->peak_mib)
            stress->peak_mib = trial.run.mib;
        close_trial(&trial);
    }
    return NO_TRIAL;
}

/* The limits for running a trial's case again in a checked build. After a time-out it gets no more
 * time than the judged build had, or every endless loop would delay its own report. */
static struct limits rerun_limits(const struct stress *stress, const struct trial *earlier) {
    const struct limits judged = stress->settings.limits;
    struct limits limits = generous(judged);
    if (ran_out_of_time(earlier)) {
        limits.seconds = judged.seconds;
        limits.clock_seconds = judged.clock_seconds;
    }
    return limits;
}

/* Runs a trial's case in the second build, unless that is missing, has run out of time before, or
 * would be too slow for it. The caller closes the new trial. */
static struct trial run_second(const struct stress *stress, const struct trial *earlier) {
    const struct executable *const second = &stress->solution.second;
    if (!second->argv[0] || is_trial(&stress->second_gaps.time_out) ||
        !fits_second_build(earlier->test))
        return NO_TRIAL;
    struct limits brief = rerun_limits(stress, earlier);
    brief.seconds = stress->settings.limits.seconds;
    return run_case(stress, earlier->number - 1, earlier->size_on_two_lines, second, brief);
}

/* Like run_second, but the result will mention a case that the build did not finish. */
static struct trial check_in_second(struct stress *stress, const struct trial *earlier) {
    const struct trial trial = run_second(stress, earlier);
    struct second_gaps *const gaps = &stress->second_gaps;
    if (!is_trial(&trial) || trial.verdict == PASSED || shows_fault(&trial))
        return trial;
    if (ran_out_of_time(&trial))
        gaps->time_out = trial;
    else if (++gaps->crashes == 1)
        gaps->first_crash = trial;
    return trial;
}

/* Runs the cases up to `end` again in the checked builds, and returns the first failure, still
 * open, if any. A case that ends with neither a finding nor an answer may have met a limit, or a
 * checker that cannot start, so it only counts as unchecked. So do all after a time-out, since each
 * could take as long. */
static struct trial check_cases(struct stress *stress, int end, bool size_on_two_lines) {
    const struct executable *const first = &stress->solution.first;
    for (int i = 0; first->argv[0] && i < end; i++) {
        const struct trial trial =
            run_case(stress, i, size_on_two_lines, first, generous(stress->settings.limits));
        if (trial.verdict == FINDING)
            return trial;
        if (trial.verdict == WRONG_ANSWER) { /* the second build may see why */
            const struct trial second = check_in_second(stress, &trial);
            if (second.verdict != FINDING) {
                close_trial(&second);
                return trial;
            }
            close_trial(&trial);
            stress->passed_over = trial;
            return second;
        }
        close_trial(&trial);
        if (stress->unchecked == 0)
            stress->first_unchecked = trial;
        if (ran_out_of_time(&trial)) {
            stress->unchecked += end - i;
            break;
        }
        stress->unchecked += trial.verdict != PASSED;
        if (is_in_second_sample(trial.test, i)) {
            const struct trial second = check_in_second(stress, &trial);
            if (shows_fault(&second))
                return second;
            close_trial(&second);
        }
    }
    return NO_TRIAL;
}

/* Runs a case that the judged build failed in the checked builds, and returns a closed trial that
 * has a finding or else another answer, if any. */
static struct trial replay(struct stress *stress, const struct trial *failed) {
    const struct executable *const program = &stress->solution.first;
    if (!program->argv[0] || failed->program->checks)
        return NO_TRIAL;
    const struct trial first = run_case(stress, failed->number - 1, failed->size_on_two_lines,
                                        program, rerun_limits(stress, failed));
    close_trial(&first);
    if (first.verdict == FINDING) { /* debug mode may name its cause, as when sort overruns */
        const struct trial second = run_second(stress, failed);
        close_trial(&second);
        return is_from_debug_mode(&second.finding) ? second : first;
    }
    if (failed->verdict != WRONG_ANSWER)
        return NO_TRIAL;
    const struct trial second = check_in_second(stress, failed);
    close_trial(&second);
    if (second.verdict == FINDING || answers_otherwise(&second, failed))
        return second;
    return answers_otherwise(&first, failed) ? first : NO_TRIAL;
}

/* The input is renamed into place, so that nobody sees half of it. */
static int fail(struct stress *stress, const struct trial *trial) {
    const struct trial replayed = replay(stress, trial);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.in", stress->folder, stress->list.problem->name);
    FILE *const saved = fopen(own_input, "w");
    if (!saved)
        die(own_input);
    const struct cells cells = generate_case(trial->test);
    write_input(saved, cells, trial, stress->list.problem);
    free(cells.values);
    if (fclose(saved) != 0 || rename(own_input, path) != 0)
        die(path);
    report(trial, stress->list.problem, &stress->solution, &replayed, path);
    report_other_failures(trial, &stress->passed_over);
    return EXIT_FAILURE;
}

static int run_the_rest(struct stress *stress, int first, bool size_on_two_lines) {
    struct trial trial = run_cases(stress, first, stress->list.count, size_on_two_lines);
    if (!is_trial(&trial)) {
        trial = check_cases(stress, stress->list.count, size_on_two_lines);
    } else if (!is_drawn(trial.test)) { /* the same fault may show on a case that can be read */
        const struct trial small = check_cases(stress, stress->list.drawn, size_on_two_lines);
        if (is_trial(&small)) {
            stress->passed_over = trial;
            trial = small;
        }
    }
    if (is_trial(&trial))
        return fail(stress, &trial);
    const int side = stress->list.problem->judge_side;
    printf("Passed: %d cases, up to %dx%d, with SEED=%" PRIu64
           "; slowest %.3f s, peak memory %.1f MiB%s.\n",
           stress->list.count, side, side, stress->list.seed, stress->slowest, stress->peak_mib,
           stress->fits);
    return EXIT_SUCCESS;
}

/* A solution fails at once in a layout that it cannot read, and mostly before it prints. So the
 * trial that got further is the one that shows its fault. */
static int how_far(const struct trial *trial) {
    return 2 * trial->number + (file_size(trial->run.out) > 0);
}

static int fail_in_both(struct stress *stress, const struct trial *one, const struct trial *two) {
    const struct trial *const further = how_far(two) > how_far(one) ? two : one;
    const struct trial *const other = further == one ? two : one;
    const int status = fail(stress, further);
    const bool look_alike =
        one->verdict == two->verdict && file_size(one->run.err) == file_size(two->run.err);
    if (one->number == two->number && !look_alike) {
        printf("\nWith the size on %s it fails too: ", other == one ? "one line" : "two lines");
        print_verdict(other);
        puts(".");
        print_standard_error(other->run.err);
    }
    return status;
}

/* AcWing gives the size on one line; POJ and OpenJudge give it on two. */
static int stress_castle(struct stress *stress) {
    const struct trial one = run_cases(stress, 0, PROBE_CASES, false);
    const struct trial two = run_cases(stress, 0, PROBE_CASES, true);
    if (is_trial(&one) && is_trial(&two))
        return fail_in_both(stress, &one, &two);
    if (is_trial(&one))
        stress->fits =
            ". It reads the size only on two lines: it fits POJ and OpenJudge, not AcWing";
    if (is_trial(&two))
        stress->fits = ". It reads the size only on one line: it fits AcWing, not POJ or OpenJudge";
    return run_the_rest(stress, PROBE_CASES, is_trial(&one));
}

static int build_and_run(struct stress *stress) {
    if (!prepare_solution(&stress->solution, stress->settings.limits)) {
        report_compile_error(&stress->solution.source);
        return EXIT_FAILURE;
    }
    setenv("ONLINE_JUDGE", "1", true); /* as Luogu does, for languages with no macros */
    adopt_orphans();
    list_cases(&stress->list, stress->settings.problem, stress->settings.seed);
    const int status =
        stress->list.problem->is_castle ? stress_castle(stress) : run_the_rest(stress, 0, false);
    if (stress->unchecked > 0)
        report_unchecked(stress->unchecked, &stress->first_unchecked);
    report_builds(&stress->solution, &stress->second_gaps);
    return status;
}

int main(int argc, char **argv) {
    static struct stress stress = {.fits = ""};
    if (argc != 2)
        usage("run it through make");
    stress.folder = argv[1];
    read_settings(&stress.settings);
    catch_signals();
    create_own_folder(stress.folder);
    const int status = build_and_run(&stress);
    return finish_output("stress") ? status : 2;
}
