#include "castle.h"

#include "grid.h"

static bool read_cells(struct castle castle, int rows, int cols) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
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
    const struct castle castle = create_castle(rows, cols);
    if (!castle.cells || !read_cells(castle, rows, cols)) {
        free(castle.queue);
        return refuse("castle");
    }
    const struct rooms rooms = count_rooms(castle);
    free(castle.queue);
    printf("%d\n%d\n", rooms.count, rooms.largest);
    return fflush(stdout) != 0;
}
