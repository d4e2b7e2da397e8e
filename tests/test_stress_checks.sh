#!/bin/sh
# The stress run's checked build fails whatever its checker finds, and fails no right solution.
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
. tests/stress.sh

cc=${CC:-cc} cxx=${CXX:-c++}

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
#include <vector>
#endif
#ifdef __OPTIMIZE__
#define CHECKED 0
#else
#define CHECKED 1
#endif
volatile char spare[2][50];
END

# without PATTERN COMPILER: writes a compiler that refuses those flags, and prints its path.
without() {
    wrapper=$scratch/compiler-$(echo "$*" | cksum | cut -d ' ' -f 1)
    printf '#!/bin/sh\ncase "$*" in *%s*) exit 1 ;; esac\nexec %s "$@"\n' "$1" "$2" >"$wrapper"
    chmod +x "$wrapper"
    echo "$wrapper"
}

# finds FAULT MEANING FILE [SETTING=VALUE...]: the answers are right, but line 9 has the fault.
finds() {
    fault=$1 meaning=$2 file=$3
    shift 3
    verdict 1 "^$fault on case " castle "$scratch/$file" "$@"
    also "^The checked build found $meaning"
    check "line 9 of $file is shown" grep -q -x -F "$file:9: $(sed -n '9s/^ *//p' "$scratch/$file")" "$scratch/out"
    but_not '^Passed|Sanitizer|runtime error|0x|Assertion'
}

solution over.c 'if (cols <= 3) spare[0][47 + cols] = 1;'
verdict 0 '^Passed: 622 cases' castle "$scratch/over.c" CC="$(without -O0 "$cc")"
also '^All cases are unchecked: the compiler cannot'
solution differs.c 'if (CHECKED) puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/differs.c" CC="$(without -fsanitize= "$cc")"
also '^Only the checked build'
also '^The checks were fewer.* pointers, array indexes, missing returns, division by zero'
if ! can "$cc" -fsanitize=address,bounds || ! can "$cxx" -fsanitize=address,bounds empty.cpp; then
    finish
    exit
fi

# Right answers, with a fault
finds 'Array overrun' 'a read or write outside' over.c UBSAN_OPTIONS=color=always:exitcode=0
also '^Array overrun on case 3 (tiny, 1x3), saved as '
also 'right here, but may not be on a judge'
check 'the faulty case is saved' [ "$(sed 1q "$saved/castle.in")" = '1 3' ]
solution scanf.c 'static char s[2]; if (CHECKED && scanf("%s", s) != 1) return 1;'
finds 'Array overrun' 'a read or write outside' scanf.c ASAN_OPTIONS=log_path="$scratch/log" \
    LSAN_OPTIONS=exitcode=0
solution last.c 'if (cols == 2) queues->cells[cols] = 1;' 'struct { int end, cells[2]; } all[2], *queues = all;'
finds 'Array overrun' 'a read or write outside' last.c
solution 'my zero.c' 'int unused = rows / (cols - 2); (void)unused;'
finds 'Division by zero' 'an integer' 'my zero.c'
solution freed.c 'char *volatile p = malloc(9); free(p); spare[0][0] = *p;'
finds 'Dangling pointer' 'a use of memory' freed.c
solution unlisted.c 'char *volatile p = (char *)spare; if (CHECKED) memcpy(p, p + 1, 9 * cols);' \
    '#include <string.h>'
finds 'Undefined behaviour' 'an operation' unlisted.c
solution assert.c 'assert(!CHECKED);' '#include <assert.h>'
finds 'Abort' '.*a failed assert' assert.c
solution debug.c 'fprintf(stderr, "in %s:1%c", __FILE__, 0); spare[0][48 + cols] = helper();' \
    'inline char helper(void) { return 1; }'
