#!/bin/sh
# The tarball builds, installs and uninstalls away from the checkout.
. tests/check.sh

stage="$(cd "$scratch" && pwd)/a stage"
in_unpacked() { (cd "$scratch/battleship-castle" && make -s DESTDIR="$stage" PREFIX=/opt/x "$1"); }

check 'make dist ignores the options exported for tar and gzip' \
    env TAR_OPTIONS=--exclude=src GZIP=gzip make -s dist BUILD="$scratch"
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

# A leading tilde, as zsh and dash hand it over.
home="$(cd "$scratch" && pwd)/a home"
mkdir "$home"
at_home() (cd "$scratch/battleship-castle" && HOME=$home make -s "$@")
# installs FOLDER SETTING...: the programs go there, and are removed from there.
installs() {
    folder=$1
    shift
    at_home install "$@" && [ -x "$folder/castle" ] && at_home uninstall "$@" && rmdir "$folder"
}
tilde='~'
check 'PREFIX in the home folder' installs "$home/.local/bin" "PREFIX=$tilde/.local"
check 'the home folder as PREFIX' installs "$home/bin" "PREFIX=$tilde"
check 'DESTDIR in the home folder' installs "$home/stage/opt/bin" "DESTDIR=$tilde/stage" PREFIX=/opt
check 'the rest of a path stays as it is' installs "$home/a  \"b\", \`c\`/bin" "PREFIX=$tilde/a  \"b\", \`c\`"
check "another user's home" says 2 'write the path in full' at_home install "PREFIX=${tilde}nobody/x"
check 'no home' says 2 'write the path in full' at_home install HOME= DESTDIR="$stage" "PREFIX=$tilde/x"
check 'BUILD in the home folder' at_home HOME=../plain "BUILD=$tilde/out"
check 'it is built there' [ -x "$scratch/plain/out/castle" ]
check 'a BUILD that would be two paths' says 2 'no space' at_home -n clean "BUILD=$tilde/out"
check 'no folder is named with a tilde' [ -z "$(find "$scratch" -name "$tilde*")" ]

# The checkout has the tarball's name, and is in another folder called build.
outer=$(cd "$scratch" && pwd)/outer
checkout=$outer/build/battleship-castle
# packs_into FOLDER SETTING: the tarball is there, and the checkout is whole.
packs_into() {
    rm -rf "$outer" && mkdir -p "$outer/build" &&
        tar -xzf "$scratch/battleship-castle.tar.gz" -C "$outer/build" &&
        make -s -C "$checkout" dist "$2" &&
        [ -s "$1/battleship-castle.tar.gz" ] && diff -r src "$checkout/src"
}
check 'make dist with CDPATH' packs_into "$checkout/build" CDPATH="$outer"
check 'make dist beside the checkout' packs_into "$outer/build" BUILD=..

check 'make help' says 0 '^stress  *find' in_unpacked help
check 'it lists a name with a hyphen' grep -q '^test-checks ' "$scratch/out"
finish
