/* Runs a solution on growing inputs, and stops at the first that a judge would fail it on.
 * Usage: stress FOLDER, where a failing input is saved. The settings are in the environment. */
#include <inttypes.h>

#include "report.h"

/* The castles up to 2x2. A solution that misreads the size cannot pass them all by luck. */
enum { PROBE_CASES = 19 };

struct stress {
    struct settings settings;
    struct case_list list;
    const char *folder;
    const char *fits; /* the end of the passing line */
    double slowest, peak_mib;
};

/* A folder of this run's own, so that two runs at once do not disturb each other. */
static char own_folder[PATH_MAX], own_binary[PATH_MAX + 16], own_input[PATH_MAX + 16];

static void clean_up(void) {
    unlink(own_binary);
    unlink(own_input);
    rmdir(own_folder);
    if (stop_signal) {
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
}

static void create_own_folder(const char *folder) {
    mkdir(folder, 0777);
    snprintf(own_folder, sizeof own_folder, "%s/run-XXXXXX", folder);
    if (!mkdtemp(own_folder))
        die(folder);
    snprintf(own_binary, sizeof own_binary, "%s/solution", own_folder);
    snprintf(own_input, sizeof own_input, "%s/input", own_folder);
    atexit(clean_up);
}

/* Each text overwrites the one before. */
static void show_progress(int number, int count) {
    char text[32] = "";
    if (number > 0)
        snprintf(text, sizeof text, "Case %d of %d", number, count);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-20s\r", text);
}

static void refuse_if_it_never_ran(const struct trial *trial, const struct settings *settings) {
    const int status = WEXITSTATUS(trial->run.status);
    if (trial->number > 1 || trial->verdict != NONZERO_EXIT || settings->is_compiled_here ||
        (status != CANNOT_EXECUTE && status != NOT_FOUND))
        return;
    char fault[300], reason[256] = "";
    rewind(trial->run.err);
    const int length =
        fgets(reason, sizeof reason, trial->run.err) ? (int)strcspn(reason, "\n") : 0;
    snprintf(fault, sizeof fault, "cannot run SOLUTION: %.*s", length, reason);
    usage(fault);
}

/* Runs the cases from index `first` up to `end`. Returns the first failure, still open, if any. */
static struct trial run_cases(struct stress *stress, int first, int end, bool size_on_two_lines) {
    struct trial trial = {.size_on_two_lines = size_on_two_lines, .verdict = PASSED};
    for (int i = first; i < end && !stop_signal; i++) {
        trial.number = i + 1;
        trial.test = &stress->list.cases[i];
        show_progress(trial.number, stress->list.count);
        run_trial(&trial, &stress->settings);
        if (trial.verdict != PASSED)
            break;
        if (trial.run.seconds > stress->slowest)
            stress->slowest = trial.run.seconds;
        if (trial.run.mib > stress->peak_mib)
            stress->peak_mib = trial.run.mib;
        close_trial(&trial);
    }
    show_progress(0, 0);
    if (stop_signal)
        exit(EXIT_FAILURE);
    refuse_if_it_never_ran(&trial, &stress->settings);
    return trial;
}

/* The input is renamed into place, so that nobody sees half of it. */
static int fail(const struct stress *stress, const struct trial *trial) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.in", stress->folder, stress->list.problem->name);
    FILE *const saved = fopen(own_input, "w");
    if (!saved)
        die(own_input);
    const struct cells cells = draw_case(stress->list.problem, trial->test);
    write_input(saved, cells, trial, stress->list.problem);
    free(cells.values);
    if (fclose(saved) != 0 || rename(own_input, path) != 0)
        die(path);
    report(trial, &stress->settings, path);
    return EXIT_FAILURE;
}

static int run_the_rest(struct stress *stress, int first, bool size_on_two_lines) {
    const struct trial trial = run_cases(stress, first, stress->list.count, size_on_two_lines);
    if (trial.verdict != PASSED)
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

static int fail_in_both(const struct stress *stress, const struct trial *one,
                        const struct trial *two) {
    const struct trial *const further = how_far(two) > how_far(one) ? two : one;
    const struct trial *const other = further == one ? two : one;
    const int status = fail(stress, further);
    const bool look_alike =
        one->verdict == two->verdict && file_size(one->run.err) == file_size(two->run.err);
    if (one->number == two->number && !look_alike) {
        printf("\nWith the size on %s it fails too: ", other == one ? "one line" : "two lines");
        print_verdict(other, stress->settings.limits);
        puts(".");
        print_standard_error(other);
    }
    return status;
}

/* AcWing gives the size on one line; POJ and OpenJudge give it on two. */
static int stress_castle(struct stress *stress) {
    const struct trial one = run_cases(stress, 0, PROBE_CASES, false);
    const struct trial two = run_cases(stress, 0, PROBE_CASES, true);
    if (one.verdict != PASSED && two.verdict != PASSED)
        return fail_in_both(stress, &one, &two);
    if (one.verdict != PASSED)
        stress->fits =
            ". It reads the size only on two lines: it fits POJ and OpenJudge, not AcWing";
    if (two.verdict != PASSED)
        stress->fits = ". It reads the size only on one line: it fits AcWing, not POJ or OpenJudge";
    return run_the_rest(stress, PROBE_CASES, one.verdict != PASSED);
}

int main(int argc, char **argv) {
    static struct stress stress = {.fits = ""};
    if (argc != 2)
        usage("run it through make");
    stress.folder = argv[1];
    read_settings(&stress.settings);
    catch_signals();
    create_own_folder(stress.folder);
    if (!prepare_solution(&stress.settings, own_binary)) {
        if (!stop_signal)
            puts("Compile error");
        return EXIT_FAILURE;
    }
    adopt_orphans();
    list_cases(&stress.list, stress.settings.problem, stress.settings.seed);
    return stress.list.problem->is_castle ? stress_castle(&stress)
                                          : run_the_rest(&stress, 0, false);
}
