# Joins the reader and one solution into a file for a judge. It works on text, not through the
# preprocessor, so that the comments and the layout survive.
# Usage: awk -v problem=NAME -f bundle.awk grid.h NAME.h

FNR == 1 {
    is_solution = NR > 1
    guarded = 0
}

/^#ifndef [A-Z]+_H$/ { guarded = 1; next }
/^#define [A-Z]+_H$/ || /^#include "/ { next }
is_solution && !guarded { head = head $0 "\n"; next }
/^#include <(ctype|std|errno|string|unistd)/ { add_sorted($0); next }
is_solution { solution = solution $0 "\n"; next }
{ reader = reader $0 "\n" }

function add_sorted(line,    at) {
    for (at = ++include_count; at > 1 && includes[at - 1] > line; at--)
        includes[at] = includes[at - 1]
    includes[at] = line
}

# Drops the include guard's end and the gaps that the removed lines left.
function tidy(text) {
    sub(/#endif\n$/, "", text)
    sub(/^\n+/, "", text)
    gsub(/\n\n+/, "\n\n", text)
    return text
}

END {
    sub(/\n\n/, "\n", reader)
    printf "%s", head
    for (i = 1; i <= include_count; i++)
        print includes[i]
    printf "\n%s/* The solution. */\n%s", tidy(reader), tidy(solution)
    print "int main(void) {"
    print "    struct grid grid;"
    print "    grid_open(&grid, STDIN_FILENO);"
    print "    const struct " problem " answer = " problem "_solve(&grid);"
    print "    if (grid.error[0])"
    print "        fprintf(stderr, \"" problem ": <stdin>:%ld:%ld: %s\\n\", grid.line, grid.column, grid.error);"
    print "    else"
    print "        " problem "_print(answer);"
    print "    return grid.error[0] || fflush(stdout) != 0;"
    print "}"
}
