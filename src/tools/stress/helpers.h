/* The sources that some checks link into a checked build. Each takes the place of a function
 * through the linker's --wrap, and calls the real one. */
#ifndef STRESS_HELPERS_H
#define STRESS_HELPERS_H

/* The compiler's fill is negative, so an unset maximum still comes out right; this one is positive.
 * It wraps main, since libc would overwrite what a constructor filled, as would a checker's own
 * calls here. The gap puts the real main's frame inside the filled part. */
static const char STACK_FILLER[] =
    "#define UNCHECKED __attribute__((no_sanitize_address))\n"
    "int real_main(int, char **, char **) __asm__(\"__real_main\");\n"
    "int wrapper(int, char **, char **) __asm__(\"__wrap_main\");\n"
    "UNCHECKED static void fill(void) { char s[1 << 20]; __builtin_memset(s, 0x55, sizeof s); }\n"
    "UNCHECKED int wrapper(int argc, char **argv, char **env) {\n"
    "    void *volatile gap; fill(); gap = __builtin_alloca(256);\n"
    "    return real_main(argc, argv, env); }\n";

/* The linker's names for cin >> row, before and from GCC 11, and for cin.getline without and with
 * a delimiter. A pragma that turns inlining on makes the one getline into the other. */
#define OLD_EXTRACT "_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_PS3_"
#define NEW_EXTRACT "_ZSt17__istream_extractRSiPcl"
#define GETLINE "_ZNSi7getlineEPcl"
#define GETLINE_UNTIL GETLINE "c"

/* libstdc++ stores a row in code that has no checks, so this reads it again, up to its NUL. A >>
 * that fails may store no NUL, but a getline stores one even then, unless its size is 0. The old
 * name is wrapped in every version, since newer ones still use it, and a wrapped name with no
 * wrapper may not link. */
static const char CIN_CHECKER[] =
    "#include <istream>\n"
    "using std::istream;\n"
    "using std::streamsize;\n"
    "static void reread_row(const char *row) { while (*row) row++; }\n"
    "istream &real_old(istream &, char *) __asm__(\"__real_" OLD_EXTRACT "\");\n"
    "istream &wrap_old(istream &, char *) __asm__(\"__wrap_" OLD_EXTRACT "\");\n"
    "istream &wrap_old(istream &in, char *row) {\n"
    "    real_old(in, row); if (!in.fail()) reread_row(row); return in; }\n"
    "#if _GLIBCXX_RELEASE >= 11\n"
    "void real_new(istream &, char *, streamsize) __asm__(\"__real_" NEW_EXTRACT "\");\n"
    "void wrap_new(istream &, char *, streamsize) __asm__(\"__wrap_" NEW_EXTRACT "\");\n"
    "void wrap_new(istream &in, char *row, streamsize size) {\n"
    "    real_new(in, row, size); if (!in.fail()) reread_row(row); }\n"
    "#endif\n"
    "istream &real_until(istream &, char *, streamsize, char)\n"
    "    __asm__(\"__real_" GETLINE_UNTIL "\");\n"
    "istream &wrap_until(istream &, char *, streamsize, char)\n"
    "    __asm__(\"__wrap_" GETLINE_UNTIL "\");\n"
    "istream &wrap_until(istream &in, char *row, streamsize size, char end) {\n"
    "    real_until(in, row, size, end); if (size > 0) reread_row(row); return in; }\n"
    "istream &wrap_line(istream &, char *, streamsize) __asm__(\"__wrap_" GETLINE "\");\n"
    "istream &wrap_line(istream &in, char *row, streamsize size) {\n"
    "    return wrap_until(in, row, size, in.widen('\\n')); }\n";

#endif
