/* castle --show: the floor plan with each cell's room number, then the rooms' areas. */
#ifndef CASTLE_PICTURE_H
#define CASTLE_PICTURE_H

#include <stdbool.h>

#include "../castle.h"
#include "picture.h"
#include "plural.h"

struct drawing {
    struct castle castle;
    int rows, cols;
    int margin, width; /* of a row number, and of the widest room or column number */
    int *room_of;      /* by cell index */
    int *area_of;      /* by room number, from 1 */
};

/* Searches the rooms again, and notes the cells that each search leaves in the queue. */
static inline void number_rooms(const struct drawing *drawing) {
    const struct castle castle = drawing->castle;
    for (int row = 0; row < drawing->rows; row++)
        for (int col = 0; col < drawing->cols; col++)
            castle.cells[cell_index(castle, row, col)] &= ALL_WALLS;
    for (int at = 0, room = 0; at < castle.size; at++)
        if (!(castle.cells[at] & SEEN)) {
            drawing->area_of[++room] = search_room(castle, at);
            for (int i = 0; i < drawing->area_of[room]; i++)
                drawing->room_of[castle.queue[i]] = room;
        }
}

static inline bool has_wall(const struct drawing *drawing, int row, int col, int side) {
    return drawing->castle.cells[cell_index(drawing->castle, row, col)] & side;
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
        printf(" %c %*d", has_wall(drawing, row, col, WEST) ? '|' : ' ', drawing->width,
               drawing->room_of[cell_index(drawing->castle, row, col)]);
    puts(has_wall(drawing, row, drawing->cols - 1, EAST) ? " |" : "");
}

static inline void print_areas(const struct drawing *drawing, struct rooms rooms) {
    int first_largest = 0, ties = 0;
    for (int room = 1; room <= rooms.count; room++) {
        const int area = drawing->area_of[room];
        printf("Room %*d: %*d cell%s\n", digit_count(rooms.count), room, digit_count(rooms.largest),
               area, plural(area));
        if (area == rooms.largest && ties++ == 0)
            first_largest = room;
    }
    if (ties == 1)
        printf("The largest is room %d.\n", first_largest);
    else
        printf("The largest is room %d, tied with %d more.\n", first_largest, ties - 1);
}

/* Draws a castle whose rooms are counted. If memory runs out, prints nothing and returns false. */
static inline bool show_castle(struct castle castle, int rows, int cols, struct rooms rooms) {
    int *const numbers = calloc(2 * (size_t)castle.size, sizeof *numbers);
    if (!numbers)
        return false;
    const struct drawing drawing = {
        .castle = castle,
        .rows = rows,
        .cols = cols,
        .margin = digit_count(rows),
        .width = digit_count(rooms.count > cols ? rooms.count : cols),
        .room_of = numbers,
        .area_of = numbers + castle.size,
    };
    number_rooms(&drawing);
    print_column_numbers(drawing.margin, cols, drawing.width + 3);
    print_walls(&drawing, 0, NORTH);
    for (int row = 0; row < rows; row++) {
        print_cells(&drawing, row);
        print_walls(&drawing, row, SOUTH);
    }
    putchar('\n');
    print_areas(&drawing, rooms);
    free(numbers);
    return true;
}

#endif
