/* castle --show: the floor plan with each cell's room number, then the rooms' areas. */
#ifndef CASTLE_PICTURE_H
#define CASTLE_PICTURE_H

#include <stdbool.h>

#include "../castle.h"
#include "format.h"

struct drawing {
    struct castle *castle;
    int margin, width; /* of a row number, and of the widest room or column number */
    int *room_of;      /* by cell index */
    int *area_of;      /* by room number, from 1 */
};

/* Searches the rooms again, and notes the cells that each search leaves in the queue. */
static inline void number_rooms(const struct drawing *drawing) {
    struct castle *const castle = drawing->castle;
    for (int at = 0; at < castle->rows * castle->cols; at++)
        castle->bits[at] &= ALL_WALLS;
    int room = 0;
    for (int row = 0; row < castle->rows; row++)
        for (int col = 0; col < castle->cols; col++) {
            if (has(castle, row, col, SEEN))
                continue;
            drawing->area_of[++room] = search_room(castle, row, col);
            for (int i = 0; i < castle->queued; i++) {
                const struct cell found = castle->queue[i];
                drawing->room_of[cell_index(castle, found.row, found.col)] = room;
            }
        }
}

static inline void print_walls(const struct drawing *drawing, int row, int side) {
    printf("%*s +", drawing->margin, "");
    for (int col = 0; col < drawing->castle->cols; col++) {
        for (int i = 0; i < drawing->width + 2; i++)
            putchar(has(drawing->castle, row, col, side) ? '-' : ' ');
        putchar('+');
    }
    putchar('\n');
}

static inline void print_cells(const struct drawing *drawing, int row) {
    const struct castle *const castle = drawing->castle;
    printf("%*d", drawing->margin, row + 1);
    for (int col = 0; col < castle->cols; col++)
        printf(" %c %*d", has(castle, row, col, WEST) ? '|' : ' ', drawing->width,
               drawing->room_of[cell_index(castle, row, col)]);
    puts(has(castle, row, castle->cols - 1, EAST) ? " |" : "");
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
static inline bool show_castle(struct castle *castle, struct rooms rooms) {
    const int rows = castle->rows, cols = castle->cols;
    int *const numbers =
        calloc((size_t)rows * (size_t)cols + (size_t)rooms.count + 1, sizeof *numbers);
    if (!numbers)
        return false;
    const struct drawing drawing = {
        .castle = castle,
        .margin = digit_count(rows),
        .width = digit_count(rooms.count > cols ? rooms.count : cols),
        .room_of = numbers,
        .area_of = numbers + rows * cols,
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
