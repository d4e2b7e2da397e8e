/* castle --show: the floor plan with each cell's room number, then the rooms' areas. */
#ifndef CASTLE_PICTURE_H
#define CASTLE_PICTURE_H

#include "castle.h"
#include "layout.h"
#include "picture.h"

struct drawing {
    struct plan plan;
    int rows, cols;
    int margin, width; /* of a row number, and of the widest room or column number */
    uint32_t *room_of; /* by cell index */
    uint32_t *area_of; /* by room number, from 1 */
};

/* The solver's scan, which also notes the cells that each search leaves in the queue. */
static inline struct castle number_rooms(const struct drawing *drawing) {
    const struct plan plan = drawing->plan;
    struct castle answer = {0, 0};
    for (size_t at = 0; at < plan.size; at++)
        if (plan.cells[at] >= UNSEEN) {
            const size_t area = add_room(&answer, plan, at);
            drawing->area_of[answer.rooms] = (uint32_t)area;
            for (size_t i = 0; i < area; i++)
                drawing->room_of[plan.queue[i]] = (uint32_t)answer.rooms;
        }
    return answer;
}

static inline bool has_wall(const struct drawing *drawing, int row, int col, int side) {
    return drawing->plan.cells[cell_index(drawing->plan, row, col)] & side;
}

static inline void print_walls(const struct drawing *drawing, int row, int side) {
    printf("%*s +", drawing->margin, "");
    for (int col = 0; col < drawing->cols; col++) {
        for (int i = 0; i < drawing->width + 2; i++)
            putchar(has_wall(drawing, row, col, side) ? '-' : ' ');
        putchar('+');
    }
    putchar('\n');
}

static inline void print_cells(const struct drawing *drawing, int row) {
    printf("%*d", drawing->margin, row + 1);
    for (int col = 0; col < drawing->cols; col++)
        printf(" %c %*lu", has_wall(drawing, row, col, WEST) ? '|' : ' ', drawing->width,
               (unsigned long)drawing->room_of[cell_index(drawing->plan, row, col)]);
    puts(has_wall(drawing, row, drawing->cols - 1, EAST) ? " |" : "");
}

static inline void print_areas(const struct drawing *drawing, struct castle answer) {
    size_t first_largest = 0, ties = 0;
    for (size_t room = 1; room <= answer.rooms; room++) {
        const long area = drawing->area_of[room];
        printf("Room %*zu: %*ld cell%s\n", digit_count(answer.rooms), room,
               digit_count(answer.largest), area, plural(area));
        if (drawing->area_of[room] == answer.largest && ties++ == 0)
            first_largest = room;
    }
    if (ties == 1)
        printf("The largest is room %zu.\n", first_largest);
    else
        printf("The largest is room %zu, tied with %zu more.\n", first_largest, ties - 1);
}

/* Solves and draws. If memory runs out, it prints nothing and leaves an error in the grid. */
static inline struct castle castle_show(struct grid *grid, struct plan plan) {
    struct castle answer = {0, 0};
    uint32_t *const numbers = calloc(2 * plan.size, sizeof *numbers);
    if (!numbers) {
        grid_fail(grid, grid_column(grid), "out of memory for the picture");
        return answer;
    }
    struct drawing drawing = {plan, grid->rows, grid->cols, 0, 0, numbers, numbers + plan.size};
    answer = number_rooms(&drawing);
    const size_t cols = (size_t)grid->cols;
    drawing.margin = digit_count((size_t)grid->rows);
    drawing.width = digit_count(answer.rooms > cols ? answer.rooms : cols);
    print_column_numbers(drawing.margin, drawing.cols, drawing.width + 3);
    print_walls(&drawing, 0, NORTH);
    for (int row = 0; row < drawing.rows; row++) {
        print_cells(&drawing, row);
        print_walls(&drawing, row, SOUTH);
    }
    putchar('\n');
    print_areas(&drawing, answer);
    free(numbers);
    return answer;
}

#endif
