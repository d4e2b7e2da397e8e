#!/bin/sh
# How the submissions are put together, and what they take and refuse.
. tests/check.sh

# refuses PROBLEM INPUT: INPUT is a printf format.
# shellcheck disable=SC2059
refuses() {
    printf -- "$2" >"$scratch/in"
    echo "Cannot take this input; try the local program, build/$1." >"$scratch/message"
    check "$1 refuses $2" gives 1 /dev/null "$scratch/message" "$build/tests/$1-c" <"$scratch/in"
}

answers tests/battleship-c '2 3\n#.\n..#.\n' 'There are 2 ships.\n'
answers tests/battleship-c '2 2#\t.\v\f\r\n.#trailing' 'There are 2 ships.\n'
answers tests/castle-c '1 4\n43 50\n030  2147483647 trailing' '2\n3\n'
answers tests/castle-c '1 2\n15 14\n' '2\n1\n'

refuses battleship '3 2\n##\n#.\n.'
refuses battleship '1 3\n# .\n\n'
for cell in x ',' '\000' '\377'; do
    refuses battleship "1 2\n#$cell.\n"
    refuses battleship "1 2\n# $cell.\n"
done
for sums in '11' '11 -2' '11-2 14' '11,14' '11 2147483648' '11 4294967310'; do
    refuses castle "1 2\n$sums\n"
done

# The limit on each side. Every cell is there, so that nothing else could be refused.
cells() { awk -v count="$1" -v cell="$2" 'BEGIN { while (count-- > 0) printf "%s ", cell }'; }
for sides in '1 %d' '%d 1'; do
    # shellcheck disable=SC2059
    most=$(printf "$sides" 10000) too_many=$(printf "$sides" 10001)
    answers tests/battleship-c "$most $(cells 10000 '#')" 'There are 1 ships.\n'
    answers tests/castle-c "$most $(cells 10000 15)" '10000\n1\n'
    refuses battleship "$too_many $(cells 10001 '#')"
    refuses castle "$too_many $(cells 10001 15)"
done

# The method comes first in a submission, so it must use no name from the reader below it.
printf '#include "battleship.h"\nchar row[PADDED_ROW(1)];\n' >"$scratch/alone.c"
# shellcheck disable=SC2086 # a compiler may be several words
check 'battleship.h stands alone' ${CC:-cc} -I src -c "$scratch/alone.c" -o "$scratch/alone.o"

mkdir "$scratch/crlf"
for source in src/*.[ch] src/tools/bundle.awk; do
    awk '{ printf "%s\r\n", $0 }' "$source" >"$scratch/crlf/${source##*/}"
done

for problem in battleship castle; do
    for size in '' '3' '0 1' '1 0' '-1 1' '4294967297 1' '10000 10000' \
        '\357\273\2771 1' 'Input\n1 1'; do
        refuses $problem "$size\n"
    done
    check "$problem, failed write" gives 1 /dev/null /dev/null \
        without_stdout "$build/tests/$problem-c" <"samples/$problem/01-statement.in"
    # Unless the output is fully buffered, the write fails before the final fflush.
    for mode in _IONBF _IOLBF; do
        printf '#define main solve\n#include "%s.c"\n#undef main
int main(void) { setvbuf(stdout, NULL, %s, BUFSIZ); return solve(); }\n' $problem $mode >"$scratch/mode.c"
        ${CC:-cc} -I "$build/submit" "$scratch/mode.c" -o "$scratch/mode"
        check "$problem, failed write, $mode" gives 1 /dev/null /dev/null \
            without_stdout "$scratch/mode" <"samples/$problem/01-statement.in"
    done

    submission=$build/submit/$problem.c
    check "src/submit/$problem.c is stale: run \"make submissions\"" \
        cmp "$submission" "src/submit/$problem.c"
    sed '/\*\//q' "src/$problem.h" >"$scratch/head"
    check "$problem starts with its explanation" \
        gives 0 "$scratch/head" /dev/null sed -e 1,2d -e '/\*\//q' "$submission"
    check "$problem has an idea, a reason and a cost" \
        [ "$(grep -c -E '^ \* (Idea|Why|Cost): ' "$scratch/head")" -eq 3 ]
    check "$problem from CRLF sources" gives 0 "$submission" /dev/null \
        awk -v folder="$scratch/crlf" -f src/tools/bundle.awk "$scratch/crlf/$problem.c"
done
finish
