#include "battleship.h"

#include "grid.h"

#include <string.h>

/* One fread for a row is much faster than one getchar for each cell. The row is padded with
 * zeros, so strspn stops at its end. */
static bool read_row(char *cells, size_t cols) {
    ungetc(read_nonblank(), stdin); /* skip to the row's first cell */
    if (fread(cells, 1, cols, stdin) != cols)
        return false;
    if (strspn(cells, "#.") == cols) /* every character is '#' or '.' */
        return true;

    /* Blanks may stand between the cells: drop them, and read the cells that are still missing. */
    size_t count = 0;
    for (size_t i = 0; i < cols; i++)
        if (!isspace((unsigned char)cells[i]))
            cells[count++] = cells[i];
    while (count < cols)
        cells[count++] = (char)read_nonblank();
    return strspn(cells, "#.") == cols;
}

int main(void) {
    int rows, cols;
    if (!read_size(&rows, &cols))
        return refuse("battleship");

    /* Both rows start as zeros, which count as water. */
    char above[PADDED_ROW(GRID_MAX_SIDE)] = {0};
    char row[PADDED_ROW(GRID_MAX_SIDE)] = {0};
    struct fleet fleet = {0, 0};
    for (int i = 0; i < rows; i++) {
        if (!read_row(&row[1], (size_t)cols))
            return refuse("battleship");
        add_row(&fleet, above, row, cols);
    }

    if (fleet.bad_windows > 0)
        puts("Bad placement.");
    else
        printf("There are %d ships.\n", fleet.ships);
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1; /* 1 if a write failed */
}
