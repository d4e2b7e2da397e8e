#!/bin/sh
# Which checks the stress run keeps, and what it makes of the checked build's ending. No real
# sanitizer runs here: sanitizers.sh tests what those find.
# shellcheck disable=SC2016 # the texts are for other shells
. tests/checked_build.sh

# This compiler takes every check's flag, and ignores it.
ignore_checks='for word; do
    shift
    case $word in
    -no-pie | -f*sanitize*=* | -fstrict-flex* | -ftrivial* | -Wl,--wrap=* | */helper-*) ;;
    -static-libstdc++) ;;
    *) set -- "$@" "$word" ;;
    esac
done'
willing=$(wrapped "$cc" "$ignore_checks")

# Checks that do not build
solution right.c ''
verdict 0 '^Passed: 632 cases' castle "$scratch/right.c" CC="$(without -O0 "$cc")"
apart '^All cases are unchecked: the compiler cannot'
solution differs.c 'if (CHECKED) puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/differs.c" CC="$(without -fsanitize= "$willing")"
also '^Only the checked build'
also "$not_checked overruns through pointers, freed memory, unset heap memory; array indexes; missing returns; division by zero\.$"
verdict 1 '^Only the checked build' castle "$scratch/differs.c" CC="$(without --wrap= "$willing")"
apart "$not_checked an unset maximum\.$"
but_not 'second checked build'
verdict 1 '^Only the checked build' castle "$scratch/differs.c" CC="$(without "'.c '*--wrap=main" "$willing")"
apart '^The second checked build did not compile. That leaves every case unchecked for an unset maximum\.$'
but_not "$not_checked"
solution right.cpp ''
verdict 0 '^Passed: 632 cases' castle "$scratch/right.cpp" \
    CXX="$(without "'.cpp '*--wrap=main" "$(wrapped "$cxx" "$ignore_checks")")"
apart '^The second checked build did not compile.* maximum, vector<bool>, bitset, iterators and comparisons\.$'
but_not "$not_checked.*maximum"

# Checks that do not start
for start in 'for (;;) {}' 'for (;;) if (write(2, "DEADLYSIGNAL", 12) < 0) abort()' 'abort()' \
    '_exit(99)' 'while (clock() < 1.1 * CLOCKS_PER_SEC) {}'; do
    verdict 1 '^Only the checked build' castle "$scratch/differs.c" \
        CC="$(with_broken_asan "$start" "$willing")"
    also "$not_checked overruns through pointers, freed memory, unset heap memory\.$"
done

