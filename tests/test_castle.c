/* The castle solver against union-find. */
#include "harness.h"

static bool memory_is_full;

#define calloc(count, size) (memory_is_full ? NULL : calloc(count, size))
#include "../src/castle.h"
#undef calloc

#include "generate.h"
#include "oracles.h"

static void assert_rooms(const char *text, size_t chunk, int rooms, int largest) {
    struct grid *const grid = open_text(text, chunk);
    const struct castle answer = castle_solve(grid);
    assert_string_equal(grid->error, "");
    assert_int_equal(answer.rooms, rooms);
    assert_int_equal(answer.largest, largest);
}

static void assert_refused(const char *text, const char *error) {
    struct grid *const grid = open_text(text, SIZE_MAX);
    castle_solve(grid);
    assert_error(grid, error);
}

/* Frees the castle, and returns the answer that the solver and the oracle agree on. */
static struct rooms compare(struct cells castle, int indent, size_t chunk) {
    char *const text = as_text(castle, true, indent);
    const struct rooms rooms = oracle_rooms(castle);
    assert_rooms(text, chunk, rooms.count, rooms.largest);
    free(text);
    free(castle.values);
    return rooms;
}

static void every_closed_3x4_castle(void **state) {
    (void)state;
    struct rooms total = {0, 0};
    for (int doors = 0; doors < 1 << 17; doors++) {
        const struct cells castle = cells_create(3, 4);
        shape_all_walls(castle, 0);
        for (int door = 0; door < 9; door++)
            if (doors >> door & 1)
                open_east(castle, door / 3, door % 3);
        for (int door = 0; door < 8; door++)
            if (doors >> (9 + door) & 1)
                open_south(castle, door / 4, door % 4);
        const struct rooms rooms = compare(castle, 0, SIZE_MAX);
        total.count += rooms.count;
        total.largest += rooms.largest;
    }
    assert_int_equal(total.count, 516907);
    assert_int_equal(total.largest, 967042);
}

static void every_shape_in_many_sizes(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1},   {1, 10000}, {10000, 1}, {2, 3},    {7, 4},
                                   {50, 50}, {3, 255},   {3, 256},   {300, 301}};
    uint64_t seed = 1;
    for (int i = 0; i < SHAPE_COUNT; i++) {
        if (strcmp(SHAPES[i].problem, "castle") != 0)
            continue;
        for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
            const struct cells castle = cells_create(sizes[size][0], sizes[size][1]);
            SHAPES[i].draw(castle, seed++);
            const struct rooms rooms = compare(castle, 0, 1 + (size_t)random_below(&seed, 99));
            if (SHAPES[i].draw == shape_hall || SHAPES[i].draw == shape_corridor)
                assert_int_equal(rooms.count, 1);
        }
    }
}

static void a_full_block_ends_at_every_byte(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int before_end = 0; before_end < 200; before_end++) {
        const struct cells castle = cells_create(6, 11);
        shape_random(castle, seed++);
        compare(castle, GRID_BLOCK - before_end, SIZE_MAX);
    }
}

static void the_edge_stops_a_search_without_a_wall(void **state) {
    (void)state;
    assert_rooms("1 1\n0\n", SIZE_MAX, 1, 1);
    assert_rooms("2 3\n0 0 0\n0 0 0\n", SIZE_MAX, 1, 6);
    assert_rooms("2 2\n8 8\n2 2\n", SIZE_MAX, 2, 2);
}

static void a_cell_is_left_by_its_own_bits_in_scan_order(void **state) {
    (void)state;
    assert_rooms("1 2\n11 15\n", SIZE_MAX, 1, 2);
    assert_rooms("1 2\n15 14\n", SIZE_MAX, 2, 1);
    assert_rooms("2 1\n7\n15\n", SIZE_MAX, 1, 2);
    assert_rooms("2 1\n15\n13\n", SIZE_MAX, 2, 1);
}

static void values_up_to_50_count_by_their_low_bits(void **state) {
    (void)state;
    for (size_t chunk = 1; chunk < 24; chunk++)
        assert_rooms("1 4\n43 50\n030,  47 ", chunk, 2, 3);
}

static void other_values_are_refused(void **state) {
    (void)state;
    assert_refused("1 2\n51 14\n", "2:1: expected a wall sum from 0 to 50, found 51");
    assert_refused("1 2\n110 14\n", "2:1: expected a wall sum from 0 to 50, found 110");
    assert_refused("1 2\n11 -2 \n", "2:4: expected a wall sum, found '-'");
    assert_refused("1 2\n11 : \n", "2:4: expected a wall sum, found ':'");
    assert_refused("1 2\n11", "2:3: expected a wall sum, found the end of the input");
}

static void full_memory_is_an_error(void **state) {
    (void)state;
    memory_is_full = true;
    assert_refused("1 2\n11 14\n", "1:4: out of memory for 2 cells");
    memory_is_full = false;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_closed_3x4_castle),
        cmocka_unit_test(every_shape_in_many_sizes),
        cmocka_unit_test(a_full_block_ends_at_every_byte),
        cmocka_unit_test(the_edge_stops_a_search_without_a_wall),
        cmocka_unit_test(a_cell_is_left_by_its_own_bits_in_scan_order),
        cmocka_unit_test(values_up_to_50_count_by_their_low_bits),
        cmocka_unit_test(other_values_are_refused),
        cmocka_unit_test(full_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
