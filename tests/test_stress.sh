#!/bin/sh
# The stress run gives each kind of solution, right or wrong, a judge's verdict.
# shellcheck disable=SC2016 # the solutions are shell commands of their own
# shellcheck disable=SC3045 # ulimit's options are in POSIX since 2024
. tests/stress.sh

right=$build/tests/textbook
wrong="exec $build/tests/wrong"

# A right solution, which overflows the usual stack.
ulimit -S -s 8192
verdict 0 '^Passed: 1096 cases, up to 1000x1000.*slowest [0-9.]*[1-9][0-9.]* s, peak memory [1-9][0-9]' \
    battleship tests/recursive.c
but_not choose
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

# Layouts
verdict 1 'layout is the cause: CRLF' castle "$wrong castle skips-one-byte"
skip='^Skip all blanks and line ends before each row or cell, as cin >> and scanf(" %c") do\.'
skip=$skip' If you read whole lines, leave room for a blank or .\\r., and then ignore it\.$'
also "$skip"
check 'the saved input has CRLF' grep -q "$(printf '\r')" "$saved/castle.in"
verdict 1 '^Non-zero.* 4x50)' castle "$wrong castle short-buffer"
also 'layout is the cause: CRLF'
also "buffer have room for the line's end"
but_not Skip
verdict 1 'layout is the cause: a trailing blank' castle "$wrong castle splits-at-spaces"
also "$skip"
verdict 1 'layout is the cause: no final newline' castle "$wrong castle chops-lines"
but_not 'Skip|buffer'
verdict 1 '^Wrong answer on case 3 ' castle 'read -r rows; [ "$rows" -gt 0 ] && printf "2\n1\n"'
verdict 1 '^Wrong answer on case 1 ' castle 'read -r rows; [ "$rows" -gt 0 ] && echo 7'
also 'With the size on one line it fails too: Non-zero exit'
verdict 1 '^Non-zero exit status 9' castle 'read -r rows; [ "$rows" -gt 0 ] && echo 2 && exit 9'

# Slips that only a large board shows, after their right twin
verdict 0 '^Passed: 1096 cases' battleship tests/labels.c
verdict 1 '^Wrong answer.* 4x1000)' battleship tests/labels.c CFLAGS=-DROW_BYTES=1002
also 'layout is the cause: CRLF'
verdict 1 '^Wrong answer.* 1000x1000)' battleship tests/labels.c CFLAGS="'-DLABEL=unsigned short'"

# Exits, crashes and limits
verdict 1 '^Non-zero exit status 3 on case 1 ' castle "$right castle; exit 3"
verdict 1 '^Crash (SIGSEGV' castle 'kill -SEGV $$'
verdict 1 '^Crash (SIGABRT.*49x50' castle "$wrong castle small-array"
# TIMEOUT= is empty here, so the default holds. A busy machine may meet its other limit first.
says_one_second() { grep -q -E '^Time-out after (1 s of processor time|10 s on the clock)' "$scratch/out"; }
verdict 1 '^Time-out.* on case 1 ' battleship "($wrong battleship slow); echo 7" TIMEOUT=
check 'the default is one second' says_one_second
verdict 1 '^Time-out.* on case 1 ' battleship 'while :; do :; done' TIMEOUT=0.1
but_not TIMEOUT=
verdict 1 '^Time-out after 2 s on the clock on case 1 ' battleship 'trap "" TERM; sleep 600' TIMEOUT=0.2
but_not freopen
verdict 1 '^16 17$' battleship 'echo $(ulimit -S -t) $(ulimit -H -t)' TIMEOUT=10.5
verdict 1 '^Too much output on case 1 ' battleship 'while :; do echo endless output; done'
verdict 1 '^Too much output on case 1 ' battleship 'while :; do echo endless output; done >&2'
# The allowance is 1 MiB, and 100 bytes for each of the first castle's two cells.
verdict 1 '^Wrong answer on case 1 ' castle 'dd if=/dev/zero bs=1048776 count=1 >&2 2>/dev/null'
verdict 1 '^Too much output on case 1 ' castle 'dd if=/dev/zero bs=1048777 count=1 >&2 2>/dev/null'
verdict 1 '^Too much memory (1[4-9].* limit of 128)' battleship "$wrong battleship 140-mib"
verdict 1 '^Too much memory (.* limit of 64)' castle "$wrong castle 140-mib"
verdict 1 '^Wrong answer on case 1 ' battleship "($wrong battleship 140-mib); echo 7" MEMORY=400
if [ -d /proc/self ]; then
    verdict 1 '^Too much memory' battleship "$wrong battleship hoards" MEMORY=60
    # Under a sanitizer, a tool that allocates as it waits grows, and its solutions inherit that.
    verdict 1 '^grew by 0 blocks$' battleship 'pages() { cut -d " " -f 2 /proc/$PPID/statm; }
        sleep 0.1; before=$(pages); sleep 1; echo "grew by $((($(pages) - before) / 64)) blocks"'
fi
verdict 1 '^61440$' battleship 'ulimit -s' MEMORY=60
cat >"$scratch/core.c" <<'END'
#include <stdio.h>
#include <sys/resource.h>
int main(void) {
    struct rlimit core;
    getrlimit(RLIMIT_CORE, &core);
    printf("core=%d\n", (int)core.rlim_cur);
    return 0;
}
END
if [ "$(ulimit -H -c)" != 0 ]; then # only root could raise that
    verdict 1 '^core=1$' battleship "$scratch/core.c"
fi
verdict 1 '^judge=1$' battleship 'echo judge=$ONLINE_JUDGE'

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
verdict 0 '^Passed: 632 cases, up to 50x50, with SEED=2.* MiB\.$' castle \
    "[ -e $scratch/slept ] || { : >$scratch/slept; sleep 1; }; exec $right castle" SEED=2
also 'slowest 0\.' # the sleep took no processor time
check 'one line passes' wait "$one"
check 'two lines pass' wait "$two"
check 'one line fits AcWing' grep -q 'fits AcWing, not POJ or OpenJudge' "$scratch/one"
check 'two lines fit the others' grep -q 'fits POJ and OpenJudge, not AcWing' "$scratch/two"
check 'a passing run keeps the saved input' cmp "$scratch/earlier" "$saved/castle.in"
check 'no run leaves its own files' [ "$(echo "$saved"/*)" = "$saved/battleship.in $saved/castle.in" ]
finish
