#!/bin/sh
# How the stress run takes each kind of file, and which standard and flags it compiles with.
# shellcheck disable=SC2016 # the texts are for other shells
. tests/stress.sh

# prints FILE EXPRESSION [DECLARATIONS]: writes a solution that prints a number, a wrong answer.
prints() {
    printf '#include <stdio.h>\n%s\nint main(void) { printf("%%ld\\n", (long)(%s)); return 0; }\n' \
        "${3:-}" "$2" >"$scratch/$1"
}

# Standards
for name in mine.cpp MINE.CPP mine.cxx Mine.Cc; do
    prints $name __cplusplus
    verdict 1 '^201402$' battleship "$scratch/$name"
    but_not choose
done
verdict 1 '^201703$' battleship "$scratch/mine.cpp" CXXFLAGS=-std=c++17
verdict 1 '^201103$' battleship "$scratch/mine.cpp" CXX="$CXX -std=c++11"
but_not choose
prints data.cpp data '#include <iterator>
using namespace std;
int data = 7;'
verdict 1 '^7$' battleship "$scratch/data.cpp"
prints newer.cpp '*std::optional<int>(7)' '#include <optional>'
verdict 1 'choose C++17 on the judge' battleship "$scratch/newer.cpp"
apart '^It builds as'
but_not error
# needs STANDARD FLAG VERSION: a source that builds only above that version of C++.
needs() {
    prints needs.cpp added "#if __cplusplus > $3
int added;
#endif"
    if "$CXX" "$2" -E -x c++ /dev/null >/dev/null 2>&1; then
        verdict 1 "choose $1 on the judge" battleship "$scratch/needs.cpp"
    else
        echo "A test is skipped: $cxx does not know $2."
    fi
}
needs C++20 -std=c++2a 201703
needs C++23 -std=c++2b 202002
# As with gets, which some C libraries declare under every standard.
prints older.cpp removed '#if __cplusplus == 201103
int removed;
#endif'
verdict 1 'choose C++11 on the judge' battleship "$scratch/older.cpp"
prints oldest.cpp removed '#if __cplusplus < 201103
int removed;
#endif'
verdict 1 'choose C++98 on the judge' battleship "$scratch/oldest.cpp"
prints older.c typeof 'int typeof;'
verdict 1 'choose C99 on the judge' battleship "$scratch/older.c"
prints 'my broken.cpp' undeclared
verdict 1 '^Compile error' battleship "$scratch/my broken.cpp"
check 'one set of errors' [ "$(grep -c 'broken.cpp:3:.*error' "$scratch/out")" -eq 1 ]

# Flags
echo 'int main() { int unused; return 138 + ONLINE_JUDGE; }' >"$scratch/warns.cc"
verdict 1 '^Non-zero exit status 139' castle "$scratch/warns.cc"
check 'one warning' [ "$(grep -c 'warning: unused' "$scratch/out")" -eq 1 ]
prints maths.c 'cbrt(cube) + 0.5' '#include <math.h>
volatile double cube = 343;'
verdict 1 '^7$' battleship "$scratch/maths.c"
prints flags.c VALUE
prints flags.cpp VALUE
verdict 1 '^7$' battleship "$scratch/flags.c" CFLAGS="-g '-DVALUE=3 + 4'" CXXFLAGS=-DVALUE=8
verdict 1 '^8$' battleship "$scratch/flags.cpp" CFLAGS=-DVALUE=7 CXXFLAGS=-DVALUE=8
for flags in "-g; touch $scratch/ran" "\$(touch $scratch/ran)"; do
    verdict 2 'CFLAGS must be words' battleship "$scratch/flags.c" CFLAGS="$flags"
done
check 'nothing in the flags is run' [ ! -e "$scratch/ran" ]
verdict 2 'cannot run the compiler' battleship "$scratch/flags.c" CC=./missing
# The tool itself would not build as C89.
check 'make hands the flags to the solution alone' says 2 '^9$' make -s stress BUILD="$scratch/build" \
    PROBLEM=battleship SOLUTION="$scratch/flags.c" TIMEOUT=60 CFLAGS='-std=c89 -DVALUE=9'

# Other files
printf '#!/bin/sh\necho 7\n' >"$scratch/my solution"
verdict 2 'Permission denied' castle "$scratch/my solution"
chmod +x "$scratch/my solution"
verdict 1 '^7$' castle "$scratch/my solution"
echo 'class Main {}' >"$scratch/Main.java"
for mode in -x +x; do
    chmod $mode "$scratch/Main.java"
    verdict 2 'not C, C++, Python or a program; give the command' castle "$scratch/Main.java"
    also 'SOLUTION="java -DONLINE_JUDGE '
    but_not 'Permission denied'
done
tilde='~'
home=$(cd "$scratch" && pwd) # ccache refuses a relative one
verdict 1 '^201402$' battleship "$tilde/mine.cpp" HOME="$home"
verdict 1 '^7$' battleship "$tilde/my solution" HOME="$home"
mv "$(wrapped "$CC" 'set -- -DVALUE=6 "$@"')" "$scratch/my-cc"
verdict 1 '^6$' battleship "$tilde/flags.c" HOME="$home" CC="$tilde/my-cc"
verdict 2 'SOLUTION is a folder' castle "$scratch"
# The tests need no Python, so a script stands in for it.
printf '#!/bin/sh\necho "python3 ran ${1##*/}"\n' >"$scratch/python3"
chmod +x "$scratch/python3"
: >"$scratch/mine.py"
verdict 1 '^python3 ran mine.py$' castle "$scratch/mine.py" PATH="$scratch:$PATH"
finish
