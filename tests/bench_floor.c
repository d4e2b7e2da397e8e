/* The benchmark's floor: a program that only reads its input, in 64 KiB blocks. */
#include <stdio.h>

int main(void) {
    static char block[65536];
    size_t bytes = 0;
    while (!feof(stdin) && !ferror(stdin))
        bytes += fread(block, 1, sizeof block, stdin);
    printf("%zu\n", bytes);
    return ferror(stdin) != 0;
}
