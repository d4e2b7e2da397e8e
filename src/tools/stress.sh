#!/bin/sh
# Runs $SOLUTION against our solver on growing inputs, and stops at the first that it gets wrong.
set -u
build=${1:-build}
problem=${PROBLEM-} solution=${SOLUTION-} seed=${SEED:-1} limit=${TIMEOUT:-5}

usage() {
    echo "stress: $1"
    echo 'Usage: make stress PROBLEM=battleship|castle SOLUTION=./mine [SEED=1] [TIMEOUT=5]'
    echo 'SOLUTION is a compiled program, or a command such as "python3 mine.py".'
    exit 2
} >&2

case $problem in
battleship) shapes='legal near near near' side=1000 extremes='one-ship no-ships checkerboard' ;;
castle) shapes='random random half half' side=50 extremes='hall all-walls corridor' ;;
*) usage 'PROBLEM must be battleship or castle' ;;
esac
case $solution in *[![:space:]]*) ;; *) usage 'SOLUTION is not set' ;; esac
case $seed in *[!0-9]* | ????????????????*) usage 'SEED must be a number of up to 15 digits' ;; esac
[ "$limit" -gt 0 ] 2>/dev/null || usage 'TIMEOUT must be a whole number of seconds, from 1'
command -v timeout >/dev/null || usage 'the timeout command is missing; run "make deps"'

# A file is run by its path, which may hold spaces; anything else is a shell command.
command=$solution
if [ -f "$solution" ]; then
    case $solution in */*) command="\"\$SOLUTION\"" ;; *) command="./\"\$SOLUTION\"" ;; esac
fi

mkdir -p "$build/stress" || exit
files=$build/stress/$problem
count=0

# A judge ignores blanks at the end of a line, and $(...) drops the final newlines.
trimmed() { LC_ALL=C tr '\000' '?' <"$1" | LC_ALL=C sed 's/[[:space:]]*$//'; }

excerpt() {
    printf '\n%s\n' "$1"
    if [ -s "$2" ]; then head -n 15 "$2" | awk '{ print substr($0, 1, 200) }'; else echo '(nothing)'; fi
}

report() {
    echo "$1 on case $count ($shape, ${rows}x$cols), saved as $files.in"
    if [ "$rows" -le 12 ] && [ "$cols" -le 12 ]; then
        excerpt 'Input:' "$files.in"
        printf '\nPicture:\n'
        "$build/$problem" --show "$files.in"
    fi
    excerpt 'Expected:' "$files.expected"
    excerpt 'Yours:' "$files.out"
    if [ -s "$files.err" ]; then excerpt 'Your standard error:' "$files.err"; fi
    exit 1
}

# try SHAPE ROWS COLUMNS
try() {
    shape=$1 rows=$2 cols=$3 count=$((count + 1))
    "$build/generate" "$problem" "$shape" "$rows" "$cols" "$seed$((1000 + count))" >"$files.in" &&
        "$build/$problem" "$files.in" >"$files.expected" || exit 2
    # The file size limit keeps a loop that prints for ever from filling the disk. The exit
    # keeps the subshell alive, so that its "Segmentation fault" lands in the error file.
    (
        ulimit -f 262144
        timeout -k 1 "$limit" sh -c "$command"
        exit
    ) <"$files.in" >"$files.out" 2>"$files.err"
    status=$?
    case $count:$status in
    1:126 | 1:127) usage "cannot run SOLUTION: $(cat "$files.err")" ;;
    *:124) report "Time-out after $limit s" ;;
    *:0) ;;
    *) report "Crash (exit status $status)" ;;
    esac
    cmp -s "$files.expected" "$files.out" ||
        [ "$(trimmed "$files.out")" = "$(cat "$files.expected")" ] || report 'Wrong answer'
}

# try_size ROWS COLUMNS: each random shape, at this size and turned on its side.
try_size() {
    for each in $shapes; do
        try "$each" "$1" "$2"
        [ "$1" -eq "$2" ] || try "$each" "$2" "$1"
    done
}

for long in 1 2 3 4 5 6 7 8; do
    short=0
    while [ $((short += 1)) -le "$long" ]; do try_size "$short" "$long"; done
done
try_size 9 12
try_size 11 12
try_size 20 31
try_size 49 50
if [ "$side" -gt 50 ]; then try_size 70 130; fi
try_size 1 "$side"
for each in "${shapes%% *}" "${shapes##* }" $extremes; do try "$each" "$side" "$side"; done

rm -f "$files".*
echo "Passed: $count cases, up to ${side}x$side, with SEED=$seed."
