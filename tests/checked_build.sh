# shellcheck shell=sh
# What the tests of the checked build share.
. tests/stress.sh

# solution FILE STATEMENTS [DECLARATIONS]: the castle submission, which first runs the statements.
# They stand on line 9 and can use `rows` and `cols`, which are 1 and 2 in the first case. CHECKED
# is true in both checked builds, and SECOND in the second. An overrun of spare[0] lands in spare[1],
# so it does no harm.
solution() {
    cat >"$scratch/$1" <<END
#include "prelude.h"
${3:-}
#define main solve
#include "castle.h"
#undef main
int main(void) {
    int rows, cols;
    read_size(&rows, &cols);
    $2
    rewind(stdin);
    return solve();
}
END
}
cp src/submit/castle.c "$scratch/castle.h"
cat >"$scratch/prelude.h" <<'END'
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __cplusplus
#include <algorithm>
#include <bitset>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
#endif
#ifdef __OPTIMIZE__
#define CHECKED 0
#else
#define CHECKED 1
#endif
#ifdef _GLIBCXX_DEBUG
#define SECOND 1
#else
#define SECOND 0
#endif
volatile char spare[2][50];
END

# The note on missing checks, up to its list.
# shellcheck disable=SC2034 # for the scripts that read this one
not_checked='^With this compiler, system and flags, some checks cannot run\. Not checked:'

# with_broken_asan STATEMENT COMPILER: a C compiler whose AddressSanitizer programs start that way.
# A stress run that does not drop the check must fail its test soon, not wait on every case. So a
# start that nobody stops succeeds after 10 s, and a solution does not build with the check.
with_broken_asan() {
    header=$scratch/start-$(printf '%s' "$1" | cksum | cut -d ' ' -f 1).h
    cat >"$header" <<END
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
static void succeed(int number) { _exit(0); }
__attribute__((constructor)) static void before_main(void) {
    signal(SIGALRM, succeed);
    alarm(10);
    $1;
}
END
    wrapped "$2" "case \"\$*\" in
        *'.c '*sanitize=address*) exit 1 ;;
        *sanitize=address*) set -- \"\$@\" -include $header ;;
    esac"
}
