/* The battleship solver against flood fill. */
#include "harness.h"

#include "../src/grid.h"
#include "../src/tools/shapes.h"
#include "../src/tools/solve.h"
#include "oracles.h"

/* Frees the board, and returns the answer that the solver and the oracle agree on. */
static int compare(struct cells board) {
    const struct fleet fleet = solve_board(board);
    const int ships = fleet.bad ? ILLEGAL : fleet.ships;
    assert_int_equal(ships, oracle_ships(board));
    free(board.values);
    return ships;
}

static void the_rules_match_their_sentences(void **state) {
    (void)state;
    for (uint64_t window = 0; window < 16; window++) {
        const uint64_t a = window & 1, b = window >> 1 & 1, c = window >> 2 & 1, d = window >> 3;
        assert_int_equal(exactly_three(a, b, c, d), a + b + c + d == 3);
        assert_int_equal(is_anchor(a, b, c), a && !b && !c);
    }
}

static void a_line_holds_the_longest_row(void **state) {
    (void)state;
    assert_true(FIRST_CELL + GRID_MAX_SIDE + 64 <= LINE_SIZE);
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

static void every_shape_around_word_widths(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (strcmp(SHAPES[i].problem, "battleship") != 0)
            continue;
        for (int cols = 1; cols <= GRID_MAX_SIDE; cols = cols == 260 ? 9980 : cols + 1) {
            const struct cells board = cells_create(1 + random_below(&seed, 9), cols);
            SHAPES[i].draw(board, seed++);
            const int ships = compare(board);
            assert_true(ships != ILLEGAL || SHAPES[i].draw == shape_near);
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
        cmocka_unit_test(the_rules_match_their_sentences),
        cmocka_unit_test(a_line_holds_the_longest_row),
        cmocka_unit_test(every_4x4_board),
        cmocka_unit_test(every_shape_around_word_widths),
        cmocka_unit_test(every_l_shape_in_every_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
