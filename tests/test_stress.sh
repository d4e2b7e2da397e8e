#!/bin/sh
# The stress run catches each wrong solution and passes the right ones.
. tests/check.sh

# The usual 8 MiB, so that deep recursion overflows whatever the caller's limit is.
# shellcheck disable=SC3045 # in POSIX since 2024
ulimit -s 8192 2>/dev/null

# A build folder of its own, so that a failing case which the user has saved stays as it is.
cp "$build/battleship" "$build/castle" "$build/generate" "$scratch"
right=$build/tests/textbook
wrong=$build/tests/wrong

# stress PROBLEM SOLUTION [SEED [TIMEOUT]]
stress() { PROBLEM=$1 SOLUTION=$2 SEED=${3-} TIMEOUT=${4:-60} sh src/tools/stress.sh "$scratch"; }

# verdict STATUS PATTERN PROBLEM SOLUTION...
verdict() {
    verdict_status=$1 verdict_pattern=$2
    shift 2
    check "stress $*" says "$verdict_status" "$verdict_pattern" stress "$@"
}

verdict 0 '^Passed: 309 cases, up to 1000x1000' battleship "$right battleship"
verdict 0 '^Passed: 301 cases, up to 50x50' castle "$right castle | awk '{ print \$0 \" \\r\" }'; echo"

verdict 1 '^Wrong answer.*, [23]x[23])' battleship "$wrong battleship swapped"
verdict 1 '^Wrong answer.*, [1-3]x[1-3])' battleship "$wrong battleship corners"
verdict 1 '^X marks' battleship "$wrong battleship holes"
verdict 1 '^There are 1 ship\.$' battleship "$right battleship | sed 's/ 1 ships/ 1 ship/'"
verdict 1 '^Crash.*(one-ship, 1000x1000)' battleship "$wrong battleship recursion"
verdict 1 '^Wrong answer.*, [12]x[12])' castle "$wrong castle swapped"
verdict 1 '^Wrong answer.*, [12]x[12])' castle "$wrong castle bits"
verdict 1 '^Wrong answer on case 1 ' castle "$right castle | tr '\\n' ' '"
verdict 1 '^(nothing)$' castle true
verdict 1 '^Crash (exit status 3) on case 1 ' castle "$right castle; exit 3"
verdict 1 '^Time-out after 1 s on case 1 ' castle 'sleep 60' 1 1

printf '#!/bin/sh\necho 7\n' >"$scratch/my solution"
verdict 2 '^Usage: ' castle "$scratch/my solution"
chmod +x "$scratch/my solution"
verdict 1 '^7$' castle "$scratch/my solution"
verdict 2 '^Usage: ' castle ./missing
verdict 2 '^Usage: ' castle ''
verdict 2 '^Usage: ' chess true
verdict 2 '^Usage: ' castle true x
verdict 2 '^Usage: ' castle true 1 0

corners() { stress battleship "$wrong battleship corners" "$1"; }
differs() { [ "$(corners 2)" != "$(cat "$scratch/first")" ]; }
corners 1 >"$scratch/first"
check 'the saved input is the failing one' gives 0 "$scratch/stress/battleship.out" /dev/null \
    "$wrong" battleship corners <"$scratch/stress/battleship.in"
check 'a run repeats' gives 1 "$scratch/first" /dev/null corners 1
check 'SEED changes the run' differs

check 'the generator lists its shapes' says 2 'castle  *corridor' "$build/generate"
check 'the generator checks the size' says 2 '^Usage: ' "$build/generate" castle hall 0 5
finish
