#!/bin/sh
# The stress run gives each kind of solution, right or wrong, a judge's verdict.
# shellcheck disable=SC2016 # the solutions are shell commands of their own
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
. tests/check.sh

unset SEED MEMORY
right=$build/tests/textbook
wrong="exec $build/tests/wrong"
saved=$scratch/stress

# stress PROBLEM SOLUTION [SETTING=VALUE...]
stress() {
    problem=$1 solution=$2
    shift 2
    env PROBLEM="$problem" SOLUTION="$solution" TIMEOUT=60 "$@" "$build/tools/stress" "$saved"
}

# verdict STATUS PATTERN PROBLEM SOLUTION...; `also` and `but_not` look at the same report.
verdict() {
    verdict_status=$1 verdict_pattern=$2
    shift 2
    check "stress $*" says "$verdict_status" "$verdict_pattern" stress "$@"
}
also() { check "the report has $1" grep -q -e "$1" "$scratch/out"; }
but_not() { check "the report lacks $1" [ "$(grep -c -E -e "$1" "$scratch/out")" -eq 0 ]; }

# A right solution, which overflows the usual stack.
ulimit -S -s 8192
verdict 0 '^Passed: 1083 cases, up to 1000x1000.*slowest [0-9.]*[1-9][0-9.]* s, peak memory [1-9][0-9]' \
    battleship tests/recursive.c
check 'a passing run saves nothing' rmdir "$saved"

# Wrong answers
verdict 1 '^Wrong answer.*(tiny, 2x3)' battleship "$wrong battleship s-shape"
verdict 1 '^Wrong answer.*(tiny, 2x3)' battleship "$wrong battleship swapped"
verdict 1 '^Wrong answer.*(tiny, 2x2)' battleship "$wrong battleship corners"
verdict 1 '^Wrong answer.*(tiny, 3x3)' battleship "$wrong battleship holes"
also '^X marks'
check 'the report sets the right answer before yours' [ "$(sed -n '/^Expected:$/,$p' "$scratch/out")" = \
    "$(printf 'Expected:\nBad placement.\n\nYours:\nThere are 1 ships.')" ]
but_not 'freopen|array|layout'
check 'the saved input is the failing one' \
    [ "$(cat "$saved/battleship.in")" = "$(printf '3 3\n###\n#.#\n###')" ]
verdict 1 '^There are 1 ship\.$' battleship "$right battleship | sed 's/ 1 ships/ 1 ship/'"
verdict 1 '^Wrong answer.*(tiny, 1x3)' castle "$wrong castle swapped"
verdict 1 '^Wrong answer.*(tiny, 1x3)' castle "$wrong castle bits"
also '^The largest is room'
verdict 1 '^Wrong answer on case 1 ' castle "$right castle | tr '\\n' ' '"
verdict 1 '^Wrong answer on case 1 ' castle "$right castle; echo 0"
# Cases 1 and 2 have this answer, so these two ways to write it are taken.
verdict 1 '^Wrong answer on case 3 ' castle 'printf "2 \t\r\n1 \r\n\n"'
verdict 1 '^Wrong answer on case 3 ' castle 'printf "2\n1"'
verdict 1 '^\\xEF\\xBB\\xBF2\\x00\\r$' castle 'printf "\357\273\2772\000\r\n1\n"'
verdict 1 'leftover freopen' castle true

# Layouts
verdict 1 'layout is the cause: CRLF' castle "$wrong castle skips-one-byte"
check 'the saved input has CRLF' grep -q "$(printf '\r')" "$saved/castle.in"
verdict 1 'layout is the cause: a trailing blank' castle "$wrong castle splits-at-spaces"
verdict 1 'layout is the cause: no final newline' castle "$wrong castle chops-lines"
verdict 1 '^Wrong answer on case 3 ' castle 'read -r rows; [ "$rows" -gt 0 ] && printf "2\n1\n"'
verdict 1 '^Wrong answer on case 1 ' castle 'read -r rows; [ "$rows" -gt 0 ] && echo 7'
also 'With the size on one line it fails too: Non-zero exit'
verdict 1 '^Non-zero exit status 9' castle 'read -r rows; [ "$rows" -gt 0 ] && echo 2 && exit 9'

