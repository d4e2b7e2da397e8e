#!/bin/sh
# The local programs' exact words for bad input, bad usage and failed reads and writes.
. tests/check.sh

# refuses PROGRAM INPUT MESSAGE [SIZE]: INPUT is a printf format, and SIZE is what was read as one.
refuses() {
    # shellcheck disable=SC2059
    printf -- "$2" >"$scratch/in"
    printf '%s: <stdin>:%s%s\n' "$1" "$3" "${4:+ (the size was read as $4)}" >"$scratch/message"
    check "$1 refuses $2" gives 1 /dev/null "$scratch/message" "$build/$1" <"$scratch/in"
}

# The size, and titles
ascii='save the file as plain ASCII'
typed="turn off any Chinese input method, or $ascii"
wide_2='\357\274\222'
for problem in battleship castle; do
    refuses $problem '' '1:1: expected a row count, found the end of the input'
    refuses $problem '1 10001\n' \
        '1:3: expected a column count from 1 to 10000, found 10001 (the row count was read as 1)'
    refuses $problem '\377\3761\000 \0001\000' "1:4: expected a row count, found byte 0x00; $ascii"
    refuses $problem '10000 10000\n' '2:1: expected 10000 rows, found 0' '10000 10000'
    refuses $problem 'Input\n?\n' "2:1: expected a row count, found '?' (line 1 was skipped as a title)"
done
answers castle 'Problem 1098\nSample 12\nSaved 2026-12-31\n1 1\n15\n' '1\n1\n'
answers castle 'Test 1 2\n1 2\n11 14\n' '1\n2\n'
answers battleship 'Test 1 2\n1 2\n#.\n' 'There are 1 ships.\n'
answers castle '\357\273\277\n1 2\n1 0\n' '1\n2\n'
# What cannot be seen starts no title and is no extra input. It does not join two numbers either.
for unseen in '\342\200\213' '\342\200\200' '\342\200\217' '\342\201\240' '\357\273\277' \
    '\342\200\252' '\342\200\253' '\342\200\254' '\342\200\255' '\342\200\256' '\342\200\257' \
    '\342\201\237' '\342\201\246' '\342\201\247' '\342\201\250' '\342\201\251' '\342\201\257'; do
    answers castle "${unseen}1 2$unseen\n${unseen}1${unseen}0$unseen\n$unseen" '1\n2\n'
    answers battleship "${unseen}2 2\n#$unseen.\n$unseen.#$unseen\n$unseen\n" 'There are 2 ships.\n'
done
for beside in '\342\200\220' '\342\200\251' '\342\200\260' '\342\201\236' '\342\201\260'; do
    refuses battleship "1 2\n\342\200\253#$beside\n" "2:3: expected '#' or '.', found byte 0xE2; $typed" '1 2'
done
open='expected a whole outer wall under a title, found a gap at'
delete='delete the title, and start with the size'
title='(line 1 was skipped as a title)'
for size in 'n=2 m=2' 'Input: 2 2' 'Size 2x2' 'two by two' "$wide_2 $wide_2" '\357\273\277n=2 m=2'; do
    refuses castle "$size\n1 2\n1 0\n" \
        "3:1: $open row 1, column 1; $delete (the size was read as 1 2) $title"
done
refuses castle 'Input\n2 2\n3 6\n9 4\n' \
    "4:3: $open row 2, column 2; $delete (the size was read as 2 2) $title"
refuses castle 'Input\n1 1 7\n' "2:5: $open row 1, column 1; $delete (the size was read as 1 1) $title"
refuses battleship 'Input: 2 2\n#.\n.#\n' "2:1: expected a row count, found '#' $title"
refuses battleship '1\n1 8\n#.......\n' "2:3: expected '#' or '.', found '8'" '1 1'
refuses battleship 'Input\n1 2\n#x\n' \
    "3:2: expected '#' or '.', found 'x' (the size was read as 1 2) (line 1 was skipped as a title)"

# Cells and rows
refuses battleship '2 2\n#.\n.x\n' "3:2: expected '#' or '.', found 'x'"
refuses battleship '2 2\r#.\r.\343\200\202\r' "3:2: expected '#' or '.', found byte 0xE3; $typed"
refuses battleship '1 2\n\357\274\203.\n' "2:1: expected '#' or '.', found byte 0xEF; $typed" '1 2'
refuses battleship '1 2\n.\000#\n' "2:2: expected '#' or '.', found byte 0x00; $ascii" '1 2'
refuses battleship '3 2\n##\n#.\n\032' '4:1: expected 3 rows, found 2'
refuses battleship '2 3\n#..\n#.\n' '3:3: expected 3 cells in row 2, found 2'
refuses battleship '2 1\n#\n. # #\n' '3:3: expected 1 cell in row 2, found 3'
swapped='the row may be mistyped, or the size swapped: rows come first'
refuses battleship '4 2\n#..#\n#..#\n' "2:3: expected 2 cells in row 1, found 4; $swapped" '4 2'
refuses battleship '2 3\n#.\n#.#\n' "2:3: expected 3 cells in row 1, found 2; $swapped" '2 3'
refuses castle '3 2\n3 2 6\n9 8 12\n' "2:5: expected 2 cells in row 1, found 3; $swapped" '3 2'
refuses castle '1 2\n11 -2\n' "2:4: expected a wall sum, found '-'" '1 2'
for sum in 16 27; do
    refuses castle "1 2\n$sum 14\n" "2:1: expected a wall sum from 0 to 15, found $sum" '1 2'
