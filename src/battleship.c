#include "battleship.h"

#include "grid.h"

/* Asks only for the cells that are missing, so a pasted board is answered without Ctrl-D. */
static bool read_row(char *row, size_t cols) {
    ungetc(read_nonblank(), stdin);
    if (fread(row, 1, cols, stdin) != cols)
        return false;
    /* Usually those were all cells. If blanks came between them, close the gaps and read on. */
    size_t cells = strspn(row, "#.");
    for (size_t at = cells; cells < cols; at++) {
        const int c = at < cols ? (unsigned char)row[at] : getchar();
        if (c == '#' || c == '.')
            row[cells++] = (char)c;
        else if (!isspace(c))
            return false;
    }
    return true;
}

int main(void) {
    static char line[LINE_SIZE];
    static struct fleet fleet;
    int rows, cols;
    if (!read_size(&rows, &cols))
        return refuse("battleship");
    for (int i = 0; i < rows; i++) {
        if (!read_row(&line[FIRST_CELL], (size_t)cols))
            return refuse("battleship");
        add_row(&fleet, line, (size_t)cols);
    }
    if (fleet.bad)
        puts("Bad placement.");
    else
        printf("There are %d ships.\n", fleet.ships);
    return fflush(stdout) != 0;
}
