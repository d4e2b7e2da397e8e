#include "castle.h"

#include "grid.h"

static bool read_walls(struct castle *castle) {
    for (int row = 0; row < castle->rows; row++)
        for (int col = 0; col < castle->cols; col++) {
            const int sum = read_number();
            if (sum < 0)
                return false;
            set_walls(castle, row, col, sum);
        }
    return !ferror(stdin);
}

int main(void) {
    int rows, cols;
    if (!read_size(&rows, &cols))
        return refuse("castle");

    struct castle castle;
    if (!create_castle(&castle, rows, cols)) {
        fprintf(stderr, "Out of memory for a castle of %d by %d cells.\n", rows, cols);
        return 1;
    }
    if (!read_walls(&castle)) {
        free_castle(&castle);
        return refuse("castle");
    }

    const struct rooms rooms = count_rooms(&castle);
    free_castle(&castle);
    printf("%d\n%d\n", rooms.count, rooms.largest);
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1; /* 1 if a write failed */
}
