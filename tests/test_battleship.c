/* The battleship solver against flood fill. */
#include "harness.h"

#include "../src/grid.h"
#include "../src/tools/shapes.h"
#include "../src/tools/solve.h"
#include "oracles.h"

/* Frees the board, and returns the answer that the solver and the oracle agree on. */
static int compare(struct cells board) {
    const struct fleet fleet = solve_board(board);
    const int ships = fleet.bad_windows > 0 ? ILLEGAL : fleet.ships;
    assert_int_equal(ships, oracle_ships(board));
    free(board.values);
    return ships;
}

/* Under a full row, every other cell is a ship, so each window inside the board holds three. */
static void a_block_of_bad_windows_fits_its_total(void **state) {
    (void)state;
    const struct cells board = cells_create(2, GRID_MAX_SIDE);
    for (int col = 0; col < board.cols; col++) {
        *cell(board, 0, col) = 1;
        *cell(board, 1, col) = col % 2;
    }
    assert_int_equal(solve_board(board).bad_windows, GRID_MAX_SIDE - 1);
    free(board.values);
}

static void every_4x4_board(void **state) {
    (void)state;
    int legal = 0, total = 0;
    for (uint64_t bits = 0; bits < 1 << 16; bits++) {
        const struct cells board = cells_create(4, 4);
        board_from_pattern(board, bits);
        const int ships = compare(board);
        legal += ships != ILLEGAL;
        total += ships != ILLEGAL ? ships : 0;
    }
    assert_int_equal(legal, 10148);
    assert_int_equal(total, 36699);
}

static void every_shape_around_block_widths(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (strcmp(SHAPES[i].problem, "battleship") != 0)
            continue;
        for (int cols = 1; cols <= GRID_MAX_SIDE; cols = cols == 260 ? 9980 : cols + 1) {
            const struct cells board = cells_create(1 + random_below(&seed, 9), cols);
            SHAPES[i].generate(board, seed++);
            const int ships = compare(board);
            assert_true(ships != ILLEGAL || SHAPES[i].generate == shape_near);
        }
    }
}

static void every_l_shape_in_every_column(void **state) {
    (void)state;
    for (int left = 0; left < 199; left++)
        for (int water = 0; water < 4; water++) {
            const struct cells board = cells_create(2, 200);
            for (int i = 0; i < 4; i++)
                *cell(board, i / 2, left + i % 2) = i != water;
            assert_int_equal(compare(board), ILLEGAL);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_of_bad_windows_fits_its_total),
        cmocka_unit_test(every_4x4_board),
        cmocka_unit_test(every_shape_around_block_widths),
        cmocka_unit_test(every_l_shape_in_every_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
