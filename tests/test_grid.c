/* The reader. Each text is cut into blocks of every size. */
#include "harness.h"

static void reads_the_size_in_every_layout(void **state) {
    (void)state;
    static const char *const texts[] = {
        "12 34",
        "12\n34\n",
        "\r\n \t12\r\r34\r\n",
        "0012,000000000000034,,,\n",
        "\f12;\v34",
        "\357\273\27712 34\n",
        "\xEF\xBB\xBFSample 1\n\n  input 2\r12 34\n",
        "\xEF\xBC\x88 5 6\n\xE8\xBE\x93 #1\n12 34\n",
        "a\xEF\xBB\xBF 5 6\n12 34\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t chunk = 1; chunk <= strlen(texts[i]); chunk++) {
            const struct grid *const grid = open_text(texts[i], chunk);
            assert_string_equal(grid->error, "");
            assert_int_equal(grid->rows, 12);
            assert_int_equal(grid->cols, 34);
        }
}

static void names_the_place_and_the_fault(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\n", "2:1: expected a row count, found the end of the input"},
        {"3", "1:2: expected a column count, found the end of the input"},
        {"-1 5", "1:1: expected a row count, found '-'"},
        {"2x2", "1:2: expected a column count, found 'x'"},
        {"0 0", "1:1: expected a row count from 1 to 10000, found 0"},
        {"\xEF\xBB\xBF 0 1", "1:2: expected a row count from 1 to 10000, found 0"},
        {"\r\n\r\n\n\r10000  10001", "5:8: expected a column count from 1 to 10000, found 10001"},
        {"4294967297 1", "1:1: expected a row count from 1 to 10000, found 429496729..."},
        {"1 \x1B", "1:3: expected a column count, found byte 0x1B"},
        {"1\xC2\xA0",
         "1:2: expected a column count, found byte 0xC2; save the file as plain ASCII"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (size_t chunk = 1; chunk <= strlen(cases[i][0]); chunk++) {
            const struct grid *const grid = open_text(cases[i][0], chunk);
            assert_error(grid, cases[i][1]);
            assert_int_equal(grid->cols, 0);
        }
}

static void counts_columns_across_full_blocks(void **state) {
    (void)state;
    static char text[3 * GRID_BLOCK];
    snprintf(text, sizeof text, "1\n%140000s", "?");
    assert_error(open_text(text, SIZE_MAX), "2:140000: expected a column count, found '?'");
}

static void keeps_the_first_error_and_reads_no_more(void **state) {
    (void)state;
    struct grid *const grid = open_text("1 1 x\n5\n", 6);
    grid_read_number(grid, "a digit", 0, 9);
    assert_int_equal(grid_read_number(grid, "another", 0, 9), 0);
    assert_error(grid, "1:5: expected a digit, found 'x'");
    assert_int_equal(feed.left, 2);
}

/* A terminal would wait for a second Ctrl-D. */
static void meets_the_end_only_once(void **state) {
    (void)state;
    struct grid *const grid = open_text("1 1", 1);
    assert_int_equal(grid_skip_lines(grid), EOF);
    assert_int_equal(feed.reads_at_end, 1);
}

static void a_failed_read_does_not_end_a_number(void **state) {
    (void)state;
    struct grid *const grid = open_text("1 1 1", SIZE_MAX);
    feed.error_at_end = EIO;
    assert_int_equal(grid_read_number(grid, "a wall sum", 0, 15), 0);
    assert_non_null(strstr(grid->error, strerror(EIO)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_size_in_every_layout),
        cmocka_unit_test(names_the_place_and_the_fault),
        cmocka_unit_test(counts_columns_across_full_blocks),
        cmocka_unit_test(keeps_the_first_error_and_reads_no_more),
        cmocka_unit_test(meets_the_end_only_once),
        cmocka_unit_test(a_failed_read_does_not_end_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