finds 'Array overrun' 'a read or write outside' debug.c CFLAGS=-O3
printf '#include <vector>\nint main() { return __GLIBCXX__ == 0; }\n' >"$scratch/libstdc++.cpp"
solution vector.cpp 'std::vector<int> v(1); v.reserve(9); v[v.size()] = 1;'
if can "$cxx" -O0 libstdc++.cpp; then
    finds 'Container misuse' 'an index outside a container' vector.cpp
    solution queue.cpp 'std::queue<int> q; if (CHECKED) q.pop();'
    finds 'Container misuse' '.*an empty one' queue.cpp
    verdict 1 '^\(Abort\|Container misuse\) on case 1 ' castle "$scratch/vector.cpp" \
        CXX="$(without sanitize=address "$cxx")"
fi
if can "$cc" -ftrivial-auto-var-init=pattern; then
    solution unset.c 'int count; if (CHECKED && count != 0) puts("7");'
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/unset.c"
    also 'a variable that is never set'
    but_not 'checks were fewer'
fi

# A compiler that lacks one check keeps the others
finds 'Array overrun' 'a read or write outside' debug.c CC="$(without sanitize=address "$cc")"
also '^The checks were fewer.* none for overruns through pointers\(, unset variables\)*\.$'
finds 'Array overrun' 'a read or write outside' scanf.c CC="$(without auto-var-init "$cc")"
also '^The checks were fewer.* none for unset variables\.$'
finds 'Array overrun' 'a read or write outside' debug.c CC="$(without bounds-strict "$cc")"

# A failed case is replayed
solution replay.c 'spare[0][48 + cols] = 1; puts("7");'
tool=$(cd "$build/tools" && pwd)/stress
by_its_name() (cd "$scratch" && PROBLEM=castle SOLUTION=$1 TIMEOUT=60 CC=$cc "$tool" stress)
check 'a replay' says 1 '^Wrong answer on case 1 ' by_its_name replay.c
also '^This may or may not be the cause: the checked build found a read or write outside'
also '^replay.c:9: spare'
solution return.cpp 'mark();' 'int mark() {
    spare[0][0] = 1;
}'
# What the judged build then does is up to the compiler.
verdict 1 'found a function that ends without returning its value' castle "$scratch/return.cpp" TIMEOUT=5
also '^return.cpp:2: int mark'
solution status.c 'return 99;'
verdict 1 '^Non-zero exit status 99 on case 1 ' castle "$scratch/status.c"
but_not 'checked build found'

# No faults: a leak, a hash that wraps, a refused malloc, a full stack and a limit
solution heavy.c 'void *volatile lost = malloc(9); lost = malloc((size_t)-1 / 2); (void)lost;
    volatile int hash = INT_MAX; hash = hash * 31 + cols;
    if (CHECKED && rows == 2 && cols == 1) dive();
    if (CHECKED && cols == 3) for (int at = 0; at < 80 << 20; at += 4096) big[at] = 1;
    if (CHECKED && rows == 3) raise(SIGXCPU);' \
    'volatile char big[80 << 20]; void dive(void) { volatile char frame[1 << 20]; frame[0] = 1; dive(); }'
verdict 0 '^Passed: 622 cases' castle "$scratch/heavy.c" ASAN_OPTIONS=handle_segv=1
also 'leaves 618 cases unchecked. The first: Crash (SIG[SB].*) on case 2 (tiny, 2x1)\.$'
but_not 'peak memory 8[0-9]'
solution wraps.c 'volatile int hash = INT_MAX; if (CHECKED) hash = hash * 31; puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/wraps.c" CFLAGS=-fsanitize=undefined
but_not 'checked build found'

# A checker that cannot start
solution early.c '' '__attribute__((constructor)) void early(void) { if (CHECKED) raise(SIGSEGV); }'
verdict 0 '^Passed: 622 cases' castle "$scratch/early.c"
also 'leaves 622 cases unchecked. The first: Crash (SIGSEGV.* on case 1 '
with_little_memory() (ulimit -v 4000000 && stress "$@")
# A tool that is itself built with a sanitizer cannot start either.
if with_little_memory castle '' 2>&1 | grep -q '^Usage: ' && [ "$(uname)" = Linux ]; then
    check 'under ulimit -v' says 0 'leaves 622 cases unchecked' with_little_memory castle "$scratch/over.c"
else
    echo 'The test under ulimit -v is skipped.'
fi

check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/castle.in" ]
finish
