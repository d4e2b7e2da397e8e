#!/bin/sh
# The generator's command line, what its shapes promise, and the README's class data.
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

draws() { check "$1 is drawn" [ "$("$build/generate" battleship "$1" 3 4 | xargs)" = "3 4 $2" ]; }
draws checkerboard '#.#. .#.# #.#.'
draws squares '##.# ##.# ....'
draws one-ship '#### #### ####'
draws no-ships '.... .... ....'
for seed in 1 2 3 4; do
    "$build/generate" battleship near 20 31 $seed >"$scratch/in"
    check "near is illegal with seed $seed" says 0 '^Bad placement' "$build/battleship" "$scratch/in"
done

# The README's own lines, less the one that runs make.
mkdir "$scratch/data"
ln -s "$(cd "$build" && pwd)" "$scratch/build"
sed -n '/mkdir -p data/,/^```/p' README.md | sed '1d; $d' | (cd "$scratch" && sh)
catches_a_swap() {
    for input in "$scratch"/data/*.in; do
        "$build/tests/wrong" castle swapped <"$input" >"$scratch/out" || return
        cmp -s "$scratch/out" "${input%.in}.out" || return 0
    done
    false
}
check 'the class data catches swapped rows and columns' catches_a_swap
check 'it has a hall, too deep for a default recursion limit' grep -q -x 2499 "$scratch"/data/*.out
check 'it has as many rooms as fit, too many for a short array' grep -q -x 2500 "$scratch"/data/*.out
check 'it has a castle that is small enough to read' grep -q -x '[1-5] [1-5]' "$scratch/data/1.in"
finish
