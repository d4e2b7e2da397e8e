#!/bin/sh
# The tarball builds, installs and uninstalls away from the checkout.
. tests/check.sh

# The caller's make options, such as BUILD, are not for these runs.
unset MAKEFLAGS MFLAGS
stage="$(cd "$scratch" && pwd)/a stage"
in_unpacked() { (cd "$scratch/battleship-castle" && make -s DESTDIR="$stage" PREFIX=/opt/x "$1"); }

check 'make dist' make -s dist BUILD="$scratch"
check 'the tarball has one top folder' \
    [ "$(tar -tzf "$scratch/battleship-castle.tar.gz" | cut -d / -f 1 | sort -u)" = battleship-castle ]
(cd "$scratch" && tar -xzf battleship-castle.tar.gz)
check 'make install' in_unpacked install
for problem in battleship castle; do
    sample=samples/$problem/01-statement
    check "installed $problem" gives 0 "$sample.out" /dev/null "$stage/opt/x/bin/$problem" "$sample.in"
done
check 'make uninstall' in_unpacked uninstall
check 'nothing is left' rmdir "$stage/opt/x/bin"
check 'make help' says 0 '^stress  *find' in_unpacked help
finish
