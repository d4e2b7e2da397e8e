/* A right battleship solution that reads with fgets and labels each ship's cells. A smaller
 * ROW_BYTES or LABEL makes it wrong on large boards only. */
#include <stdio.h>
#include <stdlib.h>

#ifndef ROW_BYTES
#define ROW_BYTES 1003
#endif
#ifndef LABEL
#define LABEL int
#endif

static LABEL labels[1001][1001];

int main(void) {
    char line[ROW_BYTES], *rest = NULL;
    if (!fgets(line, sizeof line, stdin))
        return 1;
    const long rows = strtol(line, &rest, 10), cols = strtol(rest, NULL, 10);
    int ships = 0, bad_windows = 0;
    for (int row = 1; row <= rows && fgets(line, sizeof line, stdin); row++)
        for (int col = 1; col <= cols; col++) {
            const LABEL above = labels[row - 1][col], left = labels[row][col - 1];
            if (line[col - 1] == '#')
                labels[row][col] = above ? above : left ? left : (LABEL)++ships;
            bad_windows += !labels[row - 1][col - 1] + !above + !left + !labels[row][col] == 1;
        }
    if (bad_windows > 0)
        puts("Bad placement.");
    else
        printf("There are %d ships.\n", ships);
    return 0;
}
