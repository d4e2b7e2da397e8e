/* Solutions with one common mistake each, for the stress run to catch.
 * Usage: wrong PROBLEM MISTAKE <INPUT */
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../src/show/answer.h"
#include "../src/tools/shapes.h"
#include "textbook.h"

/* Whether a solution with this habit of reading would fail on the input, which must be a file. */
static bool trips(const char *habit) {
    char text[256] = "";
    const size_t length = fread(text, 1, sizeof text - 1, stdin);
    const bool size_on_one_line = text[strspn(text, "0123456789")] == ' ' && !strstr(text, " \n");
    const bool ends_without_newline = feof(stdin) && length > 0 && text[length - 1] != '\n';
    rewind(stdin);
    if (strcmp(habit, "skips-one-byte") == 0)
        return strchr(text, '\r');
    if (strcmp(habit, "short-buffer") == 0) /* 150 bytes hold the widest castle's row and its LF */
        return length > 200 && strcspn(text + strcspn(text, "\n") + 1, "\n") >= 150;
    if (strcmp(habit, "splits-at-spaces") == 0)
        return strstr(text, " \n");
    if (strcmp(habit, "chops-lines") == 0)
        return ends_without_newline;
    if (strcmp(habit, "size-on-two-lines") == 0)
        return size_on_one_line;
    return strcmp(habit, "size-on-one-line") == 0 && text[strspn(text, "0123456789")] != ' ';
}

/* Touches every page, and never frees. */
static void use_mib(int mib) {
    static volatile char *volatile memory;
    memory = zeroed((size_t)mib, 1 << 20);
    for (int at = 0; at < mib << 20; at += 4096)
        memory[at] = 1;
}

/* Wrong on one board only: .## over ##. */
static void overlook_one_s_shape(struct cells board) {
    if (board.rows == 2 && board.cols == 3 && memcmp(board.values, "\0\1\1\1\1\0", 6) == 0)
        memset(board.values, 1, 6);
}

/* Acts like a solution that checks only a ship's border: it fills each rectangle that has one. */
static void overlook_holes(struct cells board) {
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++) {
            if (is_ship(board, row - 1, col) || is_ship(board, row, col - 1))
                continue;
            int height = 0, width = 0;
            while (is_ship(board, row + height, col))
                height++;
            while (is_ship(board, row, col + width))
                width++;
            if (ships_in(board, row + height - 1, col, 1, width) == width &&
                ships_in(board, row, col + width - 1, height, 1) == height)
                for (int inner = row; inner < row + height; inner++)
                    memset(cell(board, inner, col), 1, (size_t)width);
        }
}

/* Answers as a solution whose 2x2 scan sees only so many rows and columns. */
static int scan_only(struct cells board, int rows, int cols) {
    struct fleet fleet = solve_board(board);
    fleet.bad_windows = 0;
    for (int row = 0; row + 1 < rows; row++)
        for (int col = 0; col + 1 < cols; col++)
            fleet.bad_windows += ships_in(board, row, col, 2, 2) == 3;
    fputs(battleship_answer(fleet).text, stdout);
    free(board.values);
    return 0;
}

static void join_corners(struct cells board) {
    for (int row = 1; row < board.rows; row++)
        for (int col = 1; col < board.cols; col++)
            if (is_ship(board, row, col) && is_ship(board, row - 1, col - 1))
                *cell(board, row - 1, col) = 1;
}

static void exchange_west_and_north(struct cells castle) {
    for (size_t at = 0; at < cells_count(castle); at++)
        castle.values[at] = (castle.values[at] & 1) << 1 | (castle.values[at] >> 1 & 1);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    if (trips(argv[2]))
        return 1;
    const bool is_castle = strcmp(argv[1], "castle") == 0;
    struct cells cells = textbook_read(is_castle);
    if (strcmp(argv[2], "swapped") == 0)
        cells = (struct cells){cells.cols, cells.rows, cells.values};
    if (strcmp(argv[2], "small-array") == 0 && cells.cols >= (is_castle ? 50 : 1000))
        abort();
    if (strcmp(argv[2], "last-column") == 0)
        return scan_only(cells, cells.rows, cells.cols - 1);
    /* These two loops also take the window that starts on their last row or column. */
    if (strcmp(argv[2], "columns-to-row-count") == 0)
        return scan_only(cells, cells.rows, cells.rows + 1);
    if (strcmp(argv[2], "rows-to-column-count") == 0)
        return scan_only(cells, cells.cols + 1, cells.cols);
    while (strcmp(argv[2], "slow") == 0 && (double)clock() / CLOCKS_PER_SEC < 1.1)
        continue;
    if (strcmp(argv[2], "140-mib") == 0)
        use_mib(140);
    if (strcmp(argv[2], "hoards") == 0) {
        use_mib(140);
        pause();
    }
    if (strcmp(argv[2], "s-shape") == 0)
        overlook_one_s_shape(cells);
    if (strcmp(argv[2], "holes") == 0)
        overlook_holes(cells);
    if (strcmp(argv[2], "corners") == 0)
        join_corners(cells);
    if (strcmp(argv[2], "bits") == 0)
        exchange_west_and_north(cells);
    textbook_answer(cells, is_castle);
    free(cells.values);
    return 0;
}
