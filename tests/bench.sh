#!/bin/sh
# Whole-process time and peak memory, beside the floor and the textbook solution.
set -eu
build=$1
bench=$build/bench
export BENCH_INPUT="$bench/input" LC_ALL=C

if ! { command -v hyperfine && env time -f %M true; } >/dev/null 2>&1; then
    echo 'The benchmark needs hyperfine and GNU time (Debian: hyperfine, time).' >&2
    exit 1
fi

median() { sort -g | awk '{ sorted[NR] = $1 } END { print sorted[int((NR + 1) / 2)] }'; }

# measure LABEL PAIRS COMMAND: runs alternate with the floor's, so that drift slows both alike.
measure() {
    label=$1 pairs=$2 command=$3
    # shellcheck disable=SC2086 # the command has an argument
    env time -f %M -o "$bench/kib" $command >"$bench/$label.out"
    set --
    while [ $# -lt $((2 * pairs)) ]; do set -- "$@" "$command" "$bench/floor"; done
    hyperfine -N --style none --warmup 1 --runs 1 --export-csv "$bench/runs.csv" "$@"
    awk -F, 'NR > 1 { print $2 }' "$bench/runs.csv" | paste - - >"$bench/pairs"
    printf '  %-10s %9.2f ms %8.2f x floor %7.1f MiB\n' "$label" \
        "$(awk '{ print $1 * 1000 }' "$bench/pairs" | median)" \
        "$(awk '{ print $1 / $2 }' "$bench/pairs" | median)" \
        "$(awk '{ print $1 / 1024 }' "$bench/kib")"
}

while read -r problem shape rows cols pairs line_end; do
    echo "$problem $shape ${rows}x$cols $line_end"
    "$build/generate" "$problem" "$shape" "$rows" "$cols" |
        awk -v end="$line_end" '{ print $0 (end == "CRLF" ? "\r" : "") }' >"$BENCH_INPUT"
    measure floor "$pairs" "$bench/floor"
    measure local "$pairs" "$bench/$problem"
    measure submission "$pairs" "$bench/$problem-submission"
    measure textbook $((pairs / 10)) "$bench/textbook $problem"
    diff "$bench/textbook.out" "$bench/local.out"
    diff "$bench/textbook.out" "$bench/submission.out"
done <<END
battleship legal        1000  1000  200
battleship legal        10000 10000 19
castle     half         50    50    200
castle     half         2000  2000  19
battleship checkerboard 1000  1000  50
battleship one-ship     1000  1000  50
battleship legal        10000 1     50
battleship legal        1     10000 50
battleship legal        1000  1000  50 CRLF
castle     hall         2000  2000  11
castle     all-walls    2000  2000  11
castle     corridor     2000  2000  11
END
rm "$BENCH_INPUT"
echo 'All answers agree.'
