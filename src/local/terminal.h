/* What a terminal has received beyond the lines that were read: the rest of a paste. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include <unistd.h>

#ifdef _WIN32
#include <conio.h>

static inline ssize_t terminal_read_arrived(int fd, char *bytes, size_t size, int patience) {
    (void)fd;
    (void)patience;
    size_t count = 0;
    while (count < size && _kbhit())
        bytes[count++] = (char)_getch();
    return (ssize_t)count;
}

#else
#include <sys/select.h>
#include <termios.h>

/* Like read, but returns 0 if nothing comes within `patience` tenths of a second. */
static inline ssize_t terminal_read_arrived(int fd, char *bytes, size_t size, int patience) {
    struct timeval no_wait = {0, 0};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(fd, &readable);
    if (select(fd + 1, &readable, NULL, NULL, &no_wait) > 0) /* a whole line, or Ctrl-D */
        return read(fd, bytes, size);
    /* A paste may end in the middle of a line, which the terminal holds back while in line mode. */
    struct termios usual;
    if (tcgetattr(fd, &usual) != 0)
        return 0;
    struct termios bytewise = usual;
    bytewise.c_lflag &= ~(tcflag_t)ICANON;
    bytewise.c_cc[VMIN] = 0;
    bytewise.c_cc[VTIME] = (cc_t)patience;
    const ssize_t count = tcsetattr(fd, TCSANOW, &bytewise) == 0 ? read(fd, bytes, size) : 0;
    tcsetattr(fd, TCSANOW, &usual);
    return count;
}
#endif

/* Keeps the rest of a refused paste from the shell, which would run it. A long paste comes in
 * pieces, so this reads until the terminal falls silent, or for `most` bytes. */
static inline void terminal_discard_paste(int fd, long most) {
    char discarded[4096];
    for (ssize_t count = 1; count > 0 && most > 0; most -= (long)count)
        count = terminal_read_arrived(fd, discarded, sizeof discarded, 1);
}

#endif
