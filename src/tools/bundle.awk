# Prints a source file with each #include "NAME" replaced by that header, less its include guard.
# It works on text, not through the preprocessor, so that the comments and the layout survive.
# Usage: awk -v folder=src -f bundle.awk src/PROBLEM.c

function paste(path,    line, text, status) {
    while ((status = (getline line <path)) > 0) {
        sub(/\r$/, "", line)
        if (line !~ /^#(ifndef|define) [A-Z]+_H$/)
            text = text line "\n"
    }
    if (status < 0) {
        print "bundle: cannot read " path | "cat >&2"
        exit 1
    }
    sub(/\n#endif\n$/, "", text)
    printf "%s", text
}

{ sub(/\r$/, "") }
/^#include "/ { split($0, parts, "\""); paste(folder "/" parts[2]); next }
{ print }
