#!/bin/sh
# What a stress report shows of a solution's output, and which hints it gives.
# shellcheck disable=SC2016 # the solutions are shell commands of their own
. tests/stress.sh

right=$build/tests/textbook

# shows OUTPUT LINE: the report holds that line for that output. Both are printf formats.
# shellcheck disable=SC2059
shows() {
    verdict 1 '^Wrong answer' battleship "printf '$1'"
    check "$1 is shown as $2" grep -q -x -F "$(printf "$2")" "$scratch/out"
}
please='\350\257\267'
shows "$please\t\303\251 \360\237\232\242" "$please\t\303\251 \360\237\232\242"
shows '\357\273\2772\000\r\n' '\\xEF\\xBB\\xBF2\\x00\\r'
shows '\033[1m\177\302\233' '\\x1B[1m\\x7F\\xC2\\x9B'
shows '\307\353 \355\240\200 \300\257 \350\257' '\\xC7\\xEB \\xED\\xA0\\x80 \\xC0\\xAF \\xE8\\xAF'
shows '1\302\240\342\200\213\342\200\256' '1\\xC2\\xA0\\xE2\\x80\\x8B\\xE2\\x80\\xAE'

verdict 1 '^Wrong answer' battleship "exec $build/tests/wrong battleship last-column"
check "the README's example is a real report" [ "$(sed "s|$saved|build/stress|" "$scratch/out")" = \
    "$(sed -n '/^Wrong answer on case/,/^```/p' README.md | sed '$d')" ]

# Long output
error_lines() { sed -n '/^Your standard error:$/,/^$/p' "$scratch/out" | sed 1d | xargs; }
count() { awk -v i="$1" -v last="$2" 'BEGIN { while (i <= last) print i++ }'; }
for last in 1 30 31 500; do
    count 1 $last >"$scratch/lines"
    verdict 1 '^Non-zero' battleship "cat $scratch/lines >&2; exit 1"
    [ $last -le 30 ] || { count 1 15 && echo ... && count $((last - 14)) $last; } >"$scratch/lines"
    check "both ends of $last lines" [ "$(error_lines)" = "$(xargs <"$scratch/lines")" ]
done
awk "BEGIN { printf \"why\"; while (i++ < 2000) printf \"$please\"; printf \"end\" }" >"$scratch/line"
verdict 1 '^why' battleship "cat $scratch/line; cat $scratch/line >&2"
also 'end$'
but_not '\\x'

to_full_disk() { "$@" >/dev/full; }
if [ -c /dev/full ]; then
    check 'a report that is lost' says 2 '^stress: cannot write: .' to_full_disk stress castle true
    echo 'not C' >"$scratch/broken.c"
    check 'a compile error that is lost' says 2 '^stress: cannot write: .' \
        to_full_disk stress castle "$scratch/broken.c"
fi

# Hints. Those that depend on the case's size are in test_stress_trials.c.
verdict 1 'answer was right, but .* [0-9.]* s .*TIMEOUT=' castle 'printf "2\n1\n"; sleep 600' TIMEOUT=0.2
also '^Yours, as expected:$'
but_not '^Expected:'
verdict 1 'write int main, and end it with return 0' castle "$right castle; exit 3"
verdict 1 '^Non-zero exit status 3' castle 'echo 7; exit 3'
but_not 'return 0'
verdict 1 'array sizes and recursion depth' castle "exec $build/tests/wrong castle small-array"
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
with_small_stack() (ulimit -s 8192 && stress "$@")
check 'a crash on a tiny grid' says 1 '^Crash' with_small_stack castle 'kill -SEGV $$'
but_not 'may pass on a judge'

# fails_first FILE STATEMENTS: a solution that runs the statements, and then is wrong on case 1.
fails_first() {
    printf '#ifdef __cplusplus\n#include <fstream>\n#endif\n#include <stdio.h>
int main(void) {\n%b\nreturn 0; }\n' "$2" >"$scratch/$1"
    verdict 1 ' on case 1 ' battleship "$scratch/$1"
}
asks='Is there a leftover freopen?'
fails_first reads.c 'if (!freopen("missing.in", "r", stdin)) puts("7");'
also "$asks"
fails_first reads.c 'if (!fopen("missing.in", "r")) return 1;'
also "$asks"
fails_first reads.cpp 'std::ifstream in("missing.in"); printf("%d", in.get());'
also "$asks"
fails_first freopen.cpp '// freopen("a.in", "r", stdin);
#ifndef ONLINE_JUDGE\nfreopen("a.in", "r", stdin);\n#endif'
but_not "$asks"
cat >"$scratch/later.c" <<'END'
#include <stdio.h>
int main(void) {
    int rows = 0, cols = 0;
    char cell = '.';
    if (fopen("missing.in", "r") || (FROM_STDIN && scanf("%d %d %c", &rows, &cols, &cell) != 3))
        return 1;
    printf("There are %d ships.\n", cell == '#' || cols > 1);
    return 0;
}
END
verdict 1 ' on case 2 ' battleship "$scratch/later.c" CFLAGS=-DFROM_STDIN=0
also "$asks"
verdict 1 ' on case 3 ' battleship "$scratch/later.c" CFLAGS=-DFROM_STDIN=1
but_not "$asks"
verdict 1 ' on case 1 ' battleship true
but_not "$asks"
# The tests need no Python, so a script stands in for it.
printf '#!/bin/sh\n' >"$scratch/python3"
chmod +x "$scratch/python3"
echo 'sys.stdin = open("/dev/stdin")' >"$scratch/mine.py"
verdict 1 ' on case 1 ' battleship "$scratch/mine.py" PATH="$scratch:$PATH"
but_not "$asks"
finish
