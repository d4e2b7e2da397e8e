#!/bin/sh
# The stress run's checked build finds array overruns, and fails nobody for its own limits.
. tests/stress.sh

# solution FILE STATEMENTS [DECLARATIONS]: the castle submission, which first runs the statements.
# They stand on line 9 and can use `rows` and `cols`. An overrun of spare[0] lands in spare[1], so
# it does no harm.
solution() {
    cat >"$scratch/$1" <<END
${3:-}
#define main solve
#include "$PWD/src/submit/castle.c"
#undef main
volatile char spare[2][50];
int main(void) {
    int rows, cols;
    read_size(&rows, &cols);
    $2
    rewind(stdin);
    return solve();
}
END
}
# The compiler defines __OPTIMIZE__ except at -O0.
is_checked='#ifdef __OPTIMIZE__
#define CHECKED 0
#else
#define CHECKED 1
#endif'

# A compiler without the checker
solution over.c 'spare[0][cols] = 1;'
printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec %s "$@"\n' "${CC:-cc}" >"$scratch/plain-cc"
chmod +x "$scratch/plain-cc"
verdict 0 '^Passed: 622 cases' castle "$scratch/over.c" CC="$scratch/plain-cc"
also '^Array overruns were not checked: the compiler cannot'
if ! ${CC:-cc} -fsanitize=bounds "$scratch/over.c" -o "$scratch/probe" 2>/dev/null; then
    echo 'This compiler has no -fsanitize=bounds, so the other tests of overruns are skipped.'
    finish
    exit
fi

# Right answers, with an overrun
verdict 1 '^Array overrun on case 602 (random, 49x50), saved as ' castle "$scratch/over.c"
also 'over.c:9:.* index 50 out of bounds'
also 'right here, but may not be on a judge'
but_not '^Passed|Check your array'
check 'the overrunning case is saved' [ "$(sed 1q "$saved/castle.in")" = '49 50' ]

# A failing case is replayed. The first castle is 1x2.
solution replay.c 'fprintf(stderr, "debug%c", 0); spare[0][48 + cols] = 1; puts("7");'
tool=$(cd "$build/tools" && pwd)/stress
by_its_name() (cd "$scratch" && PROBLEM=castle SOLUTION=$1 TIMEOUT=60 "$tool" stress)
check 'a replay' says 1 '^Wrong answer on case 1 ' by_its_name replay.c
also '^replay.c:9:.* index 50 out of bounds'
solution wrong.c 'puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/wrong.c"
but_not 'overruns an array'
solution level.c 'if (CHECKED) spare[0][48 + cols] = helper(); puts("7");' "$is_checked
inline char helper(void) { return 1; }"
verdict 1 'index 50 out of bounds' castle "$scratch/level.c" CFLAGS=-O3
solution vector.cpp 'std::vector<int> v(2); v.reserve(9); v[cols] = 1; puts("7");' '#include <vector>
#ifndef __GLIBCXX__
#error only libstdc++ has the checks
#endif'
stress castle "$scratch/vector.cpp" >"$scratch/out" 2>&1
grep -q 'only libstdc++' "$scratch/out" || also "^In a container.*Assertion '.*size()' failed"

# Whatever else the checked build does
solution heavy.c 'if (CHECKED && rows == 1 && cols == 50) abort();
    if (CHECKED && rows == 50 && cols == 50) raise(SIGXCPU);
    if (CHECKED && rows == 49) { static volatile char big[80 << 20]; int at = 0;
        for (; at < 80 << 20; at += 4096) big[at] = 1; }' "#include <signal.h>
$is_checked"
verdict 0 '^Passed: 622 cases' castle "$scratch/heavy.c"
also '^Array overruns were not checked on 9 cases'
but_not 'peak memory 8[0-9]'
solution differs.c 'if (CHECKED) puts("7");' "$is_checked"
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/differs.c"
also '^Only the checked build'

finish
