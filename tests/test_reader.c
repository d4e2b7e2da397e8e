/* The checking reader. Each text is read many times, with a block's end at each of its bytes. */
#include "harness.h"

#include "../src/local/board_rows.h"
#include "../src/local/wall_rows.h"

static struct reader reader;
static FILE *file;

static int create_file(void **state) {
    (void)state;
    file = tmpfile();
    return file == NULL;
}

static int close_file(void **state) {
    (void)state;
    return fclose(file);
}

/* Opens the reader on a blank line 1 and then the text, so that the first block ends at `cut`. */
static void open_text(const char *text, size_t cut) {
    const int fd = fileno(file);
    assert_int_equal(ftruncate(fd, 0), 0);
    assert_int_equal(lseek(fd, 0, SEEK_SET), 0);
    assert_true(dprintf(fd, "%*s%s", INPUT_BLOCK - (int)cut, "\n", text) > 0);
    assert_int_equal(lseek(fd, 0, SEEK_SET), 0);
    reader_open(&reader, fd);
}

static void assert_error(const char *expected) {
    const struct input *const input = &reader.input;
    char found[sizeof input->error + 64];
    snprintf(found, sizeof found, "%ld:%ld: %s", input->line - 1, input->column, input->error);
    assert_string_equal(found, expected);
}

static void reads_the_size_in_every_layout(void **state) {
    (void)state;
    static const char *const texts[] = {
        "12 34",
        "12\n34\n",
        "\r\n \t12\r\r34\r\n",
        "0012,000000000000034,,,\n",
        "\302\240\343\200\200\n\343\200\20012\302\24034\302\240",
        "\f12;\v34",
        "\342\200\21312\342\200\203\342\201\24034\342\200\213\n",
        "\357\273\27712 34\n",
        "\xEF\xBB\xBFSample 1\n\n  input 2\r12 34\n",
        "\xEF\xBC\x88 5 6)\n\xE8\xBE\x93 #1\n12 34\n",
        "a\xEF\xBB\xBF 5\n12 34\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t cut = 0; cut <= strlen(texts[i]); cut++) {
            open_text(texts[i], cut);
            assert_string_equal(reader.input.error, "");
            assert_int_equal(reader.rows, 12);
            assert_int_equal(reader.cols, 34);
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
        {"1\xEF\xBC\x8C\xEF\xBC\x9B 0", "1:5: expected a column count from 1 to 10000, found 0"},
        {"\xEF\xBB\xBF 0 1", "1:2: expected a row count from 1 to 10000, found 0"},
        {"\r\n\r\n\n\r10000  10001", "5:8: expected a column count from 1 to 10000, found 10001"},
        {"4294967297 1", "1:1: expected a row count from 1 to 10000, found 429496729..."},
        {"\302\2401\343\200\200?", "1:4: expected a column count, found '?'"},
        {"1 \343\200", "1:3: expected a column count, found byte 0xE3; turn off any Chinese input "
                       "method, or save the file as plain ASCII"},
        {"1 \x1B", "1:3: expected a column count, found byte 0x1B"},
        {"1\xC2\xA1", "1:2: expected a column count, found byte 0xC2; turn off any Chinese input "
                      "method, or save the file as plain ASCII"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (size_t cut = 0; cut <= strlen(cases[i][0]); cut++) {
            open_text(cases[i][0], cut);
            assert_error(cases[i][1]);
            assert_int_equal(reader.cols, 0);
        }
}

static void counts_columns_across_full_blocks(void **state) {
    (void)state;
    static char text[3 * INPUT_BLOCK];
    snprintf(text, sizeof text, "1\n%40000s", "?");
    open_text(text, 0);
    assert_error("2:40000: expected a column count, found '?'");
}

static void hands_over_whole_board_rows(void **state) {
    (void)state;
    static const char *const texts[] = {"2 3\r\n#.#\r\n. ,##\r\n", "2 3 #.#.##", "2 3 #.# .##\n",
                                        "2 3 # . # . # # "};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t cut = 0; cut <= strlen(texts[i]); cut++) {
            char row[4] = "";
            struct groups groups = {0};
            open_text(texts[i], cut);
            assert_true(reader_board_row(&reader, &groups, row));
            assert_string_equal(row, "#.#");
            assert_true(reader_board_row(&reader, &groups, row));
            assert_string_equal(row, ".##");
            assert_false(reader_board_row(&reader, &groups, row));
            assert_true(reader_finish(&reader));
        }
}

static void hands_over_wall_sums_with_their_columns(void **state) {
    (void)state;
    static const char text[] = "1 6\n11 3 15  007,0 12";
    static const struct wall_sum expected[6] = {{11, 1}, {3, 4},  {15, 6},
                                                {7, 10}, {0, 14}, {12, 16}};
    for (size_t cut = 0; cut < sizeof text; cut++) {
        struct wall_sum sums[6] = {{0, 0}};
        open_text(text, cut);
        assert_true(reader_wall_row(&reader, sums, 15));
        for (int col = 0; col < 6; col++) {
            assert_int_equal(sums[col].value, expected[col].value);
            assert_int_equal(sums[col].column, expected[col].column);
        }
        assert_true(reader_finish(&reader));
    }
}

static void any_other_byte_is_no_board_cell(void **state) {
    (void)state;
    for (int byte = 1; byte < 256; byte++) {
        if (strchr("#. \t\v\f\r\n,;", byte))
            continue;
        char text[] = "1 5\n##?##", row[5];
        struct groups groups = {0};
        text[6] = (char)byte;
        open_text(text, sizeof text);
        assert_false(reader_board_row(&reader, &groups, row));
        assert_non_null(strstr(reader.input.error, "expected '#' or '.'"));
        assert_int_equal(reader.input.column, 3);
    }
}

static void keeps_the_first_error_and_reads_no_more(void **state) {
    (void)state;
    open_text("1 1 x\n5\n", 6);
    input_read_number(&reader.input, "a digit", 0, 9);
    assert_int_equal(input_read_number(&reader.input, "another", 0, 9), 0);
    assert_error("1:5: expected a digit, found 'x'");
    assert_int_equal(lseek(fileno(file), 0, SEEK_CUR), INPUT_BLOCK);
}

/* A terminal would wait for a second Ctrl-D. */
static void meets_the_end_only_once(void **state) {
    (void)state;
    open_text("1 1", 0);
    assert_int_equal(lseek(fileno(file), 0, SEEK_SET), 0);
    assert_int_equal(input_skip_lines(&reader.input), EOF);
}

static void a_failed_read_does_not_end_a_number(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "1 1 1", 5), 5);
    reader_open(&reader, ends[0]);
    close(ends[0]);
    close(ends[1]);
    assert_int_equal(input_read_number(&reader.input, "a wall sum", 0, 15), 0);
    assert_non_null(strstr(reader.input.error, strerror(EBADF)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_size_in_every_layout),
        cmocka_unit_test(names_the_place_and_the_fault),
        cmocka_unit_test(counts_columns_across_full_blocks),
        cmocka_unit_test(hands_over_whole_board_rows),
        cmocka_unit_test(hands_over_wall_sums_with_their_columns),
        cmocka_unit_test(any_other_byte_is_no_board_cell),
        cmocka_unit_test(keeps_the_first_error_and_reads_no_more),
        cmocka_unit_test(meets_the_end_only_once),
        cmocka_unit_test(a_failed_read_does_not_end_a_number),
    };
    return cmocka_run_group_tests(tests, create_file, close_file);
}
