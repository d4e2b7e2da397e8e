#!/bin/sh
# With real sanitizers, the checked build fails whatever they find, and fails no right solution.
# It needs Linux and a complete GCC or clang. Only the compiler's version excuses a test.
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
. tests/checked_build.sh

CC=$cc CXX=$cxx

# version_has NEED CONDITION: does the compiler's version meet that #if? If not, it says so.
version_has() {
    printf '#if !(%s)\nlacking\n#endif\n' "$2" | $cc -E -x c - | grep -q -x lacking || return 0
    echo "Skipped with $cc: $1."
    false
}

# finds FAULT MEANING FILE [SETTING=VALUE...]: the answers are right, but line 9 has the fault.
finds() {
    fault=$1 meaning=$2 file=$3
    shift 3
    verdict 1 "^$fault on case " castle "$scratch/$file" "$@"
    also "^The checked build found $meaning"
    check "line 9 of $file is shown" grep -q -x -F "$file:9: $(sed -n '9s/^ *//p' "$scratch/$file")" "$scratch/out"
    but_not '^Passed|Sanitizer|runtime error|0x[0-9a-f]{3}|Assertion'
}

# finds_in_read FILE [SETTING=VALUE...]: line 9 has an overrun as it reads input.
finds_in_read() {
    finds 'Array overrun' 'a read or write outside' "$@"
    apart '^This happened while reading input. Check each size .* fits the type.* one more char .* width in scanf'
}

# A system where AddressSanitizer cannot start keeps the other checks
lacks_asan="$not_checked overruns through pointers, freed memory, unset heap memory"
lacks_asan=$lacks_asan'\(; unset variables outside main\)*\.$'
solution over.c 'if (cols <= 3) spare[0][47 + cols] = 1;'
for start in 'for (;;) {}' 'pause()'; do
    finds 'Array overrun' 'a read or write outside' over.c CC="$(with_broken_asan "$start" "$cc")"
    also "$lacks_asan"
done
finds 'Array overrun' 'a read or write outside' over.c LD_PRELOAD=libm.so.6
with_little_memory() (ulimit -v 4000000 && stress "$@")
check 'under ulimit -v' says 1 '^Array overrun on case 3 ' with_little_memory castle "$scratch/over.c"
also '^over.c:9: '
also "$lacks_asan"

# Right answers, with a fault
solution crlf.c 'if (getchar() == 13) spare[0][49 + rows] = 1;'
finds 'Array overrun' 'a read or write outside' crlf.c
also '^The layout is the cause: CRLF'
finds 'Array overrun' 'a read or write outside' over.c UBSAN_OPTIONS=color=always:exitcode=0
also '^Array overrun on case 3 (tiny, 1x3), saved as '
also 'right on this machine, but may not be on a judge'
check 'the faulty case is saved' [ "$(sed 1q "$saved/castle.in")" = '1 3' ]
solution scanf.c 'static char s[2]; if (CHECKED && scanf("%s", s) != 1) return 1;'
finds 'Array overrun' 'a read or write outside' scanf.c ASAN_OPTIONS=log_path="$scratch/log" \
    LSAN_OPTIONS=exitcode=0 LLVM_SYMBOLIZER_OPTS=--output-style=JSON TIMEOUT=1
# env, which passes on the settings, runs the stress tool through this program.
finds 'Array overrun' 'a read or write outside' scanf.c TIMEOUT=1 "$build/tests/silent_server"
also '^The server had no call'
# -fcommon is the default before GCC 10.
solution common.c 'if (CHECKED && scanf("%s", row) != 1) return 1;' 'char row[2];'
finds_in_read common.c CFLAGS=-fcommon
solution fgets.c 'if (CHECKED && !fgets(row, 9, stdin)) return 1;' 'char board[2][1], *row = board[1];'
finds_in_read fgets.c
solution from1.c 'for (int i = 1; i <= 2; i++) if (CHECKED) scanf("%s", board[i]);' 'char board[2][9];'
finds_in_read from1.c
solution format.c 'char walls; if (CHECKED) scanf("%d", &walls);'
finds_in_read format.c
solution reread.c 'if (CHECKED && scanf("%s", row) == 1) reread(row);' \
    'char row[9]; void reread(char *text) { text[9] = 0; }'
