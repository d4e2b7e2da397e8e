/* A solver's result as the text that the judge expects. */
#ifndef ANSWER_H
#define ANSWER_H

#include <stdio.h>

#include "../battleship.h"
#include "../castle.h"

struct answer {
    char text[32];
};

static inline struct answer battleship_answer(struct fleet fleet) {
    struct answer answer = {"Bad placement.\n"};
    if (fleet.bad_windows == 0)
        snprintf(answer.text, sizeof answer.text, "There are %d ships.\n", fleet.ships);
    return answer;
}

static inline struct answer castle_answer(struct rooms rooms) {
    struct answer answer;
    snprintf(answer.text, sizeof answer.text, "%d\n%d\n", rooms.count, rooms.largest);
    return answer;
}

#endif
