/* The command line of both local programs: arguments, input file, error line and exit status. */
#ifndef CLI_H
#define CLI_H

#include <fcntl.h>

#include "reader.h"

enum { STATUS_ANSWERED = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

struct program {
    const char *name;
    const char *about;
    /* Reads the cells, then prints the answer or leaves an error in the reader. */
    void (*run)(struct reader *reader, bool show);
};

static inline int cli_finish_output(const struct program *program) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return STATUS_ANSWERED;
    fprintf(stderr, "%s: cannot write: %s\n", program->name, strerror(errno));
    return STATUS_FAILED;
}

/* make install and make uninstall know our programs by the text of the usage line. */
static inline int cli_help(const struct program *program) {
    printf("Usage: %s [--show] [FILE]\n\n%s\n"
           "With no FILE, or with -, reads standard input.\n"
           "  --show      draw the input and explain the answer\n"
           "  -h, --help  print this text\n\n"
           "Exit status: 0 with an answer; 1 for bad input or a failed read, write or\n"
           "allocation; 2 for bad usage.\n",
           program->name, program->about);
    return cli_finish_output(program);
}

static inline int cli_misuse(const struct program *program, const char *fault, const char *word) {
    fprintf(stderr, "%s: %s '%s'; try '%s --help'\n", program->name, fault, word, program->name);
    return STATUS_USAGE;
}

/* A mistyped or misread size shows up as a fault in or before the first row, or, where the rows
 * are on one line or a title may have held the size, anywhere. */
static inline void cli_explain_size(const struct reader *reader) {
    if (reader->row > 1 && !reader->one_line && reader->title_line == 0)
        return;
    if (reader->cols > 0)
        fprintf(stderr, " (the size was read as %d %d)", reader->rows, reader->cols);
    else if (reader->rows > 0)
        fprintf(stderr, " (the row count was read as %d)", reader->rows);
    if (reader->title_line > 0)
        fprintf(stderr, " (line %ld was skipped as a title)", reader->title_line);
}

static inline int cli_run(const struct program *program, const char *path, bool show) {
    const bool from_stdin = !path || strcmp(path, "-") == 0;
    const int fd = from_stdin ? STDIN_FILENO : open(path, O_RDONLY);
    if (fd < 0) {
        fprintf(stderr, "%s: %s: cannot open: %s\n", program->name, path, strerror(errno));
        return STATUS_FAILED;
    }
    struct reader reader;
    const struct input *const input = &reader.input;
    reader_open(&reader, fd);
    if (!input_failed(input))
        program->run(&reader, show);
    if (!input_failed(input))
        return cli_finish_output(program);
    if (isatty(fd))
        terminal_discard_paste(fd, INPUT_MAX_GAP);
    fprintf(stderr, "%s: %s:%ld:%ld: %s", program->name, from_stdin ? "<stdin>" : path, input->line,
            input->column, input->error);
    cli_explain_size(&reader);
    fputc('\n', stderr);
    return STATUS_FAILED;
}

static inline int cli_main(const struct program *program, int argc, char *const *argv) {
    const char *path = NULL;
    bool show = false, options_ended = false;
    for (int i = 1; i < argc; i++) {
        const char *const word = argv[i];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (path)
                return cli_misuse(program, "expected one FILE, also found", word);
            path = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--show") == 0) {
            show = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            return cli_help(program);
        } else {
            return cli_misuse(program, "unknown option", word);
        }
    }
    return cli_run(program, path, show);
}

#endif
