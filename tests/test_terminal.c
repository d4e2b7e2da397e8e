/* A sample pasted into a terminal is answered with no Ctrl-D. Usage: test_terminal BUILD_FOLDER */
#include "harness.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS_UNTIL_HUNG = 30 };

static const char *build_folder;

static void assert_answers(const char *program, const char *typed, const char *expected) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", build_folder, program);
    const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
    const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    int output[2];
    assert_true(terminal >= 0);
    assert_int_equal(pipe(output), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(terminal, STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        alarm(SECONDS_UNTIL_HUNG);
        execl(path, path, (char *)NULL);
        _exit(127);
    }
    close(output[1]);
    assert_int_equal(write(keyboard, typed, strlen(typed)), strlen(typed));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    char answer[64] = "";
    assert_true(read(output[0], answer, sizeof answer - 1) > 0);
    assert_string_equal(answer, expected);
    close(output[0]);
    close(terminal);
    close(keyboard);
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

int main(int argc, char **argv) {
    build_folder = argc > 1 ? argv[1] : "build";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(battleship_answers_after_the_last_row),
        cmocka_unit_test(castle_answers_after_the_last_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
