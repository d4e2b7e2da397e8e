# shellcheck shell=sh
# What the test scripts share. Each runs from the project's root, with the build folder as $1.
set -u

# What the caller exported, or gave to make, is not meant for the commands here. The compilers and
# their flags are. The locale would translate the messages that the tests look for.
unset CDPATH GREP_OPTIONS TAR_OPTIONS GZIP MAKEFLAGS MFLAGS DESTDIR SEED MEMORY ONLINE_JUDGE
export LC_ALL=C

build=${1:-build}
scratch=$build/tests/$(basename "$0" .sh).tmp
rm -rf "$scratch"
mkdir -p "$scratch"
passed=0
failed=0

# check NAME COMMAND...: counts one test, which passes if the command succeeds.
check() {
    check_name=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %.200s\n' "$check_name"
    fi
}

# gives STATUS STDOUT_FILE STDERR_FILE COMMAND...: does the command give exactly these?
gives() {
    wanted_status=$1 wanted_out=$2 wanted_err=$3
    shift 3
    "$@" >"$scratch/out" 2>"$scratch/err"
    status=$?
    diff "$wanted_err" "$scratch/err" && diff "$wanted_out" "$scratch/out" &&
        [ "$status" -eq "$wanted_status" ]
}

# says STATUS PATTERN COMMAND...: does the command exit so, and print a line that matches?
says() {
    wanted_status=$1 pattern=$2
    shift 2
    "$@" >"$scratch/out" 2>&1
    status=$?
    if [ "$status" -ne "$wanted_status" ] || ! grep -q -e "$pattern" "$scratch/out"; then
        echo "exit status $status, after:"
        cat "$scratch/out"
        return 1
    fi
}

# answers PROGRAM INPUT ANSWER: both texts are printf formats.
# shellcheck disable=SC2059
answers() {
    printf -- "$2" >"$scratch/in"
    printf "$3" >"$scratch/answer"
    check "$1 answers $2" gives 0 "$scratch/answer" /dev/null "$build/$1" <"$scratch/in"
}

without_stdout() { "$@" >&-; }

finish() {
    echo "$(basename "$0" .sh): $passed passed, $failed failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
