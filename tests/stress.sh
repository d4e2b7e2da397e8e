# shellcheck shell=sh
# What the tests of the stress run share.
. tests/check.sh

unset SEED MEMORY CFLAGS CXXFLAGS ONLINE_JUDGE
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

# can COMPILER FLAGS [FILE]: do the flags build a program that runs? If not, it says so.
echo 'int main(void) { return 0; }' | tee "$scratch/empty.c" >"$scratch/empty.cpp"
can() {
    # shellcheck disable=SC2086 # a compiler may be several words
    if $1 "$2" "$scratch/${3:-empty.c}" -o "$scratch/probe" 2>/dev/null &&
        ASAN_OPTIONS=detect_leaks=0 "$scratch/probe" 2>/dev/null; then
        return
    fi
    echo "Some tests are skipped: $1 cannot build and run ${3:-empty.c} with $2."
    false
}