# Exits, crashes and limits
verdict 1 '^Non-zero exit status 3 on case 1 ' castle "$right castle; exit 3"
verdict 1 '^Crash (SIGSEGV' castle 'kill -SEGV $$'
verdict 1 '^Crash (SIGABRT.*49x50' castle "$wrong castle small-array"
also 'array sizes and recursion depth'
verdict 1 '^500$' castle 'awk "BEGIN { while (++i <= 500) print i }" >&2; exit 1'
but_not '^400$'
verdict 1 '^Time-out after 0.2 s on case 1 ' battleship 'trap "" TERM; sleep 60' TIMEOUT=0.2
verdict 1 '^Too much output on case 1 ' battleship 'while :; do echo endless output; done'
verdict 1 '^Too much output on case 1 ' battleship 'while :; do echo endless output; done >&2'
verdict 1 '^Too much memory (1[4-9].* limit of 128)' battleship "$wrong battleship 140-mib"
verdict 1 '^Wrong answer on case 1 ' battleship "($wrong battleship 140-mib); echo 7" MEMORY=400
if [ -d /proc/self ]; then
    verdict 1 '^Too much memory' battleship "$wrong battleship hoards" MEMORY=60
fi
verdict 1 '^61440$' battleship 'ulimit -s' MEMORY=60
with_small_stack() (ulimit -H -s 8192 && stress "$@")
check 'a stack that the system keeps small' says 1 '^Crash' with_small_stack castle 'kill -SEGV $$'
also 'a stack of only 8 MiB, not 128'

# Nothing is left running
is_running() { kill -0 "$(cat "$scratch/pid")" 2>/dev/null; }
# The second look gives the system time to reap it.
is_gone() { [ -s "$scratch/pid" ] && { ! is_running || { sleep 1 && ! is_running; }; }; }
stubborn="trap '' TERM INT; sleep 60 & echo \$! >$scratch/pid"
verdict 1 '^Wrong answer' battleship "$stubborn"
check 'a background process is stopped' is_gone
if command -v setsid >/dev/null; then
    rm "$scratch/pid"
    verdict 1 '^Wrong answer' battleship "setsid sh -c 'echo \$\$ >$scratch/pid; exec sleep 60' &
        until [ -s $scratch/pid ]; do :; done"
    check 'so is one that left the process group' is_gone
fi

# Files
printf '#!/bin/sh\necho 7\n' >"$scratch/my solution"
verdict 2 '^Usage: ' castle "$scratch/my solution"
chmod +x "$scratch/my solution"
verdict 1 '^7$' castle "$scratch/my solution"
printf '#include <stdio.h>\nint main() { int unused; printf("%%d\\n", ONLINE_JUDGE); return 139; }\n' \
    >"$scratch/warns.cc"
verdict 1 '^Non-zero exit status 139' castle "$scratch/warns.cc"
also 'warning: unused'
also '^1$'
echo 'not C++' >"$scratch/my broken.cpp"
verdict 1 '^Compile error' castle "$scratch/my broken.cpp"
also 'broken.cpp:1:.*error'
# The tests need no Python, so a script stands in for it.
printf '#!/bin/sh\necho "python3 ran ${1##*/}"\n' >"$scratch/python3"
chmod +x "$scratch/python3"
: >"$scratch/mine.py"
verdict 1 '^python3 ran mine.py$' castle "$scratch/mine.py" PATH="$scratch:$PATH"

for bad in SOLUTION= SOLUTION=./missing SOLUTION=src PROBLEM=chess SEED=x SEED=-1 TIMEOUT=0 \
    TIMEOUT=1s TIMEOUT=nan MEMORY=0 MEMORY=lots; do
    verdict 2 '^Usage: ' castle true "$bad"
done

# Right castle solutions, which read the size in one layout or in both. They run at once.
cp "$saved/castle.in" "$scratch/earlier"
stress castle "$wrong castle size-on-one-line" >"$scratch/one" 2>&1 &
one=$!
stress castle "$wrong castle size-on-two-lines" >"$scratch/two" 2>&1 &
two=$!
verdict 0 '^Passed: 622 cases, up to 50x50, with SEED=2.* MiB\.$' castle "exec $right castle" SEED=2
check 'one line passes' wait "$one"
check 'two lines pass' wait "$two"
check 'one line fits AcWing' grep -q 'fits AcWing, not POJ or OpenJudge' "$scratch/one"
check 'two lines fit the others' grep -q 'fits POJ and OpenJudge, not AcWing' "$scratch/two"
check 'a passing run keeps the saved input' cmp "$scratch/earlier" "$saved/castle.in"
check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/battleship.in $saved/castle.in" ]

check 'the generator lists its shapes' says 2 'castle  *corridor' "$build/generate"
check 'the generator checks the size' says 2 '^Usage: ' "$build/generate" castle hall 0 5
finish
