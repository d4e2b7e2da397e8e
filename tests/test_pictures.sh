#!/bin/sh
# --show against the golden pictures in tests/pictures, named PROBLEM-CASE.
. tests/check.sh

for input in tests/pictures/*.in; do
    name=${input##*/}
    check "$input" gives 0 "${input%.in}.out" /dev/null "$build/${name%%-*}" --show "$input"
done

for problem in battleship castle; do
    sed '$d' "samples/$problem/01-statement.in" >"$scratch/in"
    "$build/$problem" "$scratch/in" 2>"$scratch/message"
    check "$problem draws nothing for bad input" \
        gives 1 /dev/null "$scratch/message" "$build/$problem" "$scratch/in" --show
done
finish
