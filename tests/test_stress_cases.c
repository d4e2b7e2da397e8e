/* The stress run's cases: complete, in order, within the statements, and repeatable. */
#include "harness.h"

#include "../src/tools/stress/cases.h"
#include "oracles.h"

static const struct problem *const BATTLESHIP = &PROBLEMS[0], *const CASTLE = &PROBLEMS[1];
static struct case_list list, other;

static bool same_grid(const struct test_case *a, const struct test_case *b) {
    if (a->rows != b->rows || a->cols != b->cols)
        return false;
    const struct cells first = generate_case(a), second = generate_case(b);
    const bool same = memcmp(first.values, second.values, cells_count(first)) == 0;
    free(first.values);
    free(second.values);
    return same;
}

static void assert_tiny_grids_come_first(const struct problem *problem, int count) {
    list_cases(&list, problem, 1);
    for (int i = 0; i < count; i++) {
        const struct test_case *const test = &list.cases[i];
        assert_string_equal(test->shape->name, "tiny");
        for (const struct test_case *earlier = list.cases; earlier < test; earlier++) {
            assert_true(earlier->rows * earlier->cols <= test->rows * test->cols);
            assert_false(same_grid(earlier, test));
        }
    }
    assert_string_not_equal(list.cases[count].shape->name, "tiny");
}

static void every_tiny_grid_comes_first_and_once(void **state) {
    (void)state;
    assert_tiny_grids_come_first(BATTLESHIP, 682);
    assert_tiny_grids_come_first(CASTLE, 229);
}

static void assert_closed_and_consistent(struct cells castle) {
    for (int row = 0; row < castle.rows; row++)
        for (int col = 0; col < castle.cols; col++) {
            const int walls = *cell(castle, row, col);
            assert_int_equal(!(walls & WEST), col > 0 && !(*cell(castle, row, col - 1) & EAST));
            assert_int_equal(!(walls & NORTH), row > 0 && !(*cell(castle, row - 1, col) & SOUTH));
            assert_true(col + 1 < castle.cols || walls & EAST);
            assert_true(row + 1 < castle.rows || walls & SOUTH);
        }
}

static void every_castle_is_one_that_the_statement_allows(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        list_cases(&list, CASTLE, seed);
        for (int i = 0; i < list.count; i++) {
            const struct cells castle = generate_case(&list.cases[i]);
            assert_true(castle.rows <= 50 && castle.cols <= 50);
            assert_true(oracle_rooms(castle).count >= 2);
            assert_closed_and_consistent(castle);
            free(castle.values);
        }
    }
}

static void another_layout_follows_the_same_grid_in_the_plain_one(void **state) {
    (void)state;
    int others = 0;
    list_cases(&list, BATTLESHIP, 1);
    for (int i = 1; i < list.count; i++)
        if (list.cases[i].layout != &PLAIN) {
            assert_ptr_equal(list.cases[i - 1].layout, &PLAIN);
            assert_true(same_grid(&list.cases[i - 1], &list.cases[i]));
            others++;
        }
    assert_int_equal(others, 102);
}

static void assert_case(int index, const char *name, int rows, int cols) {
    assert_string_equal(list.cases[index].shape->name, name);
    assert_int_equal(list.cases[index].rows, rows);
    assert_int_equal(list.cases[index].cols, cols);
}

static void assert_ends_with(const struct problem *problem, int side, int count,
                             const char *const *names) {
    list_cases(&list, problem, 1);
    for (int i = 0; i < count; i++) {
        const int crlf = list.count - 2 * count + 2 * i + 1;
        assert_case(list.count - 3 * count + i, names[i], side, side);
        assert_case(crlf, names[i], 4, side);
        assert_string_equal(list.cases[crlf].layout->line_end, "\r\n");
    }
}

static void every_extreme_comes_at_the_judges_size_and_with_crlf(void **state) {
    (void)state;
    assert_ends_with(
        BATTLESHIP, 1000, 6,
        (const char *[]){"legal", "near", "one-ship", "no-ships", "checkerboard", "squares"});
    assert_ends_with(CASTLE, 50, 5,
                     (const char *[]){"random", "half", "hall", "all-walls", "corridor"});
}

static void squares_outnumber_an_unsigned_short_with_any_seed(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const struct cells board =
            generate_grid(find_shape("battleship", "squares"), 1000, 1000, seed);
        int full_windows = 0;
        for (int row = 0; row < board.rows; row++)
            for (int col = 0; col < board.cols; col++)
                full_windows += ships_in(board, row, col, 2, 2) == 4;
        assert_int_equal(full_windows, 333 * 333);
        assert_int_equal(oracle_ships(board), 334 * 334);
        free(board.values);
    }
}

static void the_cases_that_can_be_drawn_come_first(void **state) {
    (void)state;
    for (int problem = 0; problem < 2; problem++) {
        list_cases(&list, &PROBLEMS[problem], 1);
        for (int i = 0; i < list.count; i++)
            assert_int_equal(i < list.drawn, list.cases[i].rows <= 12 && list.cases[i].cols <= 12);
    }
}

static void the_second_build_gets_a_seventh_of_the_small_cases(void **state) {
    (void)state;
    const struct test_case small = {.rows = 12, .cols = 12, .layout = &PLAIN};
    const struct test_case large = {.rows = 13, .cols = 1, .layout = &PLAIN};
    const struct test_case crlf = {.rows = 13, .cols = 1, .layout = &JUDGES_LAYOUTS[0]};
    for (int index = 0; index < MAX_CASES; index++) {
        assert_int_equal(is_in_second_sample(&small, index), index % 7 == 0);
        assert_true(is_in_second_sample(&large, index));
        assert_false(is_in_second_sample(&crlf, index));
    }
}

static void the_second_build_gets_no_more_cells_than_a_castle_has(void **state) {
    (void)state;
    assert_true(fits_second_build(&(struct test_case){.rows = 50, .cols = 50}));
    assert_false(fits_second_build(&(struct test_case){.rows = 41, .cols = 61}));
}

static int changed_cases(uint64_t seed, uint64_t other_seed) {
    int changed = 0;
    list_cases(&list, CASTLE, seed);
    list_cases(&other, CASTLE, other_seed);
    for (int i = 0; i < list.count; i++)
        changed += !same_grid(&list.cases[i], &other.cases[i]);
    return changed;
}

static void the_seed_decides_the_random_cases(void **state) {
    (void)state;
    assert_int_equal(changed_cases(1, 1), 0);
    assert_true(changed_cases(1, 2) > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_grid_comes_first_and_once),
        cmocka_unit_test(every_castle_is_one_that_the_statement_allows),
        cmocka_unit_test(another_layout_follows_the_same_grid_in_the_plain_one),
        cmocka_unit_test(every_extreme_comes_at_the_judges_size_and_with_crlf),
        cmocka_unit_test(squares_outnumber_an_unsigned_short_with_any_seed),
        cmocka_unit_test(the_cases_that_can_be_drawn_come_first),
        cmocka_unit_test(the_second_build_gets_a_seventh_of_the_small_cases),
        cmocka_unit_test(the_second_build_gets_no_more_cells_than_a_castle_has),
        cmocka_unit_test(the_seed_decides_the_random_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
