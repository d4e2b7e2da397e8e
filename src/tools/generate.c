/* Prints one generated input. */
#include "../grid.h"
#include "shapes.h"

static int usage(void) {
    fprintf(stderr,
            "Usage: generate PROBLEM SHAPE ROWS COLUMNS [SEED]\n"
            "ROWS and COLUMNS are from 1 to %d. SEED is a whole number, 1 by default.\n\n",
            GRID_MAX_SIDE);
    for (int i = 0; i < SHAPE_COUNT; i++)
        fprintf(stderr, "  %-10s %-13s %s\n", SHAPES[i].problem, SHAPES[i].name, SHAPES[i].about);
    return 2;
}

int main(int argc, char **argv) {
    uint64_t rows = 0, cols = 0, seed = 1;
    if (argc < 5 || argc > 6 || !parse_number(argv[3], 1, GRID_MAX_SIDE, &rows) ||
        !parse_number(argv[4], 1, GRID_MAX_SIDE, &cols) ||
        (argc == 6 && !parse_number(argv[5], 0, UINT64_MAX, &seed)))
        return usage();
    const struct shape *const shape = find_shape(argv[1], argv[2]);
    if (!shape)
        return usage();
    const struct cells cells = generate_grid(shape, (int)rows, (int)cols, seed);
    cells_write(stdout, cells, is_castle_shape(shape), &PLAIN, false);
    free(cells.values);
    return finish_output("generate") ? 0 : 1;
}
