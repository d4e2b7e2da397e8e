/* The oracles as a program, reading with scanf. Usage: textbook battleship|castle <INPUT */
#include <string.h>

#include "oracles.h"

static int read_or_exit(bool is_number) {
    int number = 0;
    char symbol = 0;
    /* NOLINTNEXTLINE(cert-err34-c): scanf is the textbook way, and the input is our own. */
    if ((is_number ? scanf("%d", &number) : scanf(" %c", &symbol)) != 1)
        exit(EXIT_FAILURE);
    return is_number ? number : symbol == '#';
}

int main(int argc, char **argv) {
    const bool is_castle = argc > 1 && strcmp(argv[1], "castle") == 0;
    const int rows = read_or_exit(true);
    const struct cells cells = cells_create(rows, read_or_exit(true));
    for (size_t at = 0; at < cells_count(cells); at++)
        cells.values[at] = (unsigned char)read_or_exit(is_castle);
    if (is_castle) {
        const struct rooms rooms = oracle_rooms(cells);
        printf("%d\n%d\n", rooms.count, rooms.largest);
    } else {
        const int ships = oracle_ships(cells);
        if (ships == ILLEGAL)
            puts("Bad placement.");
        else
            printf("There are %d ships.\n", ships);
    }
    free(cells.values);
    return 0;
}
