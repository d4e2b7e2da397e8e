#!/bin/sh
# make clean and make dist delete only inside the build folder.
. tests/check.sh

home=$(cd "$scratch" && pwd)/home
tilde='~'
mkdir "$home"
check 'make dist' make -s dist BUILD="$scratch"

# The checkout lies so deep that a failure here stays in the scratch folder.
outer=$scratch/outer
checkout=$outer/dist/battleship-castle
mkdir -p "$outer/dist" "$outer/build"
tar -xzf "$scratch/battleship-castle.tar.gz" -C "$outer/dist"
mkdir -p "$checkout/build/below" "$checkout/builder"
ln -s ../src "$checkout/build/link"
in_checkout() { HOME=$home make -s -C "$checkout" "$@"; }
files() { find "$outer" | sort; }
files >"$scratch/before"
for folder in src . ../.. builder "$home" "$tilde" build/../tests build/below/../.. 'build src' \
    'build/*/' 'build/.*/src' 'build/;false' "build/'" build/link build/link/ build/link/tools; do
    for target in clean dist; do
        check "make $target BUILD=$folder" says 2 'BUILD must be' in_checkout $target BUILD="$folder"
    done
done
check 'an empty BUILD' says 2 'BUILD must be' in_checkout clean BUILD=
check 'make clean from another folder' says 2 "in the project's folder" \
    make -s -C "$outer" -f dist/battleship-castle/Makefile clean
check 'nothing is deleted' gives 0 "$scratch/before" /dev/null files
mkdir -p "$outer/mine/battleship-castle"
echo kept >"$outer/mine/battleship-castle/notes"
ln -s ../../../mine "$checkout/build/dist"
ln -s ../README.md "$checkout/build/battleship-castle.tar.gz"
check 'make dist with links in its way' in_checkout dist
check 'it deletes nothing through a link' [ -s "$outer/mine/battleship-castle/notes" ]
check 'it writes nothing through a link' cmp README.md "$checkout/README.md"
echo kept >"$checkout/build/dist/notes"
check 'make dist with other names' in_checkout dist NAME=../../src PACKED=src CDPATH="$outer"
check 'other files in build/dist stay' [ -s "$checkout/build/dist/notes" ]
check 'make clean below build' in_checkout clean BUILD=build/below
check 'that folder is gone' [ ! -e "$checkout/build/below" ]
check 'the rest of build stays' [ -s "$checkout/build/battleship-castle.tar.gz" ]
check 'make clean' in_checkout clean
check 'build is gone' [ ! -e "$checkout/build" ]
check 'the sources are whole' diff -r src "$checkout/src"
finish
