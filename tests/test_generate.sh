#!/bin/sh
# The generator's command line, and its promise of two rooms.
. tests/check.sh

check 'the generator lists its shapes' says 2 'castle  *corridor' "$build/generate"
check 'the generator checks the size' says 2 '^Usage: ' "$build/generate" castle hall 0 5

rooms() { "$build/generate" castle "$@" | "$build/castle" | sed 1q; }
for shape in random half hall all-walls corridor; do
    for size in '1 2' '2 1' '2 2' '3 4' '50 50'; do
        for seed in 1 2 3 4; do
            # shellcheck disable=SC2086 # the size is two arguments
            check "$shape $size $seed has two rooms" [ "$(rooms $shape $size $seed)" -ge 2 ]
        done
    done
    check "$shape has one room where only one fits" [ "$(rooms $shape 1 1)" -eq 1 ]
done
for shape in hall corridor; do
    "$build/generate" castle $shape 50 50 >"$scratch/in"
    check "$shape loses only one cell" says 0 '^2499$' "$build/castle" "$scratch/in"
done
finish
