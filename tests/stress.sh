# shellcheck shell=sh
# What the tests of the stress run share.
. tests/check.sh

unset CFLAGS CXXFLAGS # they would reach the solutions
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
# apart PATTERN: the report has such a line, right after a blank one.
apart() { check "a blank line precedes $1" [ "$(sed -n "/$1/{g;s/^\$/blank/p;q;};h" "$scratch/out")" = blank ]; }
but_not() { check "the report lacks $1" [ "$(grep -c -E -e "$1" "$scratch/out")" -eq 0 ]; }

# wrapped COMPILER LINE: writes a compiler that first runs that line of shell, and prints its path.
wrapped() {
    wrapper=$scratch/compiler-$(printf '%s' "$*" | cksum | cut -d ' ' -f 1)
    printf '#!/bin/sh\n%s\nexec %s "$@"\n' "$2" "$1" >"$wrapper"
    chmod +x "$wrapper"
    echo "$wrapper"
}

# without PATTERN COMPILER: a compiler that refuses those flags.
without() { wrapped "$2" "case \"\$*\" in *$1*) exit 1 ;; esac"; }

# What a sanitizer does differs from machine to machine, so no checked build is made unless a test
# names a compiler for it. Only sanitizers.sh names the real ones.
cc=${CC:-cc} cxx=${CXX:-c++}
CC=$(without sanitize= "$cc") CXX=$(without sanitize= "$cxx")
export CC CXX