verdict 1 '^Array overrun on case 1 ' castle "$scratch/reread.c"
but_not 'while reading input'
# This overrun breaks the stack, so the checker may crash before it gives a line or a summary.
for row in 'row[25]' 'row[cols]'; do
    solution far.c "char $row; if (CHECKED) sscanf(memset(text, 35, 999), \"%s\", row);" \
        '#include <string.h>
        char text[1000];'
    verdict 1 '^Array overrun on case 1 ' castle "$scratch/far.c"
    also '^The checked build found a read or write outside'
done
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
solution inner.c 'if (CHECKED) scan();' 'int scan(void) { static char s[2]; return scanf("%s", s); }'
verdict 1 '^Array overrun on case ' castle "$scratch/inner.c"
also '^inner.c:2: int scan'
solution twice.c 'char *volatile p = malloc(9); free(p); if (CHECKED) free(p);'
finds 'Wrong free' 'a free or delete' twice.c
solution delete.cpp 'int *volatile p = new int[9]; if (CHECKED) delete p;'
finds 'Wrong free' 'a free or delete' delete.cpp
# On arm64, clang stops some overruns with this signal.
solution trap.c 'if (CHECKED) raise(SIGTRAP);'
finds 'Array overrun' 'a read or write outside' trap.c
if version_has "the compiler's fill needs GCC 12 or clang 8" '__GNUC__ >= 12 || __clang_major__ >= 8'; then
    solution unset.c 'int count; if (CHECKED && !SECOND && count != 0) puts("7");'
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/unset.c"
    also 'a variable that is never set'
    but_not "$not_checked"
fi

