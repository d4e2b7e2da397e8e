/* Runs one process under a judge's limits, and leaves nothing of it behind. */
#ifndef STRESS_PROCESS_H
#define STRESS_PROCESS_H

#include <signal.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../basics.h"
#include "descendants.h"

enum { MIB = 1 << 20, CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

/* Here and in a run, `seconds` is processor time, which a busy machine does not stretch. */
struct limits {
    double seconds, clock_seconds, mib, output_bytes;
};

struct run {
    FILE *out, *err;
    int status; /* from wait4 */
    double seconds, clock_seconds, mib;
    bool was_stopped, flooded;
};

/* The solution has a process group of its own, so the terminal's signals reach only us. */
static volatile sig_atomic_t stop_signal, was_suspended;

static inline void note_signal(int number) {
    if (number == SIGCONT)
        was_suspended = true;
    else if (number != SIGCHLD)
        stop_signal = number;
}

static inline void catch_signals(void) {
    static const int caught[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, SIGCONT, SIGCHLD};
    struct sigaction action = {.sa_flags = SA_RESTART}, before;
    action.sa_handler = note_signal;
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++) {
        sigaction(caught[i], &action, &before);
        if (caught[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
}

static inline double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static inline FILE *temporary_file(void) {
    FILE *const file = tmpfile();
    if (!file)
        die("stress: cannot create a temporary file");
    return file;
}

static inline long file_size(FILE *file) {
    struct stat about;
    return fstat(fileno(file), &about) == 0 ? (long)about.st_size : 0;
}

/* As large as the memory limit, or the most that the system allows. */
static inline struct rlimit stack_limit(struct limits limits) {
    struct rlimit stack = {0, 0};
    const rlim_t wanted = (rlim_t)(limits.mib * MIB);
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
    return stack;
}

/* The system warns with SIGXCPU, and kills a second later. It counts whole seconds, and on a busy
 * machine its count can run a fifth ahead of what wait4 reports, so it gets half as much again. */
static inline struct rlimit processor_limit(struct limits limits) {
    const rlim_t warning = (rlim_t)(1.5 * limits.seconds) + 1;
    return (struct rlimit){warning, warning + 1};
}

static inline pid_t start(char *const *argv, void (*set_up)(void), FILE *in, const struct run *run,
                          struct limits limits) {
    const pid_t pid = fork();
    if (pid < 0)
        die("stress: cannot start the solution");
    setpgid(pid, pid); /* in both processes, since either may go on first */
    if (pid > 0)
        return pid;
    /* Where dumps go to a program, such as Ubuntu's Apport, Linux ignores 0 but honours 1. */
    const struct rlimit stack = stack_limit(limits), no_core_file = {1, 1};
    const struct rlimit processor = processor_limit(limits);
    setrlimit(RLIMIT_CPU, &processor);
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_CORE, &no_core_file);
    dup2(fileno(in), STDIN_FILENO);
    dup2(fileno(run->out), STDOUT_FILENO);
    dup2(fileno(run->err), STDERR_FILENO);
    if (set_up)
        set_up();
    execvp(argv[0], argv);
    perror(argv[0]);
    _exit(CANNOT_EXECUTE);
}

/* Waits up to 10 ms. SIGCHLD is blocked until the wait begins, so that it cannot be missed. */
static inline bool await_end(pid_t pid, struct run *run, struct rusage *usage) {
    const struct timespec tick = {0, 10000000};
    sigset_t child_ended, before;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &before);
    const bool ended = wait4(pid, &run->status, WNOHANG, usage) == pid;
    if (!ended)
        pselect(0, NULL, NULL, NULL, &tick, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ended;
}

static inline double peak_mib(const struct rusage *usage) {
#ifdef __APPLE__
    return (double)usage->ru_maxrss / MIB;
#else
    return (double)usage->ru_maxrss / 1024;
#endif
}

static inline double processor_seconds(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

/* `set_up`, if any, runs first in the new process. The caller closes the run's two files. */
static inline struct run run_process(char *const *argv, void (*set_up)(void), FILE *in,
                                     struct limits limits) {
    struct run run = {.out = temporary_file(), .err = temporary_file()};
    struct rusage usage;
    const double started = now();
    const pid_t pid = start(argv, set_up, in, &run, limits);
    for (bool ended = false; !ended;) {
        ended = await_end(pid, &run, &usage);
        const double mib = ended ? peak_mib(&usage) : resident_bytes(pid) / MIB;
        run.mib = mib > run.mib ? mib : run.mib;
        run.clock_seconds = now() - started;
        run.flooded = (double)(file_size(run.out) + file_size(run.err)) > limits.output_bytes;
        /* Twice the limit, so that a full stack always ends in its own crash first. */
        const bool is_runaway = run.mib > 2 * limits.mib;
        const bool is_overdue = run.clock_seconds > limits.clock_seconds;
        if (!ended && (is_overdue || run.flooded || is_runaway || stop_signal)) {
            run.was_stopped = true;
            kill(pid, SIGKILL);
        }
    }
    run.seconds = processor_seconds(&usage);
    kill(-pid, SIGKILL);
    kill_orphans();
    return run;
}

static inline void close_run(const struct run *run) {
    fclose(run->out);
    fclose(run->err);
}

#endif
