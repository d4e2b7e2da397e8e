/* Prints one generated input. */
#include <errno.h>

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

static bool parse(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno && *value >= least && *value <= most;
}

int main(int argc, char **argv) {
    uint64_t rows = 0, cols = 0, seed = 1;
    if (argc < 5 || argc > 6 || !parse(argv[3], 1, GRID_MAX_SIDE, &rows) ||
        !parse(argv[4], 1, GRID_MAX_SIDE, &cols) ||
        (argc == 6 && !parse(argv[5], 0, UINT64_MAX, &seed)))
        return usage();
    for (int i = 0; i < SHAPE_COUNT; i++)
        if (strcmp(argv[1], SHAPES[i].problem) == 0 && strcmp(argv[2], SHAPES[i].name) == 0) {
            const struct cells cells = cells_create((int)rows, (int)cols);
            SHAPES[i].draw(cells, seed);
            cells_write(stdout, cells, strcmp(argv[1], "castle") == 0);
            free(cells.values);
            return fflush(stdout) != 0 || ferror(stdout);
        }
    return usage();
}