# Unset variables, with every compiler, after their right twin
# sets COUNT MAX SEEN: a count, a maximum and an array, each with that text as its initialiser.
sets() {
    solution sets.c "int count $1, max $2, seen[55][55] $3;
    for (int col = 1; col <= cols; col++) { count += !seen[rows][col]; if (col > max) max = col; }
    if (count != cols || max != cols) printf(\"%d %d\", count, max);"
}
never_set() {
    sets "$@"
    verdict 1 '^Wrong answer on case [0-9]* (tiny' castle "$scratch/sets.c"
    also 'a variable that is never set'
}
sets '= 0' '= 0' '= {{0}}'
verdict 0 '^Passed: 632 cases' castle "$scratch/sets.c"
but_not 'unchecked|unset maximum'
never_set '' '= 0' '= {{0}}'
never_set '= 0' '' '= {{0}}'
never_set '= 0' '= 0' ''
solution fill.c 'int max; if (SECOND) printf("%x\n", max);'
verdict 1 '^55555555$' castle "$scratch/fill.c"
# on_heap STATEMENT: a maximum that lies after a grid, and only that statement can set.
on_heap() {
    solution heap.c "struct search *s = malloc(sizeof *s); $1
    for (int col = 1; col <= cols; col++) if (col > s->max) s->max = col;
    if (CHECKED && s->max != cols) puts(\"7\");" 'struct search { int grid[1005][1005], max; };'
}
on_heap 's->max = 0;'
verdict 0 '^Passed: 632 cases' castle "$scratch/heap.c"
on_heap ''
solution member.cpp 'search *s = new search(); if (cols > s->max) s->max = cols;
    if (CHECKED && s->max != cols) puts("7");' \
    'struct search { int count, max; search() : count(0) {} };'
for file in heap.c member.cpp; do
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/$file"
    also '^Only the checked build.*a variable that is never set'
done

# Rows that a stream overruns by their NUL, after their right twin, which also reads past the end
# reads STATEMENTS [DECLARATIONS]: they can read the word "four" from `in`.
reads() { solution cin.cpp "std::istringstream in(\"four\"); if (CHECKED) { $1; }" "${2:-}"; }
reads 'char row[5], unended[1] = {35}; in >> row >> unended; in.clear(); in.seekg(0).getline(row, 9);
    in.getline(row, 5).getline(unended, 0);
    in.str("\n,a,b\nc"); in.clear(); in.getline(unended, 0).getline(unended, 0, 44);
    if (!in.getline(row, 5, 44).getline(row + 1, 4) || std::string(row) != "ab") puts("7")'
verdict 0 '^Passed: 632 cases' castle "$scratch/cin.cpp"
but_not 'unchecked|by cin'
# Before GCC 11, >> calls this name. Only the shared library keeps it apart from the new one.
# The read that fails comes first, and would be reported with line 2.
old_extract='void old_extract(std::istream &, char *) __asm__("_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_PS3_");'
reads 'char row[4]; read_nothing(); old_extract(in, row)' \
    "$old_extract void read_nothing() { std::istringstream none; char unended[1] = {35}; old_extract(none, unended); }"
finds_in_read cin.cpp CXX="$(without -static-libstdc++ "$cxx")"
for read in 'char row[4]; in.getline(row, 9)' 'in.getline(board[1], 9, 44)' \
    'char row[4]; in >> row' 'in >> new char[4]' 'in >> board[1]'; do
    reads "$read" 'char board[2][4];'
    finds_in_read cin.cpp
done
# A getline that fails still stores a NUL: at the end of the input, or after a line that is too long.
for read in 'for (int i = 0; in.getline(board[i], 5); i++) {}' 'in.getline(board[0] + 2, 4)'; do
    reads "$read" 'char board[1][5];'
    finds_in_read cin.cpp
done
# Under this pragma GCC inlines a call in a loop, even at -O0.
echo '#pragma GCC optimize(3, "Ofast", "inline")' >"$scratch/pragma.h"
reads 'for (int i = 0; i < rows; i++) in.getline(board[1], 9)' 'char board[2][4];'
finds_in_read cin.cpp CXXFLAGS="-include $scratch/pragma.h"
# In the static library, the plain getline would reach the other one's wrapper anyway.
finds_in_read cin.cpp CXX="$(without -static-libstdc++ "$cxx")"
# The helper links with no program, or only with an empty one.
solution over.cpp 'spare[0][48 + cols] = 1;'
for refused in --wrap=_Z "'.cpp '*--wrap=_Z"; do
    finds 'Array overrun' 'a read or write outside' over.cpp CXX="$(without "$refused" "$cxx")"
    also "$not_checked some overruns by cin\(; unset variables outside main\)*\.$"
done

# Containers. The right twin also has a heap that is too large for the debug mode.
solution bits.cpp 'std::vector<bool> seen(cols + 1); std::bitset<51> row; seen[cols] = row[cols] = 1;
    std::priority_queue<int> heap;
    for (int i = 0; i < (cols == 50 ? 30000 : cols); i++) heap.push(-i);
    while (!heap.empty()) heap.pop();'
verdict 0 '^Passed: 632 cases' castle "$scratch/bits.cpp" TIMEOUT=2
also '^The second checked build did not finish: Time-out.*x50).* later ones unchecked for .*vector<bool>'
but_not '^The first checked build did not finish'
solution bools.cpp 'std::vector<bool> seen(cols); seen[cols] = true;'
finds 'Container misuse' 'a misuse of a container' bools.cpp GLIBCXX_DEBUG_MESSAGE_LENGTH=20
also '^The library says: .* index 2, but container only holds 2 elements\.$'
solution from1.cpp 'std::vector<bool> seen(cols); if (rows == 2 && !seen[cols] && CHECKED) puts("7");'
finds 'Container misuse' 'a misuse of a container' from1.cpp
also '^It also fails in another checked build: Wrong answer on case 2 '
but_not 'never set|answers were right'
solution back.cpp 'std::vector<int> v(cols); for (auto it = v.end() - 1; it >= v.begin(); it--) *it = 1;'
finds 'Container misuse' 'a misuse of a container' back.cpp
also '^The library says: attempt to decrement .*start-of-sequence'
for use in 'std::priority_queue<int, std::vector<int>, std::less_equal<int>> q; q.push(1);' \
    'int v[2] = {1, 2}; spare[0][0] = *std::max_element(v, v + 2, std::less_equal<int>());'; do
    solution order.cpp "$use"
    finds 'Bad comparison' '.*Compare with <, not <= .* can crash sort' order.cpp
done
# The judged build crashes here whatever sort did, and the first build sees only the overrun.
solution sort.cpp 'std::vector<int> v(99); std::sort(v.begin(), v.end(), std::greater_equal<int>()); abort();'
verdict 1 '^Crash.* on case 1 ' castle "$scratch/sort.cpp"
also '^This may or may not be the cause: .*Compare with <, not <='
also '^sort.cpp:9: '
solution bitset.cpp 'std::bitset<50> row; row[cols] = true;'
finds 'Container misuse' 'a misuse of a container' bitset.cpp
solution vector.cpp 'fputs("Error: mine\n", stderr); std::vector<int> v(1); v.reserve(9); v[v.size()] = 1;'
finds 'Container misuse' 'an index outside a container' vector.cpp
but_not 'library says'
solution queue.cpp 'std::queue<int> q; if (CHECKED) q.pop();'
finds 'Container misuse' '.*an empty one' queue.cpp
verdict 1 '^\(Abort\|Container misuse\) on case 1 ' castle "$scratch/vector.cpp" \
    CXX="$(without sanitize=address "$cxx")"
if version_has "libc++'s checks need clang 19" '__clang_major__ >= 19'; then
    solution string.cpp 'std::string row; row[1] = 1;'
    finds 'Container misuse' 'an index outside a container' string.cpp CXXFLAGS=-stdlib=libc++
    also "$not_checked some overruns by cin; vector<bool>, bitset, iterators and comparisons\.$"
    verdict 1 '^Undefined behaviour on case 1 ' castle "$scratch/string.cpp" CXXFLAGS=-stdlib=libc++ \
        CXX="$(without -fsanitize= "$cxx")"
    reads 'in.getline(board[1], 9)' 'char board[2][4];'
    verdict 0 '^Passed: 632 cases' castle "$scratch/cin.cpp" CXXFLAGS=-stdlib=libc++
    also "$not_checked some overruns by cin; "
    # libstdc++'s flags cost no other check, even where a real solution does not link with one.
    reads 'in >> board[1]' 'char board[2][4];'
    finds_in_read cin.cpp CXXFLAGS='-stdlib=libc++ -D_GLIBCXX_DEBUG' \
        CXX="$(without "'.cpp '*-static-libstdc++" "$cxx")"
    also "$not_checked some overruns by cin; vector<bool>, bitset, iterators and comparisons\.$"
    # As on macOS, whose linker has no --wrap.
    finds_in_read cin.cpp CXXFLAGS=-stdlib=libc++ \
        CXX="$(without --wrap= "$cxx")"
    also "$not_checked an unset maximum; some overruns by cin; vector<bool>"
fi

# A second build that does not compile, since debug mode's headers declare time.
cat >"$scratch/time.cpp" <<'END'
#include <vector>
int time;
#include "castle.h"
END
verdict 0 '^Passed: 632 cases' castle "$scratch/time.cpp"
also '^The second checked build did not compile.* unchecked for .*vector<bool>'
but_not "$not_checked.*maximum"
# As where the shared libstdc++ is newer than the compiler, and crashes in debug mode.
needs_static=$(wrapped "$cxx" "case \"\$*\" in *-static-libstdc++*) ;; *'.cpp '*-O0*) exit 1 ;; esac")
finds 'Container misuse' 'a misuse of a container' bools.cpp CXX="$needs_static"
# A solution may turn debug mode on itself. Here only the first build has the fault.
cat >"$scratch/own.cpp" <<'END'
#if !defined _GLIBCXX_DEBUG && !defined __OPTIMIZE__
#define _GLIBCXX_DEBUG
#include <vector>
int past_the_end = std::vector<int>(2)[2];
#endif
#include "castle.h"
END
verdict 1 '^Container misuse on case 1 ' castle "$scratch/own.cpp" CXX="$needs_static"
also '^The library says: .* index 2, but container only holds 2 elements\.$'
# As with GCC 9 and 10, where this inner header does not compile on its own.
mkdir -p "$scratch/gcc-9/debug"
printf '#ifndef __GLIBCXX__\n#error\n#endif\n#include_next <debug/debug.h>\n' >"$scratch/gcc-9/debug/debug.h"
finds 'Container misuse' 'a misuse of a container' bools.cpp CXXFLAGS="-I$scratch/gcc-9"
but_not "$not_checked.*vector<bool>"
solution pool.cpp 'std::vector<int> v(cols); v.push_back(1); std::string row(99, 35); row += row;' \
    'alignas(16) char pool[1 << 20]; size_t used;
    void *operator new(size_t size) { void *at = pool + used; used += (size + 15) / 16 * 16; return at; }
    void operator delete(void *) noexcept {}'
verdict 0 '^Passed: 632 cases' castle "$scratch/pool.cpp"
but_not unchecked
solution throws.cpp 'try { std::stoi("x"); } catch (...) {} try { throw cols; } catch (int) {}'
verdict 0 '^Passed: 632 cases' castle "$scratch/throws.cpp"
but_not unchecked

# A compiler that lacks one check keeps the others
finds 'Array overrun' 'a read or write outside' debug.c CC="$(without sanitize=address "$cc")"
also "$lacks_asan"
finds 'Array overrun' 'a read or write outside' scanf.c CC="$(without auto-var-init "$cc")"
also "$not_checked unset variables outside main\.$"
finds 'Array overrun' 'a read or write outside' debug.c CC="$(without bounds-strict "$cc")"

# A small overrun hides no large failure
solution both.c 'if (cols <= 2) spare[0][48 + cols] = 1; if (rows == 50) puts("7");'
finds 'Array overrun' 'a read or write outside' both.c
also '^It also fails without the checks: Wrong answer on case [0-9]* (random, 50x49)\.$'
but_not 'answers were right'

# A failed case is replayed
solution replay.c 'spare[0][48 + cols] = 1; puts("7");'
tool=$(cd "$build/tools" && pwd)/stress
by_its_name() (cd "$scratch" && PROBLEM=castle SOLUTION=$1 TIMEOUT=60 "$tool" stress)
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
    fputs("SUMMARY: rows and cols\n", stderr);
    if (CHECKED && rows == 2 && cols == 1) dive();
    if (CHECKED && cols == 3) for (int at = 0; at < 80 << 20; at += 4096) big[at] = 1;
    if (CHECKED && rows == 3) raise(SIGXCPU);' \
    'volatile char big[80 << 20]; void dive(void) { volatile char frame[1 << 20]; frame[0] = 1; dive(); }'
verdict 0 '^Passed: 632 cases' castle "$scratch/heavy.c" ASAN_OPTIONS=handle_segv=1
also 'leaves 628 cases unchecked. The earliest: Crash (SIG[SB].*) on case 2 (tiny, 2x1)\.$'
but_not 'peak memory 8[0-9]'
solution wraps.c 'volatile int hash = INT_MAX; if (CHECKED) hash = hash * 31; puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/wraps.c" CFLAGS=-fsanitize=undefined
but_not 'checked build found'
solution huge.cpp 'char *volatile p = CHECKED ? new char[(size_t)1 << 46] : NULL; delete[] p; puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/huge.cpp"
but_not 'checked build found'
solution early.c '' '__attribute__((constructor)) void early(void) { if (CHECKED) raise(SIGSEGV); }'
verdict 0 '^Passed: 632 cases' castle "$scratch/early.c"
also 'leaves 632 cases unchecked. The earliest: Crash (SIGSEGV.* on case 1 '
solution next.cpp 'next[3][1] = rows;' 'using namespace std; int next[4][2];'
verdict 0 '^Passed: 632 cases' castle "$scratch/next.cpp"
also 'choose C++98 on the judge'
but_not 'unchecked|unset maximum'
if [ "$(ulimit -H -c)" != 0 ]; then # only root could raise that
    solution core.c 'struct rlimit core; getrlimit(RLIMIT_CORE, &core);
        if (CHECKED) printf("core=%d\n", (int)core.rlim_cur);' '#include <sys/resource.h>'
    verdict 1 '^core=1$' castle "$scratch/core.c"
fi
# A right recursion, far deeper than the usual stack.
verdict 0 '^Passed: 1096 cases' battleship tests/recursive.c
but_not 'did not finish'

check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/castle.in" ]
finish
