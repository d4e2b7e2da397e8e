#!/bin/sh
# Every sample, as it is and as people save it, through the local program and the submission.
. tests/check.sh

# Each form rewrites standard input in a way that must not change the answer.
as_it_is() { cat; }
crlf() { awk '{ printf "%s\r\n", $0 }'; }
cr() { tr '\n' '\r'; }
no_final_newline() { printf %s "$(cat)"; }
blank_lines_and_indents() { awk '{ print "\n \t" $0 " \n " }'; }
spaced_cells() { sed 's/[#.]/& /g'; }
commas() { sed -e 's/[#.]/&,/g' -e 's/ /, /g'; }
semicolons_and_tabs() { sed 's/[#.]/&;/g' | tr ' ' '\t'; }
leading_zeros() { sed 's/[0-9][0-9]*/00&/g'; }
ctrl_z() { cat && printf '\032'; }
ctrl_z_on_the_last_line() { no_final_newline && printf '\032\r\n'; }
bom() { printf '\357\273\277' && cat; }
titles() { printf '\357\273\277Input 1\n\350\276\223\345\205\245 #1\n' && cat; }
wide_spaces() { spaced_cells | sed "s/^/ /; s/ /$(printf '\343\200\200')/g"; }
no_break_spaces() { spaced_cells | sed "s/.*/ & /; s/ /$(printf '\302\240')/g"; }
wide_commas() { spaced_cells | sed "s/ /$(printf '\357\274\214')/g"; }
wide_semicolons() { spaced_cells | sed "s/.*/ & /; s/ /$(printf '\357\274\233')/g"; }
one_line() { tr '\n' ' ' && echo; }

# in_form FORM PROGRAM...: each program gives $answer for $input in that form.
in_form() {
    form=$1
    shift
    "$form" <"$input" >"$scratch/in"
    for program; do
        check "$program, $input, $form" gives 0 "$answer" /dev/null "$build/$program" <"$scratch/in"
    done
}

for problem in battleship castle; do
    for input in samples/"$problem"/*.in; do
        answer=${input%.in}.out
        for form in as_it_is crlf cr no_final_newline blank_lines_and_indents spaced_cells \
            leading_zeros ctrl_z ctrl_z_on_the_last_line one_line; do
            in_form "$form" "$problem" "tests/$problem-c" "tests/$problem-cpp"
        done
        for form in commas semicolons_and_tabs wide_spaces no_break_spaces wide_commas \
            wide_semicolons bom titles; do
            in_form "$form" "$problem"
        done
    done
done

# Rows that cross the reader's blocks, against the oracles.
for grid in 'battleship legal 70 2049' 'battleship legal 3 10000' 'battleship near 1000 128' \
    'castle half 300 201'; do
    problem=${grid%% *} input=$scratch/$grid answer=$scratch/answer
    # shellcheck disable=SC2086 # the words are the generator's arguments
    "$build/generate" $grid >"$input"
    "$build/tests/textbook" "$problem" <"$input" >"$answer"
    for form in as_it_is crlf spaced_cells one_line; do
        in_form "$form" "$problem" "tests/$problem-c"
    done
    in_form wide_spaces "$problem"
    in_form wide_commas "$problem"
done
finish
