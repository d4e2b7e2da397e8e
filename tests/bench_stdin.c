/* Linked into each benchmarked program, this makes $BENCH_INPUT its standard input. hyperfine
 * 1.15 can redirect only through a shell, whose start would blur a run of one millisecond. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((constructor)) static void redirect_stdin(void) {
    const char *const path = getenv("BENCH_INPUT");
    if (!path || dup2(open(path, O_RDONLY), STDIN_FILENO) < 0)
        abort();
}