# keeps_all COMPILER: no check is named as missing.
solution wrong.c 'puts("7");'
keeps_all() {
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/wrong.c" CC="$1"
    but_not "$not_checked|unchecked|never set"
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
solution slow.c 'if (SECOND && rows == 20) raise(SIGXCPU); if (SECOND && cols == 50) puts("7");
    if (SECOND && cols == 2) raise(SIGSEGV);'
verdict 0 '^Passed: 632 cases' castle "$scratch/slow.c" CC="$willing"
apart '^The second checked build did not finish: Time-out .* 20x31)\. This build is slow, and its time fails no'
also 'Time-out.* That leaves that case and the later ones unchecked for an unset maximum\.$'
apart '^The second checked build did not finish [0-9]* cases\. The earliest: Crash.* leaves those cases unchecked'
but_not '^The first checked build did not finish'
# A crash ends only its own case, and a failure's report tells of it too.
solution crash.c 'if (CHECKED && rows == 1) raise(SIGSEGV); if (SECOND && cols == 7) puts("7");'
verdict 1 '^Wrong answer.*x7)' castle "$scratch/crash.c" CC="$willing"
apart '^The first checked build did not finish.* on case 1 '
apart '^The second checked build did not finish [0-9]* cases\. The earliest: Crash (SIGSEGV.* on case 1 '
but_not 'later ones|is slow'
solution once.c 'if (SECOND && cols == 2 && rows == 1) raise(SIGSEGV); puts("7");'
verdict 1 '^Wrong answer on case 1 ' castle "$scratch/once.c" CC="$willing"
apart '^The second checked build did not finish 1 case\. .* leaves that case unchecked for an unset'
# Every trial's files are closed, or the second build's sample would use them all up.
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
with_few_files() (ulimit -n 64 && stress "$@")
check 'under ulimit -n 64' says 0 '^Passed: 632 cases' with_few_files castle "$scratch/right.c" CC="$willing"
but_not unchecked
# The second build gets the size in the layout that the solution reads.
solution poj.c 'char line[99]; rewind(stdin);
    if (sscanf(fgets(line, sizeof line, stdin), "%d %d", &rows, &cols) == 2) puts("7");'
verdict 0 '^Passed: 632 cases.* fits POJ' castle "$scratch/poj.c" CC="$willing"
but_not unchecked
# It gets no case with over 2500 cells, which only a board can have.
cp src/submit/battleship.c "$scratch/battleship.h"
solution board.c 'if (SECOND && rows * cols > 2500) puts("7");'
sed 's/castle\.h/battleship.h/' "$scratch/board.c" >"$scratch/boards.c"
verdict 0 '^Passed: 1096 cases' battleship "$scratch/boards.c" CC="$willing"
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
also '^It also fails without the checks: Wrong answer on case [0-9]* (random, 49x50)\.$'
but_not 'array sizes'
solution large.c 'if (cols == 50 || (CHECKED && cols == 31)) puts("7");'
verdict 1 '^Wrong answer.*49x50' castle "$scratch/large.c" CC="$willing"
also 'array sizes'
but_not 'also fails'

# reports NAME [FUNCTION]: the checked build ends as a checker does, with a made-up report on that
# fault.
reports() {
    solution report.c 'puts("7"); fputs(REPORT, stderr); return CHECKED ? 99 : 0;' \
        "#define REPORT \"    #0 0x1 in ${2:-inner} /a/report.c:3\\n    #1 0x2 in main /a/report.c:9\\nSUMMARY: MockSanitizer: $1\""
    verdict 1 '^Wrong answer on case 1 ' castle "$scratch/report.c" CC="$willing"
}
for name in double-free alloc-dealloc-mismatch; do
    reports $name
    also 'checked build found a free or delete'
done
reports TRAP
also 'checked build found a read or write outside'
also '^report.c:3: '
but_not 'while reading input'
reports global-buffer-overflow scanf_common
apart '^This happened while reading input\. Check each size of the array, .* fits the type\. .* for the final .\\0.\. A width in scanf must leave room'
reports heap-use-after-free scanf_common
also 'checked build found a use of memory'
but_not 'while reading input'

# cut_short TEXT ENDING: the answers are right, but on case 2 the checked builds print that and end so.
cut_short() {
    solution short.c "if (CHECKED && rows == 2 && cols == 1) { fputs(\"$1\", stderr); $2; }"
}
headline='==7==ERROR: AddressSanitizer:'
for name in stack-buffer-overflow dynamic-stack-buffer-overflow stack-buffer-underflow; do
    for ending in 'raise(SIGSEGV)' '_Exit(99)'; do
        cut_short "$headline $name on address 0x1" "$ending"
        verdict 1 '^Array overrun on case 2 ' castle "$scratch/short.c" CC="$willing"
        but_not '^short.c:'
    done
done

# debug_mode CAUSE STATEMENTS: the statements can call stop(), which ends as debug mode does.
debug_mode() {
    report="Error: $1\\n\\nObjects involved in the operation:\\nSUMMARY: MockSanitizer: ABRT /a/debug.c:9"
    solution debug.c "$2" "void stop(void) { fputs(\"$report\", stderr); _Exit(99); }"
}
debug_mode 'one cause.' 'if (SECOND) stop();'
verdict 1 '^Container misuse on case 1 ' castle "$scratch/debug.c" CC="$willing"
also '^The library says: one cause\.$'
also '^The answers were right on this machine, '
but_not 'also fails|an index outside'
debug_mode 'not irreflexive' 'if (SECOND) stop(); if (rows == 20) raise(SIGSEGV);'
verdict 1 '^Bad comparison on case 1 ' castle "$scratch/debug.c" CC="$willing"
also 'Compare with <, not <= .* can crash sort\.$'
also '^It also fails without the checks: Crash (SIGSEGV.*) on case [0-9]* (random, 20x31)\.$'
but_not 'answers were right'
# The second build runs a wrongly answered case, though it is not in the sample.
debug_mode 'one cause.' 'if (rows == 2 && cols == 1) { if (SECOND) stop(); if (CHECKED) puts("7"); }'
verdict 1 '^Container misuse on case 2 ' castle "$scratch/debug.c" CC="$willing"
also '^It also fails in another checked build: Wrong answer on case 2 '
but_not 'answers were right|never set'
debug_mode 'one cause.' 'if (cols == 31) { if (SECOND) stop(); printf("%d", CHECKED); }'
verdict 1 '^Wrong answer.*20x31' castle "$scratch/debug.c" CC="$willing"
also '^The library says: one cause\.$'
but_not 'never set'

# The judged build crashes on case 1. The second build is asked only if the first has a finding.
# crashes FIRST SECOND [CAUSE]: what each checked build does instead.
crashes() {
    debug_mode "${3:-not irreflexive}" "if (SECOND) $2; if (CHECKED) $1; raise(SIGSEGV);"
    verdict 1 '^Crash (SIGSEGV.* on case 1 ' castle "$scratch/debug.c" CC="$willing"
    but_not 'second checked build'
}
overruns='fputs("SUMMARY: MockSanitizer: heap-buffer-overflow", stderr), _Exit(99)'
crashes "$overruns" 'stop()'
also 'checked build found a comparison'
crashes "$overruns" 'stop()' 'one cause.'
also '^The library says: one cause\.$'
for second in 'raise(SIGSEGV)' 'raise(SIGXCPU)' 'fputs("SUMMARY: MockSanitizer: ABRT", stderr), _Exit(99)'; do
    crashes "$overruns" "$second"
    also 'checked build found a read or write outside'
done
crashes 'raise(SIGSEGV)' 'stop()'
but_not 'checked build found'
# After a time-out, the second build is stopped at the judged build's 2 s on the clock.
debug_mode 'not irreflexive' "if (SECOND) sleep(7), stop(); if (CHECKED) $overruns; raise(SIGXCPU);"
verdict 1 '^Time-out.* on case 1 ' castle "$scratch/debug.c" CC="$willing" TIMEOUT=0.2
also 'checked build found a read or write outside'
# The first build then gets no more processor time either. It has a finding only under such a limit.
solution limit.c "struct rlimit cpu; getrlimit(RLIMIT_CPU, &cpu);
    if (CHECKED && cpu.rlim_cur < 2 * 60) $overruns; raise(SIGXCPU);" '#include <sys/resource.h>'
verdict 1 '^Time-out.* on case 1 ' castle "$scratch/limit.c" CC="$willing" TIMEOUT=60
also 'checked build found a read or write outside'

# Endings that are no finding
reports out-of-memory
but_not 'checked build found'
for text in "$headline stack-overflow on address 0x1" 'SUMMARY: rows=2 cols=1'; do
    cut_short "$text" 'raise(SIGSEGV)'
    verdict 0 '^Passed: 632 cases' castle "$scratch/short.c" CC="$willing"
    also '^The first checked build did not finish.* Crash (SIGSEGV.* on case 2 '
done
solution status.c 'fputs("SUMMARY: rows=1 cols=2", stderr); return 99;'
verdict 1 '^Non-zero exit status 99 on case 1 ' castle "$scratch/status.c" CC="$willing"
but_not 'checked build found'
solution limits.c 'if (CHECKED && rows == 2 && cols == 1) raise(SIGSEGV);
    if (CHECKED && rows == 3) raise(SIGXCPU);'
verdict 0 '^Passed: 632 cases' castle "$scratch/limits.c" CC="$willing"
also 'leaves 628 cases unchecked. The earliest: Crash (SIGSEGV.*) on case 2 (tiny, 2x1)\.$'

check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/castle.in" ]
finish
