/* The oracles as a program. Usage: textbook PROBLEM <INPUT */
#include <string.h>

#include "textbook.h"

int main(int argc, char **argv) {
    const bool is_castle = argc > 1 && strcmp(argv[1], "castle") == 0;
    const struct cells cells = textbook_read(is_castle);
    textbook_answer(cells, is_castle);
    free(cells.values);
    return 0;
}
