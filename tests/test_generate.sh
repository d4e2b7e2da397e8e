#!/bin/sh
# The generator's command line, what its shapes promise, and the manual's class data.
. tests/check.sh

check 'the generator lists its shapes' says 2 'castle  *corridor' "$build/generate"
check 'the generator checks the size' says 2 '^Usage: ' "$build/generate" castle hall 0 5
# A small grid's write fails at the final flush, and a large one's before it.
for side in 2 500; do
    check "a failed write of side $side" says 1 '^generate: cannot write: .' \
        without_stdout "$build/generate" castle hall $side $side
done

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

differ() { [ "$("$build/generate" "$@" 1)" != "$("$build/generate" "$@" 2)" ]; }
for shape in 'battleship legal' 'battleship near' 'castle random' 'castle half'; do
    # shellcheck disable=SC2086 # the problem and the shape are two arguments
    check "the seed changes $shape" differ $shape 20 20
done
check 'the seed is 1 by default' \
    [ "$("$build/generate" castle half 9 9)" = "$("$build/generate" castle half 9 9 1)" ]

generates() { check "$1 is generated" [ "$("$build/generate" battleship "$1" 3 4 | xargs)" = "3 4 $2" ]; }
generates checkerboard '#.#. .#.# #.#.'
generates squares '##.# ##.# ....'
generates one-ship '#### #### ####'
generates no-ships '.... .... ....'
for seed in 1 2 3 4; do
    "$build/generate" battleship near 20 31 $seed >"$scratch/in"
    check "near is illegal with seed $seed" says 0 '^Bad placement' "$build/battleship" "$scratch/in"
done

# The manual's own lines, with the programs already built.
ln -s "$(cd "$build" && pwd)" "$scratch/build"
cp -R samples "$scratch"
recipe() {
    sed -n "/ mkdir $1-data /,/^)/p" src/tools/README.md | sed 's/^make -s all build.generate && //' |
        (cd "$scratch" && sh)
}
# passes PROBLEM COMMAND...: is the command right on all of that problem's data?
passes() {
    data=$scratch/$1-data
    shift
    for input in "$data"/*.in; do
        "$@" <"$input" | cmp -s - "${input%.in}.out" || return
    done
}
# shellcheck disable=SC3045 # in POSIX since 2024; a crash must leave no core file
catches() (ulimit -c 0 && ! passes "$1" "$build/tests/wrong" "$@") 2>/dev/null
for problem in battleship castle; do
    check "the recipe for $problem" recipe $problem
    check 'its data passes a right solution' passes $problem "$build/tests/wrong" $problem nothing
    check 'it has the samples' cmp "samples/$problem/01-statement.out" "$scratch/$problem-data/01-statement.out"
    check 'a second run overwrites nothing' says 1 "$problem-data" recipe $problem
done
for mistake in holes last-column corners small-array swapped columns-to-row-count \
    rows-to-column-count; do
    check "the battleship data catches $mistake" catches battleship $mistake
done
for mistake in swapped small-array; do
    check "the castle data catches $mistake" catches castle $mistake
done
check 'it passes a solution for AcWing alone' passes castle "$build/tests/wrong" castle size-on-one-line
data=$scratch/castle-data
check 'every castle has two rooms' awk 'FNR == 1 && /^[01]$/ { exit 1 }' "$data"/*.out
check 'it has a hall, too deep for a default recursion limit' grep -q -x 2499 "$data"/*.out
check 'it has as many rooms as fit, too many for a short array' grep -q -x 2500 "$data"/*.out
check 'it has a castle that is small enough to read' grep -q -x '[1-5] [1-5]' "$data/11-small.in"
finish
