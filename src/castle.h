/* Castle (AcWing 1098, POJ 1164, OpenJudge 2815): count the rooms and measure the largest.
 *
 * Idea: a cell's value is the sum of its walls, 1 west, 2 north, 4 east and 8 south, so each wall
 * is one bit. Scan the cells, and search breadth-first from each one that is still unseen.
 * Why: a search crosses every open side and no wall, so it sees the whole room of its first cell
 * and nothing else. So each room starts one search, and its area is the number of cells queued.
 * Cost: O(rows * cols) time, as each cell is queued once; 5 bytes a cell; no recursion.
 * Tested: against union-find, on every closed 3x4 castle and on random ones. */
#ifndef CASTLE_H
#define CASTLE_H

#include <stdbool.h>
#include <stdlib.h>

/* SEEN is a fifth bit, which the search adds to a cell's walls. */
enum { WEST = 1, NORTH = 2, EAST = 4, SOUTH = 8, ALL_WALLS = 15, SEEN = 16 };

struct cell {
    short row, col; /* from 0; short, to keep the queue small */
};

struct castle {
    int rows, cols;
    unsigned char *bits; /* each cell's walls and SEEN, row after row */
    struct cell *queue;  /* the cells of the room that is being searched */
    int queued;          /* how many there are so far */
};

static inline int cell_index(const struct castle *castle, int row, int col) {
    return row * castle->cols + col;
}

static inline bool has(const struct castle *castle, int row, int col, int bit) {
    return (castle->bits[cell_index(castle, row, col)] & bit) != 0;
}

/* Marks a cell as it is queued, so that a cell which is reachable two ways counts once. */
static inline void visit(struct castle *castle, int row, int col) {
    if (row < 0 || row >= castle->rows || col < 0 || col >= castle->cols)
        return;
    if (has(castle, row, col, SEEN))
        return;
    castle->bits[cell_index(castle, row, col)] |= SEEN;
    const struct cell cell = {(short)row, (short)col};
    castle->queue[castle->queued++] = cell;
}

/* Returns the area of an unseen cell's room, and leaves the room's cells in the queue. */
static inline int search_room(struct castle *castle, int start_row, int start_col) {
    castle->queued = 0;
    visit(castle, start_row, start_col);
    /* This is the BFS queue: `next` is its front, and visit() adds at its back, so `queued` grows
     * as the loop runs. The loop ends when the front catches up. */
    for (int next = 0; next < castle->queued; next++) {
        const int row = castle->queue[next].row;
        const int col = castle->queue[next].col;
        if (!has(castle, row, col, WEST))
            visit(castle, row, col - 1);
        if (!has(castle, row, col, NORTH))
            visit(castle, row - 1, col);
        if (!has(castle, row, col, EAST))
            visit(castle, row, col + 1);
        if (!has(castle, row, col, SOUTH))
            visit(castle, row + 1, col);
    }
    return castle->queued;
}

struct rooms {
    int count, largest;
};

static inline struct rooms count_rooms(struct castle *castle) {
    struct rooms rooms = {0, 0};
    for (int row = 0; row < castle->rows; row++)
        for (int col = 0; col < castle->cols; col++)
            if (!has(castle, row, col, SEEN)) {
                const int area = search_room(castle, row, col);
                rooms.count++;
                if (area > rooms.largest)
                    rooms.largest = area;
            }
    return rooms;
}

/* Only the low four bits are walls: OpenJudge's statement allows sums up to 50. */
static inline void set_walls(struct castle *castle, int row, int col, int sum) {
    castle->bits[cell_index(castle, row, col)] = (unsigned char)(sum & ALL_WALLS);
}

static inline void free_castle(struct castle *castle) {
    free(castle->bits);
    free(castle->queue);
}

/* Returns false if memory runs out, and then there is nothing to free. */
static inline bool create_castle(struct castle *castle, int rows, int cols) {
    const size_t cells = (size_t)rows * (size_t)cols;
    castle->rows = rows;
    castle->cols = cols;
    castle->bits = (unsigned char *)calloc(cells, sizeof(unsigned char));
    castle->queue = (struct cell *)calloc(cells, sizeof(struct cell));
    castle->queued = 0;
    if (castle->bits == NULL || castle->queue == NULL) {
        free_castle(castle);
        return false;
    }
    return true;
}

#endif
