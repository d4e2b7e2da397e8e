/* What the programs do at a terminal. Usage: test_terminal BUILD_FOLDER */
#include "console.h"

#include <signal.h>

static void assert_answers(const char *program, const char *pasted, const char *expected) {
    struct console console = open_console();
    launch(&console, program, NULL);
    type(&console, pasted);
    while (strlen(console.screen) < strlen(expected))
        read_screen(&console);
    assert_string_equal(console.screen, expected);
    assert_int_equal(await_status(&console), 0);
    close_console(&console);
}

static void battleship_answers_after_the_last_row(void **state) {
    (void)state;
    assert_answers("battleship", "2 3\n#.#\n#.#\n", "There are 2 ships.\n");
    assert_answers("battleship", "2 2 ## #. \n", "Bad placement.\n");
    assert_answers("tests/battleship-c", "2 3\n#.#\n#.#\n", "There are 2 ships.\n");
}

static void castle_answers_after_the_last_row(void **state) {
    (void)state;
    assert_answers("castle", "2\n3\n3 6 7\n9 12 13\n", "2\n4\n");
    assert_answers("castle", "1 1\n0 \n", "1\n1\n");
    assert_answers("tests/castle-c", "2 3\n3 6 7\n9 12 13\n", "2\n4\n");
    assert_answers("tests/castle-c", "1 1\n0 \n", "1\n1\n");
}

/* The paste is typed first, so that all of it has arrived when the program looks. */
static void assert_refuses_and_discards(const char *program, const char *pasted,
                                        const char *message) {
    struct console console = open_console();
    type(&console, pasted);
    launch(&console, program, NULL);
    await_text(&console, "\n");
    assert_non_null(strstr(console.screen, message));
    assert_int_equal(WEXITSTATUS(await_status(&console)), 1);
    char for_the_shell[64] = "";
    type(&console, "next command\n");
    assert_true(read(console.terminal, for_the_shell, sizeof for_the_shell - 1) > 0);
    assert_string_equal(for_the_shell, "next command\n");
    struct termios mode;
    assert_int_equal(tcgetattr(console.terminal, &mode), 0);
    assert_true(mode.c_lflag & ICANON);
    close_console(&console);
}

static void extra_rows_that_have_arrived_are_refused(void **state) {
    (void)state;
    assert_refuses_and_discards("battleship", "1 2\n#.\n.#\n##\n", ":3:1: expected the end");
    assert_refuses_and_discards("battleship", "1 2\n#.\n\n.#", ":4:1: expected the end");
    assert_refuses_and_discards("castle", "1 1\n15\n15\n15", ":3:1: expected the end");
}

static void the_rest_of_a_refused_paste_is_discarded(void **state) {
    (void)state;
    assert_refuses_and_discards("battleship", "3 2\n#x\n..\n##", ":2:2: expected '#' or '.'");
    assert_refuses_and_discards("castle", "0 1\n15\n15\n", ":1:1: expected a row count");
}

static void blanks_or_ctrl_d_may_follow_the_last_row(void **state) {
    (void)state;
    assert_answers("battleship", "1 1\n#\n\n \n  ", "There are 1 ships.\n");
    assert_answers("castle", "1 1\n15\n\004", "1\n1\n");
}

static void stress_shows_progress_and_stops_at_ctrl_c(void **state) {
    (void)state;
    char folder[4096], solution[64], started = 0;
    int alive[2]; /* the solution holds this pipe open for as long as it runs */
    assert_int_equal(pipe(alive), 0);
    snprintf(folder, sizeof folder, "%s/tests/interrupted", build_folder);
    snprintf(solution, sizeof solution, "trap '' INT TERM; echo >/dev/fd/%d; sleep 60", alive[1]);
    setenv("PROBLEM", "battleship", 1);
    setenv("SOLUTION", solution, 1);
    setenv("TIMEOUT", "60", 1);
    unsetenv("SEED");
    unsetenv("MEMORY");
    struct console console = open_console();
    console.sends_signals = true;
    launch(&console, "tools/stress", folder);
    close(alive[1]);
    await_text(&console, "Case 1 of ");
    assert_int_equal(read(alive[0], &started, 1), 1);
    type(&console, "\003");
    const int status = await_status(&console);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_int_equal(read(alive[0], &started, 1), 0);
    assert_int_equal(rmdir(folder), 0);
    close(alive[0]);
    close_console(&console);
}

int main(int argc, char **argv) {
    if (argc > 1)
        build_folder = argv[1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(battleship_answers_after_the_last_row),
        cmocka_unit_test(castle_answers_after_the_last_row),
        cmocka_unit_test(extra_rows_that_have_arrived_are_refused),
        cmocka_unit_test(the_rest_of_a_refused_paste_is_discarded),
        cmocka_unit_test(blanks_or_ctrl_d_may_follow_the_last_row),
        cmocka_unit_test(stress_shows_progress_and_stops_at_ctrl_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
