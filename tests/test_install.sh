#!/bin/sh
# The tarball builds, installs and uninstalls away from the checkout, and loses no file of the user's.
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
check 'no folder is named with a tilde' [ -z "$(find "$scratch" -name "$tilde*")" ]

# What stands in the way of an installation
bin=$stage/opt/x/bin
mine=$home/mine
echo mine >"$mine"
mkdir "$bin"
ln -s "$mine" "$bin/castle"
ln -s "$home" "$bin/battleship"
check 'make uninstall leaves a link' says 0 'castle was not installed by make' in_unpacked uninstall
check 'the link is there' [ -L "$bin/castle" ]
check 'make install over links' in_unpacked install
check 'the links are replaced' [ "$(find "$bin" -type f | grep -c .)" -eq 2 ]
check 'the linked file is whole' grep -q -x mine "$mine"
check 'make install over its own programs' in_unpacked install
rm "$bin/battleship" "$bin/castle"
cp "$mine" "$bin/castle"
check "make install over a user's program" says 2 'castle is not from this project' in_unpacked install
check 'nothing is installed' [ ! -e "$bin/battleship" ]
check "make uninstall beside a user's program" says 0 'castle was not installed' in_unpacked uninstall
check 'that program is whole' cmp "$mine" "$bin/castle"

mkdir -m 700 "$home/private"
# shellcheck disable=SC2012 # POSIX has no other way to print a mode
mode() { ls -ld "$1" | cut -c 1-10; }
private_mode=$(mode "$home/private")
secretly() (umask 077 && at_home "$@")
check 'make install under umask 077' secretly install PREFIX="$tilde/private/new"
check 'others can run the programs' [ "$(find "$home/private/new" -perm -755 | grep -c .)" -eq 4 ]
check 'an existing folder keeps its mode' [ "$(mode "$home/private")" = "$private_mode" ]

check 'make help' says 0 '^stress  *find' in_unpacked help
check 'it lists a name with a hyphen' grep -q '^test-checks ' "$scratch/out"
check 'it lists the generator' grep -q '^build/generate ' "$scratch/out"
finish
