/* Input and output for the oracles, the textbook way: scanf and printf. */
#ifndef TEXTBOOK_H
#define TEXTBOOK_H

#include "oracles.h"

static inline int read_or_exit(bool is_number) {
    int number = 0;
    char symbol = 0;
    /* NOLINTNEXTLINE(cert-err34-c): the input is our own generator's. */
    if ((is_number ? scanf("%d", &number) : scanf(" %c", &symbol)) != 1)
        exit(EXIT_FAILURE);
    return is_number ? number : symbol == '#';
}

static inline struct cells textbook_read(bool is_castle) {
    const int rows = read_or_exit(true);
    const struct cells cells = cells_create(rows, read_or_exit(true));
    for (size_t at = 0; at < cells_count(cells); at++)
        cells.values[at] = (unsigned char)read_or_exit(is_castle);
    return cells;
}

static inline void textbook_answer(struct cells cells, bool is_castle) {
    if (is_castle) {
        const struct room_totals rooms = oracle_rooms(cells);
        printf("%d\n%d\n", rooms.count, rooms.largest);
        return;
    }
    const int ships = oracle_ships(cells);
    if (ships == ILLEGAL)
        puts("Bad placement.");
    else
        printf("There are %d ships.\n", ships);
}

#endif
