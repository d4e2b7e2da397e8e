#!/bin/sh
# The submissions are ASCII files that build without a warning in every dialect.
. tests/check.sh

is_ascii() { [ -z "$(tr -d '\n -~' <"$1")" ]; }
builds() { "$@" -Werror -o "$scratch/program" "$source"; }

for source in "$build"/submit/*.c; do
    check "$source is ASCII" is_ascii "$source"
    for compiler in gcc clang; do
        for level in -O0 -O2; do
            for dialect in c99 c++98 c++11 c++14 c++17 c++20; do
                check "$source, $compiler $level $dialect" builds "$compiler" "$level" \
                    -x "${dialect%??}" -std="$dialect" -Wall -Wextra -pedantic
            done
            check "$source, $compiler $level, Luogu's flags" builds "$compiler" "$level" \
                -std=c99 -DONLINE_JUDGE -Wall -fno-asm -march=native
        done
    done
done
finish
