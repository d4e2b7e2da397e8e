/* A program running in a terminal of its own, which a test types into and reads from. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include "harness.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { SECONDS_UNTIL_HUNG = 30 };

static const char *build_folder = "build";

struct console {
    int keyboard, terminal; /* the user's end and the program's */
    bool sends_signals;     /* it is the program's controlling terminal, so Ctrl-C works */
    pid_t child;
    char screen[4096]; /* what the program has printed so far */
};

static inline void type(const struct console *console, const char *text) {
    assert_int_equal(write(console->keyboard, text, strlen(text)), strlen(text));
}

static inline struct console open_console(void) {
    struct console console = {.keyboard = posix_openpt(O_RDWR | O_NOCTTY)};
    assert_true(console.keyboard >= 0);
    assert_true(grantpt(console.keyboard) == 0 && unlockpt(console.keyboard) == 0);
    console.terminal = open(ptsname(console.keyboard), O_RDWR | O_NOCTTY);
    struct termios mode;
    assert_int_equal(tcgetattr(console.terminal, &mode), 0);
    mode.c_lflag &= ~(tcflag_t)ECHO;
    mode.c_oflag &= ~(tcflag_t)OPOST;
    assert_int_equal(tcsetattr(console.terminal, TCSANOW, &mode), 0);
    return console;
}

/* The program is named from the build folder. The argument may be NULL. */
static inline void launch(struct console *console, const char *program, const char *argument) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", build_folder, program);
    alarm(SECONDS_UNTIL_HUNG);
    console->child = fork();
    assert_true(console->child >= 0);
    if (console->child > 0)
        return;
    if (console->sends_signals) {
        setsid();
        ioctl(console->terminal, TIOCSCTTY, 0);
    }
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(console->terminal, fd);
    alarm(SECONDS_UNTIL_HUNG);
    execl(path, path, argument, (char *)NULL);
    _exit(127);
}

static inline void read_screen(struct console *console) {
    const size_t length = strlen(console->screen), room = sizeof console->screen - 1 - length;
    assert_true(read(console->keyboard, console->screen + length, room) > 0);
}

static inline void await_text(struct console *console, const char *text) {
    while (!strstr(console->screen, text))
        read_screen(console);
}

static inline int await_status(const struct console *console) {
    int status = 0;
    assert_int_equal(waitpid(console->child, &status, 0), console->child);
    return status;
}

static inline void close_console(const struct console *console) {
    close(console->terminal);
    close(console->keyboard);
}

#endif
