/* A right battleship solution whose flood fill needs far more than 8 MiB of stack. */
#include <stdio.h>

static char board[1002][1002];
static int top, bottom, left, right, area;

/* NOLINTNEXTLINE(misc-no-recursion): the recursion is the point. */
static void sink(int row, int col) {
    if (board[row][col] != '#')
        return;
    board[row][col] = '.';
    sink(row + 1, col);
    sink(row - 1, col);
    sink(row, col + 1);
    sink(row, col - 1);
    area++;
    top = row < top ? row : top;
    bottom = row > bottom ? row : bottom;
    left = col < left ? col : left;
    right = col > right ? col : right;
}

int main(void) {
    int rows = 0, cols = 0, ships = 0;
    /* NOLINTNEXTLINE(cert-err34-c): the input is our own generator's. */
    if (scanf("%d %d", &rows, &cols) != 2)
        return 1;
    for (int row = 1; row <= rows; row++)
        if (scanf("%1000s", &board[row][1]) != 1)
            return 1;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) {
            if (board[row][col] != '#')
                continue;
            top = bottom = row;
            left = right = col;
            area = 0;
            sink(row, col);
            if (area != (bottom - top + 1) * (right - left + 1)) {
                puts("Bad placement.");
                return 0;
            }
            ships++;
        }
    printf("There are %d ships.\n", ships);
    return 0;
}
