/* Verdicts and hints for made-up runs, so that no test has to wait for a limit. */
#include "harness.h"

#include "../src/tools/stress/hints.h"

static const struct limits LIMITS = {.seconds = 1, .clock_seconds = 10, .mib = 128};
static FILE *right_answer, *nothing;

/* The stack's hard limit is as small as some systems keep it. */
static int set_up(void **state) {
    (void)state;
    const struct rlimit stack = {(rlim_t)8 * MIB, (rlim_t)8 * MIB};
    right_answer = temporary_file();
    nothing = temporary_file();
    return fputs("2\n1\n", right_answer) < 0 || fflush(right_answer) != 0 ||
           setrlimit(RLIMIT_STACK, &stack) != 0;
}

static enum verdict verdict_of(struct run run, struct limits limits) {
    run.out = right_answer;
    const struct trial trial = {.expected = {"2\n1\n"}, .run = run, .limits = limits};
    return judge(&trial);
}

static void only_processor_time_is_judged(void **state) {
    (void)state;
    assert_int_equal(verdict_of((struct run){.seconds = 0.9, .clock_seconds = 9}, LIMITS), PASSED);
    assert_int_equal(verdict_of((struct run){.seconds = 1.1, .clock_seconds = 0.6}, LIMITS),
                     TIME_OUT);
    assert_int_equal(verdict_of((struct run){.clock_seconds = 11, .was_stopped = true}, LIMITS),
                     BLOCKED);
}

static void the_system_stops_a_run_well_after_our_limit(void **state) {
    (void)state;
    for (int hundredths = 1; hundredths <= 3000; hundredths++) {
        const struct limits limits = {.seconds = hundredths / 100.0};
        assert_true((double)processor_limit(limits).rlim_cur > 1.4 * limits.seconds);
    }
    assert_int_equal(processor_limit(LIMITS).rlim_cur, 2);
}

static void the_checked_build_gets_more_of_everything(void **state) {
    (void)state;
    const struct run heavy = {.seconds = 15, .clock_seconds = 30, .mib = 600};
    assert_int_equal(verdict_of(heavy, generous(LIMITS)), PASSED);
    assert_true(generous(LIMITS).clock_seconds > generous(LIMITS).seconds);
}

/* What print_hints says about a late case of this size. */
static const char *hints_for_run(int side, enum verdict verdict, int signal, struct run run) {
    static char text[1000];
    const struct test_case test = {.rows = side, .cols = side, .layout = &PLAIN};
    const struct trial trial = {.number = 500,
                                .test = &test,
                                .limits = LIMITS,
                                .expected = {"2\n1\n"},
                                .run = run,
                                .signal = signal,
                                .verdict = verdict};
    FILE *const caught = temporary_file();
    const int usual = dup(STDOUT_FILENO);
    fflush(stdout);
    dup2(fileno(caught), STDOUT_FILENO);
    print_hints(&trial, &(struct solution){0});
    fflush(stdout);
    dup2(usual, STDOUT_FILENO);
    close(usual);
    rewind(caught);
    text[fread(text, 1, sizeof text - 1, caught)] = 0;
    fclose(caught);
    return text;
}

static const char *hints(int side, enum verdict verdict, int signal, double mib) {
    return hints_for_run(side, verdict, signal, (struct run){.out = nothing, .mib = mib});
}

static void a_right_answer_past_a_limit_is_explained(void **state) {
    (void)state;
    const struct run run = {.out = right_answer, .seconds = 1.25, .clock_seconds = 10.5};
    assert_string_equal(hints_for_run(50, TIME_OUT, 0, run),
                        "\nThe answer was right, but it took 1.250 s of processor time. TIMEOUT= "
                        "sets the limit.\n");
    assert_non_null(
        strstr(hints_for_run(50, TIME_OUT, SIGXCPU, run), "still running after 1.250 s"));
    assert_non_null(strstr(hints_for_run(50, BLOCKED, SIGKILL, run), "10.500 s on the clock"));
    assert_non_null(strstr(hints_for_run(50, TOO_MUCH_MEMORY, 0, run), "MEMORY="));
}

static void only_a_large_case_may_just_be_slow(void **state) {
    (void)state;
    static const char slow[] =
        "\nThe smaller grids passed. It may be slow, or loop for ever. TIMEOUT= sets the limit.\n";
    assert_string_equal(hints(1000, TIME_OUT, SIGXCPU, 1), slow);
    assert_string_equal(hints(1000, BLOCKED, SIGKILL, 1), slow);
    assert_string_equal(hints(3, TIME_OUT, SIGXCPU, 1), "");
    assert_string_equal(hints(3, BLOCKED, SIGKILL, 1), "");
}

static void a_limit_is_not_blamed_on_array_sizes(void **state) {
    (void)state;
    assert_non_null(strstr(hints(1000, WRONG_ANSWER, 0, 1), "array sizes"));
    assert_string_equal(hints(3, WRONG_ANSWER, 0, 1), "");
    assert_string_equal(hints(1000, TOO_MUCH_OUTPUT, SIGKILL, 1), "");
    assert_null(strstr(hints(1000, CRASH, SIGSEGV, 200), "array sizes"));
    assert_non_null(strstr(hints(1000, CRASH, SIGSEGV, 200), "recursion go too deep"));
}

static void a_large_case_out_of_memory_gets_the_common_causes(void **state) {
    (void)state;
    static const char causes[] =
        "\nIt used more than 128 MiB of memory. Common causes are a deep recursion, large copies, "
        "and a cell that enters a queue twice (mark it when you push it, not when you pop it). "
        "MEMORY= sets the limit.\n";
    assert_string_equal(hints(1000, TOO_MUCH_MEMORY, SIGKILL, 260), causes);
    assert_string_equal(hints(1000, CRASH, SIGABRT, 200), causes);
    assert_non_null(strstr(hints(1000, TIME_OUT, SIGXCPU, 200), causes));
    assert_non_null(strstr(hints(1000, TIME_OUT, SIGXCPU, 200), "may be slow"));
    assert_string_equal(hints(3, TOO_MUCH_MEMORY, SIGKILL, 260), "");
    assert_null(strstr(hints(1000, CRASH, SIGSEGV, 200), "queue"));
    const struct run right = {.out = right_answer, .mib = 200};
    assert_null(strstr(hints_for_run(1000, TOO_MUCH_MEMORY, 0, right), "queue"));
    assert_string_equal(hints_for_run(1000, CRASH, SIGABRT, right), "");
}

static void a_small_stack_excuses_only_a_large_case(void **state) {
    (void)state;
    assert_non_null(strstr(hints(1000, CRASH, SIGSEGV, 9), "only 8 MiB, not 128"));
    assert_null(strstr(hints(1000, CRASH, SIGFPE, 9), "may pass on a judge"));
    assert_null(strstr(hints(50, CRASH, SIGSEGV, 9), "may pass on a judge"));
    assert_string_equal(hints(3, CRASH, SIGSEGV, 9), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_processor_time_is_judged),
        cmocka_unit_test(the_system_stops_a_run_well_after_our_limit),
        cmocka_unit_test(the_checked_build_gets_more_of_everything),
        cmocka_unit_test(a_right_answer_past_a_limit_is_explained),
        cmocka_unit_test(only_a_large_case_may_just_be_slow),
        cmocka_unit_test(a_limit_is_not_blamed_on_array_sizes),
        cmocka_unit_test(a_large_case_out_of_memory_gets_the_common_causes),
        cmocka_unit_test(a_small_stack_excuses_only_a_large_case),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
