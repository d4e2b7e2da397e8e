/* The battleship solver against flood fill. Built twice: with SSE2, and without. */
#include "harness.h"

#include "../src/battleship.h"
#include "generate.h"
#include "oracles.h"

static int solve(const char *text, size_t chunk) {
    struct grid *const grid = open_text(text, chunk);
    const struct battleship answer = battleship_solve(grid);
    assert_string_equal(grid->error, "");
    return answer.bad ? ILLEGAL : (int)answer.ships;
}

/* Frees the board, and returns the answer that the solver and the oracle agree on. */
static int compare(struct cells board, int indent, size_t chunk) {
    char *const text = as_text(board, false, indent);
    const int ships = solve(text, chunk);
    assert_int_equal(ships, oracle_ships(board));
    free(text);
    free(board.values);
    return ships;
}

static void every_4x4_board(void **state) {
    (void)state;
    int legal = 0, total = 0;
    for (int bits = 0; bits < 1 << 16; bits++) {
        const struct cells board = cells_create(4, 4);
        for (int at = 0; at < 16; at++)
            board.values[at] = bits >> at & 1;
        const int ships = compare(board, 0, SIZE_MAX);
        legal += ships != ILLEGAL;
        total += ships != ILLEGAL ? ships : 0;
    }
    assert_int_equal(legal, 10148);
    assert_int_equal(total, 36699);
}

static void every_shape_around_vector_and_word_widths(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (strcmp(SHAPES[i].problem, "battleship") != 0)
            continue;
        for (int cols = 1; cols <= GRID_MAX_SIDE; cols = cols == 260 ? 9980 : cols + 1) {
            const struct cells board = cells_create(1 + random_below(&seed, 9), cols);
            SHAPES[i].draw(board, seed++);
            const size_t chunk = cols % 3 ? SIZE_MAX : 1 + (size_t)random_below(&seed, 200);
            const int ships = compare(board, 0, chunk);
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
            assert_int_equal(compare(board, 0, SIZE_MAX), ILLEGAL);
        }
}

static void a_full_block_ends_at_every_byte(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int before_end = 0; before_end < 410; before_end++) {
        const struct cells board = cells_create(3, 130);
        shape_legal(board, seed++);
        compare(board, GRID_BLOCK - before_end, SIZE_MAX);
    }
}

static void any_other_byte_is_refused_in_every_column(void **state) {
    (void)state;
    for (int col = 0; col < 130; col++)
        for (int byte = 1; byte < 256; byte++) {
            char text[140] = "1 130\n";
            memset(text + 6, '#', 130);
            text[6 + col] = (char)byte;
            if (strchr("#. \t\v\f\r\n,;", byte))
                continue;
            struct grid *const grid = open_text(text, SIZE_MAX);
            battleship_solve(grid);
            assert_non_null(strstr(grid->error, "expected '#' or '.'"));
            assert_int_equal(grid->column, col + 1);
        }
}

static void cells_are_a_stream(void **state) {
    (void)state;
    for (size_t chunk = 1; chunk < 20; chunk++) {
        assert_int_equal(solve("2 3\n#.\n..#.\n", chunk), 2);
        assert_int_equal(solve("2 2#, .;\r\n\t.#trailing", chunk), 2);
    }
}

static void a_cut_off_illegal_board_is_refused(void **state) {
    (void)state;
    struct grid *const grid = open_text("3 2\n##\n#.\n.", SIZE_MAX);
    battleship_solve(grid);
    assert_error(grid, "4:2: expected '#' or '.', found the end of the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_4x4_board),
        cmocka_unit_test(every_shape_around_vector_and_word_widths),
        cmocka_unit_test(every_l_shape_in_every_column),
        cmocka_unit_test(a_full_block_ends_at_every_byte),
        cmocka_unit_test(any_other_byte_is_refused_in_every_column),
        cmocka_unit_test(cells_are_a_stream),
        cmocka_unit_test(a_cut_off_illegal_board_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
