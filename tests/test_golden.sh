#!/bin/sh
# Every sample, as it is and as people save it, through the local program and the submission.
. tests/check.sh

# Each form rewrites standard input in a way that must not change the answer.
as_it_is() { cat; }
crlf() { awk '{ printf "%s\r\n", $0 }'; }
cr() { tr '\n' '\r'; }
no_final_newline() { printf %s "$(cat)"; }
blank_lines_and_indents() { awk '{ print "\n \t" $0 " \n " }'; }
commas() { sed -e 's/[#.]/&,/g' -e 's/ /, /g'; }
semicolons_and_tabs() { sed 's/[#.]/&;/g' | tr ' ' '\t'; }
leading_zeros() { sed 's/[0-9][0-9]*/00&/g'; }
ctrl_z() { cat && printf '\032'; }
ctrl_z_on_the_last_line() { no_final_newline && printf '\032\r\n'; }
bom() { printf '\357\273\277' && cat; }
titles() { printf '\357\273\277Input 1\n\350\276\223\345\205\245 #1\n' && cat; }
one_line() { tr '\n' ' ' && echo; }

for problem in battleship castle; do
    for input in samples/"$problem"/*.in; do
        for form in as_it_is crlf cr no_final_newline blank_lines_and_indents commas \
            semicolons_and_tabs leading_zeros ctrl_z ctrl_z_on_the_last_line bom titles one_line; do
            "$form" <"$input" >"$scratch/in"
            for program in "$problem" "tests/$problem-c" "tests/$problem-cpp"; do
                check "$program, $input, $form" \
                    gives 0 "${input%.in}.out" /dev/null "$build/$program" <"$scratch/in"
            done
        done
    done
done

# Rows that cross the reader's blocks, against the oracles.
for grid in 'battleship legal 70 2049' 'battleship near 1000 128' 'castle half 300 201'; do
    problem=${grid%% *}
    # shellcheck disable=SC2086 # the words are the generator's arguments
    "$build/generate" $grid >"$scratch/large"
    "$build/tests/textbook" "$problem" <"$scratch/large" >"$scratch/answer"
    for form in as_it_is crlf one_line; do
        "$form" <"$scratch/large" >"$scratch/in"
        check "$grid, $form" gives 0 "$scratch/answer" /dev/null "$build/$problem" "$scratch/in"
    done
done
finish
