#!/bin/sh
# The local programs' exact words for bad input, bad usage and failed reads and writes.
. tests/check.sh

# refuses PROGRAM INPUT MESSAGE: INPUT is a printf format.
refuses() {
    # shellcheck disable=SC2059
    printf -- "$2" >"$scratch/in"
    printf '%s: <stdin>:%s\n' "$1" "$3" >"$scratch/message"
    check "$1 refuses $2" gives 1 /dev/null "$scratch/message" "$build/$1" <"$scratch/in"
}

ascii='save the file as plain ASCII'
for problem in battleship castle; do
    refuses $problem '' '1:1: expected a row count, found the end of the input'
    refuses $problem '1 10001\n' '1:3: expected a column count from 1 to 10000, found 10001'
    refuses $problem '\377\3761\000 \0001\000' "1:4: expected a row count, found byte 0x00; $ascii"
    refuses $problem '10000 10000\n' '2:1: expected 10000 rows, found 0'
done

refuses battleship '2 2\n#.\n.x\n' "3:2: expected '#' or '.', found 'x'"
refuses battleship '2 2\r#.\r.\343\200\202\r' "3:2: expected '#' or '.', found byte 0xE3; $ascii"
refuses battleship '1 2\n.\000#\n' "2:2: expected '#' or '.', found byte 0x00; $ascii"
refuses battleship '3 2\n##\n#.\n\032' '4:1: expected 3 rows, found 2'
refuses battleship '2 3\n#..\n#.\n' '3:3: expected 3 cells in row 2, found 2'
refuses battleship '2 1\n#\n. # #\n' '3:3: expected 1 cell in row 2, found 3'
refuses battleship '1 2\n#. x\n' "2:4: expected the end of the line, found 'x'"
refuses battleship '1 1\n#\n0 0\n' "3:1: expected the end of the input after the last row, found '0'"
refuses battleship '1 1\n#\032#' "2:3: expected the end of the input after the last row, found '#'"
swapped='the header looks swapped: rows come first'
refuses battleship '4 2\n#..#\n#..#\n' "2:3: expected 2 cells in row 1, found 4; $swapped"
refuses battleship '2 3\n#.\n#.\n#.\n' "2:3: expected 3 cells in row 1, found 2; $swapped"
one_line='expected no cells or all 4 on the line of the size 2 2'
refuses battleship '2 2 #.\n.#\n' "1:7: $one_line, found 2"
refuses battleship '2 2 #. .# #\n' "1:11: $one_line, found 5"
title="(line 1 was read as a title; if it is the size, $ascii)"
refuses battleship '\357\274\221 1\n#\n' "2:1: expected a row count, found '#' $title"

refuses castle '\357\274\221 3\n2 2 6\n' "2:6: $one_line, found 1 $title"
refuses castle '1 2\n11 -2\n' "2:4: expected a wall sum, found '-'"
refuses castle '1 2\n11 1.4\n' "2:5: expected the end of the line, found '.'"
refuses castle '1 2\n27 14\n' '2:1: expected a wall sum from 0 to 15, found 27'
refuses castle '3 2\n3 2 6\n9 8 12\n' "2:5: expected 2 cells in row 1, found 3; $swapped"
refuses castle '2 4\n11 10 14 15\n11 10 15\n' '3:9: expected 4 cells in row 2, found 3'
refuses castle '1 1\n15\n15\n' "3:1: expected the end of the input after the last row, found '1'"
refuses castle '1 3\n11  15 14\n' \
    '2:5: expected no west wall at row 1, column 2, found 15: row 1, column 1 is 11 and has no wall there'
refuses castle '1 2 15 14' \
    '1:8: expected a west wall at row 1, column 2, found 14: row 1, column 1 is 15 and has a wall there'
refuses castle '2 1\n7\n15\n' \
    '3:1: expected no north wall at row 2, column 1, found 15: row 1, column 1 is 7 and has no wall there'
refuses castle '2 2\n15 15\n15 13\n' \
    '3:4: expected a north wall at row 2, column 2, found 13: row 1, column 2 is 15 and has a wall there'

printf '2 2\n4 1\n4 1\n' >"$scratch/in"
check 'gaps in the outer wall are no error' says 0 '^2$' "$build/castle" "$scratch/in"

for problem in battleship castle; do
    program=$build/$problem
    sample=samples/$problem/01-statement
    check "$problem FILE" gives 0 "$sample.out" /dev/null "$program" "$sample.in"
    check "$problem -" gives 0 "$sample.out" /dev/null "$program" - <"$sample.in"
    check "$problem --help" says 0 "^Usage: $problem " "$program" --help
    check "$problem -h" says 0 "^Usage: $problem " "$program" -h
    check "$problem --fast" says 2 "^$problem: unknown option '--fast'" "$program" --fast
    check "$problem a b" says 2 "^$problem: expected one FILE, also found 'b'" "$program" a b
    check "$problem, no file" says 1 "^$problem: -none: cannot open: ." "$program" -- -none
    check "$problem, empty file" says 1 "^$problem: /dev/null:1:1: expected" "$program" /dev/null
    check "$problem, a folder" says 1 "^$problem: src:1:1: cannot read: ." "$program" src
    check "$problem, failed write" \
        says 1 "^$problem: cannot write: ." without_stdout "$program" <"$sample.in"
done

# Only Linux enforces the limit, and a sanitizer's build cannot start under it.
# shellcheck disable=SC3045 # in POSIX since 2024
in_50_mib() (ulimit -v 51200 && exec "$@")
if [ "$(uname)" = Linux ] && (in_50_mib "$build/castle" -h; exit) >/dev/null 2>&1; then
    echo 10000 10000 >"$scratch/in"
    check 'castle, no memory' says 1 ': out of memory for' in_50_mib "$build/castle" "$scratch/in"
    check 'battleship --show, no memory' \
        says 1 ': out of memory for' in_50_mib "$build/battleship" --show "$scratch/in"
    check 'the submission, no memory' \
        says 1 '^Cannot take' in_50_mib "$build/tests/castle-c" <"$scratch/in"
fi
finish
