# shellcheck shell=sh
# What the tests of the checked build share.
. tests/stress.sh

# solution FILE STATEMENTS [DECLARATIONS]: the castle submission, which first runs the statements.
# They stand on line 9 and can use `rows` and `cols`, which are 1 and 2 in the first case. CHECKED
# is true in the checked build. An overrun of spare[0] lands in spare[1], so it does no harm.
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
#ifdef __cplusplus
#include <queue>
#include <string>
#include <vector>
#endif
#ifdef __OPTIMIZE__
#define CHECKED 0
#else
#define CHECKED 1
#endif
volatile char spare[2][50];
END

# with_broken_asan STATEMENT COMPILER: a compiler whose AddressSanitizer programs start that way.
with_broken_asan() {
    header=$scratch/start-$(printf '%s' "$1" | cksum | cut -d ' ' -f 1).h
    printf '#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
__attribute__((constructor)) static void before_main(void) { %s; }\n' "$1" >"$header"
    wrapped "$2" "case \"\$*\" in *sanitize=address*) set -- \"\$@\" -include $header ;; esac"
}
