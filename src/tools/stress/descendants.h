/* Follows a solution beyond its process group, through Linux's /proc. Elsewhere it finds nothing.
 */
#ifndef STRESS_DESCENDANTS_H
#define STRESS_DESCENDANTS_H

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Returns the number at `position`, from 0, in one of a process's files, or 0 if there is none.
 * Not fopen, which allocates: a sanitizer holds freed memory back, so every poll would make this
 * process larger, and the next solution would inherit that as its own peak. */
static inline long proc_number(pid_t pid, const char *name, int position) {
    char path[64], text[64] = "", *next = text;
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", (long)pid, (long)pid, name);
    const int file = open(path, O_RDONLY);
    if (file < 0)
        return 0;
    long number = 0;
    if (read(file, text, sizeof text - 1) > 0)
        for (int i = 0; i <= position; i++)
            number = strtol(next, &next, 10);
    close(file);
    return number;
}

static inline pid_t first_child(pid_t pid) { return (pid_t)proc_number(pid, "children", 0); }

/* The most that the process holds now, or the program that it wraps, as a shell does. */
static inline double resident_bytes(pid_t pid) {
    long most = 0;
    for (; pid > 0; pid = first_child(pid)) {
        const long pages = proc_number(pid, "statm", 1);
        most = pages > most ? pages : most;
    }
    return (double)most * (double)sysconf(_SC_PAGESIZE);
}

/* From now on, a descendant whose parent ends becomes our child. */
static inline void adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static inline void kill_orphans(void) {
    pid_t orphan = first_child(getpid());
    for (; orphan > 0 && kill(orphan, SIGKILL) == 0; orphan = first_child(getpid()))
        waitpid(orphan, NULL, 0);
}

#endif
