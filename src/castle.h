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

#include "grid.h"

enum { WEST = 1, NORTH = 2, EAST = 4, SOUTH = 8, ALL_WALLS = 15, UNSEEN = 16 };

/* OpenJudge's statement allows values up to this. Only their low four bits are walls. */
enum { JUDGE_MAX_VALUE = 50 };

struct castle {
    size_t rooms, largest;
};

/* The cells lie in a frame: a row above, a row below, and one cell between each row and the
 * next. The frame is never UNSEEN, so the edge stops a search with no test, wall or not. */
struct plan {
    size_t stride, size;
    unsigned char *cells;
    uint32_t *queue;
};

static inline size_t cell_index(struct plan plan, int row, int col) {
    return ((size_t)row + 1) * plan.stride + (size_t)col;
}

/* The queue and the cells share one allocation: free the queue. */
static inline struct plan plan_create(struct grid *grid) {
    const size_t stride = (size_t)grid->cols + 1;
    struct plan plan = {stride, ((size_t)grid->rows + 2) * stride, NULL, NULL};
    plan.queue = (uint32_t *)calloc(plan.size, sizeof *plan.queue + sizeof *plan.cells);
    if (plan.queue)
        plan.cells = (unsigned char *)(plan.queue + plan.size);
    else
        grid_fail(grid, grid_column(grid), "out of memory for %d cells", grid->rows * grid->cols);
    return plan;
}

/* The usual cell is one or two digits and a space; a branch on its length would often misguess. */
static inline int read_value(struct grid *grid, int most) {
    const unsigned char *const text = grid->next;
    const int two_digits = is_digit(text[1]);
    int value = 10 * two_digits * (text[0] - '0') + (text[two_digits] - '0');
    if (is_digit(text[0]) && text[1 + two_digits] == ' ' && value <= most) {
        grid->next += 2 + two_digits;
    } else {
        value = grid_read_number(grid, "a wall sum", 0, most);
        grid_line_goes_on(grid); /* skips the blanks, so that the next cell can be a usual one */
    }
    return value;
}

/* Always writes the slot at the queue's tail, but keeps it only for a new cell: no branch. */
static inline size_t enqueue(struct plan plan, size_t tail, size_t at, bool wall) {
    const unsigned is_new = plan.cells[at] / UNSEEN & !wall; /* UNSEEN is a cell's top bit */
    plan.cells[at] ^= (unsigned char)(is_new * UNSEEN);
    plan.queue[tail] = (uint32_t)at;
    return tail + is_new;
}

/* Counts the room of an unseen cell, leaves its cells in the queue, and returns its area. */
static inline size_t add_room(struct castle *answer, struct plan plan, size_t start) {
    size_t tail = enqueue(plan, 0, start, false);
    for (size_t head = 0; head < tail; head++) {
        const size_t at = plan.queue[head];
        const unsigned walls = plan.cells[at];
        tail = enqueue(plan, tail, at - 1, walls & WEST);
        tail = enqueue(plan, tail, at - plan.stride, walls & NORTH);
        tail = enqueue(plan, tail, at + 1, walls & EAST);
        tail = enqueue(plan, tail, at + plan.stride, walls & SOUTH);
    }
    answer->rooms++;
    if (tail > answer->largest)
        answer->largest = tail;
    return tail;
}

static inline struct castle count_rooms(struct plan plan) {
    struct castle answer = {0, 0};
    for (size_t at = 0; at < plan.size; at++)
        if (plan.cells[at] >= UNSEEN)
            add_room(&answer, plan, at);
    return answer;
}

static inline struct castle castle_solve(struct grid *grid) {
    struct castle answer = {0, 0};
    const struct plan plan = plan_create(grid);
    if (!plan.cells)
        return answer;
    for (int row = 0; row < grid->rows && !grid->error[0]; row++)
        for (int col = 0; col < grid->cols; col++) {
            const int walls = read_value(grid, JUDGE_MAX_VALUE) & ALL_WALLS;
            plan.cells[cell_index(plan, row, col)] = (unsigned char)(walls | UNSEEN);
        }
    if (!grid->error[0])
        answer = count_rooms(plan);
    free(plan.queue);
    return answer;
}

static inline void castle_print(struct castle answer) {
    printf("%ld\n%ld\n", (long)answer.rooms, (long)answer.largest);
}

#endif
