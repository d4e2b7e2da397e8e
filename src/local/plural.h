/* The ending of a counted noun, for messages and pictures. */
#ifndef PLURAL_H
#define PLURAL_H

static inline const char *plural(int count) { return count == 1 ? "" : "s"; }

#endif
