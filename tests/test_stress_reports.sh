#!/bin/sh
# What a stress report shows of a solution's output, and which hints it gives.
# shellcheck disable=SC2016 # the solutions are shell commands of their own
. tests/stress.sh

right=$build/tests/textbook

# shows OUTPUT LINE: the report holds that line for that output. Both are printf formats.
# shellcheck disable=SC2059
shows() {
    verdict 1 '^Wrong answer' battleship "printf '$1'" LC_ALL=C
    check "$1 is shown as $2" grep -q -x -F "$(printf "$2")" "$scratch/out"
}
please='\350\257\267'
shows "$please\t\303\251 \360\237\232\242" "$please\t\303\251 \360\237\232\242"
shows '\357\273\2772\000\r\n' '\\xEF\\xBB\\xBF2\\x00\\r'
shows '\033[1m\177\302\233' '\\x1B[1m\\x7F\\xC2\\x9B'
shows '\307\353 \355\240\200 \300\257 \350\257' '\\xC7\\xEB \\xED\\xA0\\x80 \\xC0\\xAF \\xE8\\xAF'
shows '1\302\240\342\200\213\342\200\256' '1\\xC2\\xA0\\xE2\\x80\\x8B\\xE2\\x80\\xAE'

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

# Hints. Those that depend on the case's size are in test_stress_trials.c.
verdict 1 'leftover freopen' castle true
verdict 1 'end with return 0' castle "$right castle; exit 3"
verdict 1 '^Non-zero exit status 3' castle 'echo 7; exit 3'
but_not 'return 0'
verdict 1 'array sizes and recursion depth' castle "exec $build/tests/wrong castle small-array"
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
with_small_stack() (ulimit -s 8192 && stress "$@")
check 'a crash on a tiny grid' says 1 '^Crash' with_small_stack castle 'kill -SEGV $$'
but_not 'may pass on a judge'
finish
