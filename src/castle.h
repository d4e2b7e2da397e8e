/* Castle (AcWing 1098, POJ 1164, OpenJudge 2815): count the rooms and measure the largest.
 *
 * Idea: a cell's value is the sum of its walls, 1 west, 2 north, 4 east and 8 south, so each
 * wall is one bit. Scan the cells, and search breadth-first from each that is still unseen.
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
    int32_t rooms, largest;
};

/* The cells lie in a frame: a row above, a row below, and one cell between each row and the
 * next. The frame is never UNSEEN, so the edge stops a search with no test, wall or not. */
struct plan {
    int32_t stride, size;
    unsigned char *cells;
    int32_t *queue;
};

static inline int32_t cell_index(struct plan plan, int row, int col) {
    return (row + 1) * plan.stride + col;
}

/* The queue and the cells share one allocation: free the queue. */
static inline struct plan plan_create(struct grid *grid) {
    struct plan plan = {grid->cols + 1, (grid->rows + 2) * (grid->cols + 1), NULL, NULL};
    plan.queue = (int32_t *)calloc((size_t)plan.size, sizeof *plan.queue + sizeof *plan.cells);
    if (plan.queue)
        plan.cells = (unsigned char *)(plan.queue + plan.size);
    else
        grid_fail(grid, grid_column(grid), "out of memory for %d cells", grid->rows * grid->cols);
    return plan;
}

/* One digit or two is a coin toss that a branch would often lose, so arithmetic decides it. */
static inline int read_value(struct grid *grid, int most) {
    const unsigned char *const text = grid->next;
    const int two_digits = is_digit(text[1]);
    const int value = (text[0] - '0') * (1 + 9 * two_digits) + (text[1] - '0') * two_digits;
    const unsigned char *const after = text + 1 + two_digits;
    if (!is_digit(text[0]) || after >= grid->end || is_digit(*after) || value > most)
        return grid_read_number(grid, "a wall sum", 0, most);
    grid->next = after;
    return value;
}

/* Always writes the slot after the queue's tail, and keeps it only for a new cell: no branch. */
static inline int32_t enqueue(struct plan plan, int32_t tail, int32_t at, int wall) {
    const int is_new = !wall & (plan.cells[at] >= UNSEEN);
    plan.queue[tail] = at;
    plan.cells[at] ^= (unsigned char)(is_new * UNSEEN);
    return tail + is_new;
}

/* Counts the room of an unseen cell, leaves its cells in the queue, and returns its area. */
static inline int32_t add_room(struct castle *answer, struct plan plan, int32_t start) {
    int32_t tail = enqueue(plan, 0, start, 0);
    for (int32_t head = 0; head < tail; head++) {
        const int32_t at = plan.queue[head];
        const int walls = plan.cells[at];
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
    for (int32_t at = 0; at < plan.size; at++)
        if (plan.cells[at] >= UNSEEN)
            add_room(&answer, plan, at);
    return answer;
}

static inline struct castle castle_solve(struct grid *grid) {
    struct castle answer = {0, 0};
    const struct plan plan = plan_create(grid);
    for (int row = 0; row < grid->rows && !grid->error[0]; row++)
        for (int col = 0; col < grid->cols; col++) {
            grid_skip_lines(grid);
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