done
refuses castle '2 4\n11 10 14 15\n11 10 15\n' '3:9: expected 4 cells in row 2, found 3'

# Extra input
after='expected the end of the input after the last row'
output='\350\276\223\345\207\272'
refuses battleship '1 2\n#. x\n' "2:4: expected the end of the line, found 'x'" '1 2'
refuses castle '1 2\n11 1.4\n' "2:5: expected the end of the line, found '.'" '1 2'
refuses battleship '2 1\n#\n#\n0 0\n' "4:1: $after, found '0'"
refuses battleship '2 1\n#\n#\032#' "3:3: $after, found '#'"
refuses castle '2 1\n15\n15\n15\n' "4:1: $after, found '1'"
refuses castle "2 1\n15\n15\n$output\n" "4:1: $after, found byte 0xE8; remove the extra input"
refuses castle "2 1\n15\n15$output\n" \
    '3:3: expected the end of the line, found byte 0xE8; remove the extra input'
refuses castle "2 1\n15\n$output\n" \
    '3:1: expected another row, found byte 0xE8; a row is missing, or is not plain ASCII: turn off any Chinese input method'

# Walls
refuses castle '1 3\n11  15 14\n' \
    '2:5: expected no west wall at row 1, column 2, found 15: row 1, column 1 is 11 and has no wall there' '1 3'
refuses castle '1 2 15 14' \
    '1:8: expected a west wall at row 1, column 2, found 14: row 1, column 1 is 15 and has a wall there' '1 2'
refuses castle '2 1\n7\n15\n' \
    '3:1: expected no north wall at row 2, column 1, found 15: row 1, column 1 is 7 and has no wall there'
refuses castle '2 2\n15 15\n15 13\n' \
    '3:4: expected a north wall at row 2, column 2, found 13: row 1, column 2 is 15 and has a wall there'
answers castle '2 3\n4 1 0\n4 1 0\n' '2\n4\n'

# Everything on one line
total='expected no cells or all 4 on the line of the size'
refuses battleship '2 2 #.\n.#\n' "1:7: $total, found 2" '2 2'
refuses battleship '2 2 #. .# #\n' "1:11: $total, found 5" '2 2'
refuses battleship '2 2 #..\n' "1:8: $total, found 3" '2 2'
groups='expected groups that are all rows of 2 or all single cells, found one of'
advice='check the size, or put one row on each line'
refuses battleship '3 2 ### ...\n' "1:5: $groups 3; $advice" '3 2'
refuses battleship '3 2 ## .. # #' "1:11: $groups 1; $advice" '3 2'
refuses battleship '3 2 # # .. ##' "1:9: $groups 2; $advice" '3 2'
refuses battleship '3 2 ## ..##' "1:8: $groups 4; $advice" '3 2'
for cells in '### ...' '# # # . . .' '###...'; do
    answers battleship "2 3 $cells\n" 'There are 1 ships.\n'
done
gap='expected a whole outer wall on one line, found a gap at'
refuses castle '3 2 11 10 14 11 10 14\n' "1:8: $gap row 1, column 2; $advice" '3 2'
refuses castle '1 2 14 15' "1:5: $gap row 1, column 1; $advice" '1 2'
refuses castle '1 2 15 13' "1:8: $gap row 1, column 2; $advice" '1 2'
refuses castle '2 1 15 7' "1:8: $gap row 2, column 1; $advice" '2 1'
answers castle '2 3 11 10 14 11 10 14\n' '2\n3\n'
answers castle '2 2 0 0 0 0\n' '1\n4\n'

# Endless input. endless PROGRAM START REPEATED: both are awk strings.
endless() { awk "BEGIN { printf \"$2\"; for (;;) printf \"$3\" }" 2>/dev/null | "$build/$1"; }
for pair in 'battleship #' 'castle 15'; do
    problem=${pair% *} cell=${pair#* }
    for parts in ':y\n' ':yyyy' ':\n\n' ':0000' "2 2\n$cell:    " "1 1\n$cell\n:\032\r\n"; do
        check "$problem, endless $parts" \
            says 1 'more than 1 MiB without a cell' endless "$problem" "${parts%:*}" "${parts#*:}"
    done
    for size in '2 2\n' '2 2 '; do
        check "$problem, an endless row after $size" \
            says 1 'more than 10000, the limit' endless "$problem" "$size" "$cell "
    done
done
check 'an endless extra cell' says 1 'more than 1 MiB' endless castle '1 1\n15 ' 1111
answers battleship '1 2\n%1048572s#%1048576s#%1048576s' 'There are 1 ships.\n'
answers castle '1 2\n%1048572s11%1048576s14%1048576s' '1\n2\n'
refuses castle '1 1\n15%1048579s' '2:1048582: found more than 1 MiB without a cell, the limit' '1 1'

# Arguments, reads and writes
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
        says 1 '^Out of memory' in_50_mib "$build/tests/castle-c" <"$scratch/in"
fi
finish
