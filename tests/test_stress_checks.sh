#!/bin/sh
# Which checks the stress run keeps, and what it makes of the checked build's ending. No real
# sanitizer runs here: sanitizers.sh tests what those find.
# shellcheck disable=SC2016 # the texts are for other shells
. tests/checked_build.sh

# This compiler takes every check's flag, and ignores it.
willing=$(wrapped "$cc" 'for word; do
    shift
    case $word in
    -no-pie | -f*sanitize*=* | -fstrict-flex* | -ftrivial* | -Wl,--wrap=main | */filler) ;;
    *) set -- "$@" "$word" ;;
    esac
done')

# Checks that do not build
solution right.c ''
verdict 0 '^Passed: 632 cases' castle "$scratch/right.c" CC="$(without -O0 "$cc")"
also '^All cases are unchecked: the compiler cannot'
solution differs.c 'if (CHECKED) puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/differs.c" CC="$(without -fsanitize= "$willing")"
also '^Only the checked build'
also '^The checks were fewer.* pointers, array indexes, missing returns, division by zero\.$'
for refused in --wrap=main "'.c '*--wrap=main"; do # by the linker, or only with this solution
    verdict 1 '^Only the checked build' castle "$scratch/differs.c" CC="$(without "$refused" "$willing")"
    also '^The checks were fewer.* none for an unset maximum\.$'
done

# Checks that do not start
for start in 'for (;;) {}' 'for (;;) if (write(2, "DEADLYSIGNAL", 12) < 0) abort()' 'abort()' \
    '_exit(99)' 'while (clock() < 1.1 * CLOCKS_PER_SEC) {}'; do
    verdict 1 '^Only the checked build' castle "$scratch/differs.c" \
        CC="$(with_broken_asan "$start" "$willing")"
    also '^The checks were fewer.* none for overruns through pointers\.$'
done

# keeps_all COMPILER: no check is named as missing.
solution wrong.c 'puts("7");'
keeps_all() {
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/wrong.c" CC="$1"
    but_not 'checks were fewer|unchecked|never set'
}
keeps_all "$(without -no-pie "$willing")"
# As where the kernel makes addresses too random for AddressSanitizer.
broken=$(with_broken_asan 'abort()' "$willing")
keeps_all "$(wrapped "$broken" "case \"\$*\" in *-no-pie*) exec $willing \"\$@\" ;; esac")"

# The symbolizer's variables reach the judged build, which is right only with them, and no further.
solution variables.c 'if (!getenv("DEBUGINFOD_URLS") && !getenv("LLVM_SYMBOLIZER_OPTS")) puts("7");'
verdict 1 '^Only the checked build' castle "$scratch/variables.c" CC="$willing" \
    DEBUGINFOD_URLS=file:///none LLVM_SYMBOLIZER_OPTS=--pretty-print

# The second build, whose time-out costs the first no case
solution second.c 'if (SECOND && cols == 50) puts("7");'
verdict 1 '^Wrong answer.*49x50' castle "$scratch/second.c" CC="$willing"
also '^Only the checked build'
solution slow.c 'if (SECOND && rows == 20) raise(SIGXCPU); if (SECOND && cols == 50) puts("7");'
verdict 0 '^Passed: 632 cases' castle "$scratch/slow.c" CC="$willing"
but_not unchecked

# Builds that disagree
for other in '(CHECKED && !SECOND)' SECOND; do
    solution disagree.c "printf(\"%d\", $other);"
    verdict 1 'gives another answer. Look for a variable that is never set' castle \
        "$scratch/disagree.c" CC="$willing"
done

# A large case fails, and a small one is reported if a checked build fails it.
solution large.c 'if (cols == 50 || (CHECKED && cols == 12)) puts("7");'
verdict 1 '^Wrong answer.*9x12' castle "$scratch/large.c" CC="$willing"
but_not 'array sizes'
solution large.c 'if (cols == 50 || (CHECKED && cols == 31)) puts("7");'
verdict 1 '^Wrong answer.*49x50' castle "$scratch/large.c" CC="$willing"
also 'array sizes'

# reports NAME: the checked build ends as a checker does, with a made-up report on that fault.
reports() {
    solution report.c 'puts("7"); fputs(REPORT, stderr); return CHECKED ? 99 : 0;' \
        "#define REPORT \"    #0 0x1 in inner /a/report.c:3\\n    #1 0x2 in main /a/report.c:9\\nSUMMARY: Mock: $1\""
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/report.c" CC="$willing"
}
for name in double-free alloc-dealloc-mismatch; do
    reports $name
    also 'checked build found a free or delete'
done
reports TRAP
also 'checked build found a read or write outside'
also '^report.c:3: '

# Endings that are no finding
reports out-of-memory
but_not 'checked build found'
solution status.c 'return 99;'
verdict 1 '^Non-zero exit status 99 on case 1 ' castle "$scratch/status.c" CC="$willing"
but_not 'checked build found'
solution limits.c 'if (CHECKED && rows == 2 && cols == 1) raise(SIGSEGV);
    if (CHECKED && rows == 3) raise(SIGXCPU);'
verdict 0 '^Passed: 632 cases' castle "$scratch/limits.c" CC="$willing"
also 'leaves 628 cases unchecked. The first: Crash (SIGSEGV.*) on case 2 (tiny, 2x1)\.$'

check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/castle.in" ]
finish
