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

#include <stdlib.h>
#include <string.h>

enum { WEST = 1, NORTH = 2, EAST = 4, SOUTH = 8, ALL_WALLS = 15, SEEN = 16 };

/* The cells lie row after row, in a frame: a row above, a row below, and one cell between each row
 * and the next. The frame is SEEN from the start, so it stops a search even with no outer wall. */
struct castle {
    int stride, size; /* the length of a row and of the whole, with the frame */
    unsigned char *cells;
    int *queue;
};

/* Marks a cell as it is queued, so that a cell which is reachable two ways counts once. */
static inline void visit(struct castle castle, int *queued, int at, int wall) {
    const int seen = castle.cells[at] & SEEN;
    if (wall | seen) /* as ||, but with one branch for the processor to guess, not two */
        return;
    castle.cells[at] |= SEEN;
    castle.queue[(*queued)++] = at;
}

/* Returns the area of an unseen cell's room, and leaves the room's cells in the queue. */
static inline int search_room(struct castle castle, int start) {
    int queued = 0;
    visit(castle, &queued, start, 0);
    for (int next = 0; next < queued; next++) {
        const int at = castle.queue[next], walls = castle.cells[at];
        visit(castle, &queued, at - 1, walls & WEST);
        visit(castle, &queued, at - castle.stride, walls & NORTH);
        visit(castle, &queued, at + 1, walls & EAST);
        visit(castle, &queued, at + castle.stride, walls & SOUTH);
    }
    return queued;
}

struct rooms {
    int count, largest;
};

static inline struct rooms count_rooms(struct castle castle) {
    struct rooms rooms = {0, 0};
    for (int at = 0; at < castle.size; at++)
        if (!(castle.cells[at] & SEEN)) {
            const int area = search_room(castle, at);
            rooms.count++;
            if (area > rooms.largest)
                rooms.largest = area;
        }
    return rooms;
}

/* The queue and the cells share one allocation: free the queue. Both are null if it fails. */
static inline struct castle create_castle(int rows, int cols) {
    struct castle castle = {cols + 1, (rows + 2) * (cols + 1), NULL, NULL};
    const size_t size = (size_t)castle.size;
    castle.queue = (int *)malloc(size * (sizeof *castle.queue + sizeof *castle.cells));
    if (castle.queue)
        castle.cells = (unsigned char *)memset(castle.queue + size, SEEN, size);
    return castle;
}

static inline int cell_index(struct castle castle, int row, int col) {
    return (row + 1) * castle.stride + col;
}

/* Only the low four bits are walls: OpenJudge's statement allows sums up to 50. */
static inline void set_walls(struct castle castle, int row, int col, int sum) {
    castle.cells[cell_index(castle, row, col)] = (unsigned char)(sum & ALL_WALLS);
}

#endif
