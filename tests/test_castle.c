/* The castle solver against union-find. */
#include "harness.h"

#include "../src/tools/shapes.h"
#include "../src/tools/solve.h"
#include "oracles.h"

static void assert_rooms(struct cells castle, int count, int largest) {
    const struct rooms rooms = solve_castle(castle);
    assert_int_equal(rooms.count, count);
    assert_int_equal(rooms.largest, largest);
}

/* Frees the castle, and returns the answer that the solver and the oracle agree on. */
static struct room_totals compare(struct cells castle) {
    const struct room_totals rooms = oracle_rooms(castle);
    assert_rooms(castle, rooms.count, rooms.largest);
    free(castle.values);
    return rooms;
}

static void every_closed_3x4_castle(void **state) {
    (void)state;
    struct room_totals total = {0, 0};
    for (uint64_t doors = 0; doors < 1 << 17; doors++) {
        const struct cells castle = cells_create(3, 4);
        castle_from_pattern(castle, doors);
        const struct room_totals rooms = compare(castle);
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
            SHAPES[i].generate(castle, seed++);
            const struct room_totals rooms = compare(castle);
            if (SHAPES[i].generate == shape_hall || SHAPES[i].generate == shape_corridor)
                assert_int_equal(rooms.count, 1);
        }
    }
}

static void the_edge_stops_a_search_without_a_wall(void **state) {
    (void)state;
    assert_rooms((struct cells){1, 1, (unsigned char[]){0}}, 1, 1);
    assert_rooms((struct cells){2, 3, (unsigned char[]){0, 0, 0, 0, 0, 0}}, 1, 6);
    assert_rooms((struct cells){2, 2, (unsigned char[]){8, 8, 2, 2}}, 2, 2);
}

static void a_cell_is_left_by_its_own_bits_in_scan_order(void **state) {
    (void)state;
    assert_rooms((struct cells){1, 2, (unsigned char[]){11, 15}}, 1, 2);
    assert_rooms((struct cells){1, 2, (unsigned char[]){15, 14}}, 2, 1);
    assert_rooms((struct cells){2, 1, (unsigned char[]){7, 15}}, 1, 2);
    assert_rooms((struct cells){2, 1, (unsigned char[]){15, 13}}, 2, 1);
}

static void sums_count_by_their_low_four_bits(void **state) {
    (void)state;
    assert_rooms((struct cells){1, 4, (unsigned char[]){43, 50, 30, 47}}, 2, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_closed_3x4_castle),
        cmocka_unit_test(every_shape_in_many_sizes),
        cmocka_unit_test(the_edge_stops_a_search_without_a_wall),
        cmocka_unit_test(a_cell_is_left_by_its_own_bits_in_scan_order),
        cmocka_unit_test(sums_count_by_their_low_four_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
