CFLAGS ?= -O2 -Wall -Wextra
CXXFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
BUILD = build
override NAME = battleship-castle

# Recipes overwrite and delete inside BUILD, so its name must be build or lie below it, and hold
# nothing that a shell would expand. If that folder exists, no link may lead it out of build. The
# guard cannot see through a link to a folder that does not exist yet.
$(if $(wildcard src/grid.h),,$(error run make in the project's folder))
override BUILD := $(strip $(BUILD))
named_below = $(shell LC_ALL=C; case '$(subst ',?,$(BUILD))/' in \
	(*[!A-Za-z0-9_.+/-]* | */../* | *//*) ;; (build/*) echo yes ;; esac)
lies_below = $(if $(realpath $(BUILD)),$(findstring $(realpath build)/,$(realpath $(BUILD))/),yes)
$(if $(and $(named_below),$(lies_below)),, \
	$(error BUILD must be build or a plainly named folder below it, such as build/gcc-12))

# zsh and dash hand NAME=~/x over with its tilde. $(call path,NAME) is NAME's value with the home
# folder in its place. The added | ties the replacement to the start.
path = $(if $(filter ~%,$(firstword $($1))),$(call home,$1)$(subst |~,,|$($1)),$($1))
home = $(or $(if $(filter ~ ~/%,$(firstword $($1))),$(HOME)), \
	$(error cannot tell which home folder $1=$($1) means; write the path in full))

PROBLEMS = battleship castle
PROGRAMS = $(PROBLEMS:%=$(BUILD)/%)
SUBMISSIONS = $(PROBLEMS:%=$(BUILD)/submit/%.c)
STRESS = $(BUILD)/tools/stress
HEADERS = $(wildcard src/*.h src/*/*.h src/*/*/*.h)
COMPILE = $(CC) -std=c99 $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
# POSIX 2008, and wait4 for a solution's peak memory.
POSIX = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE

.PHONY: all submissions stress install uninstall dist test deps cmocka bench lint clean help
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(SUBMISSIONS) ## build both programs and their submissions

$(PROGRAMS): $(BUILD)/%: src/local/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $< -o $@ $(LDLIBS)

$(SUBMISSIONS): $(BUILD)/submit/%.c: src/%.c src/%.h src/grid.h src/tools/bundle.awk
	@mkdir -p $(@D)
	awk -v folder=src -f src/tools/bundle.awk $< >$@

submissions: $(SUBMISSIONS) ## refresh the committed copies in src/submit
	mkdir -p src/submit
	cp $(SUBMISSIONS) src/submit

$(BUILD)/generate: src/tools/generate.c $(HEADERS) ## build the input generator
	@mkdir -p $(@D)
	$(COMPILE) $< -o $@

# Renamed into place, since two stress runs may build it at once.
$(STRESS): src/tools/stress/main.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(CPPFLAGS) $(STRESS_CFLAGS) $(LDFLAGS) $(POSIX) $< -o $@.$$$$ && mv -f $@.$$$$ $@

# In `make stress`, the user's CFLAGS are meant for the solution, not for the tool.
STRESS_CFLAGS = $(CFLAGS)
stress: STRESS_CFLAGS = -O2

# The tool reads its settings from the environment, where make puts those that the user gave.
export CC CXX
stress: $(STRESS) ## find an input that SOLUTION=mine.cpp gets wrong in PROBLEM=castle or battleship
	@exec $(STRESS) $(BUILD)/stress

# In the environment, a path stays text whatever characters it holds.
install uninstall: export BIN_FOLDER = $(call path,DESTDIR)$(call path,PREFIX)/bin

# A student's own program may have the same name. Ours are known by their usage line.
FOR_EACH_TARGET = for name in $(PROBLEMS); do target="$$BIN_FOLDER/$$name";
TARGET_IS_OURS = { [ -f "$$target" ] && [ ! -L "$$target" ] && \
	LC_ALL=C grep -q -F 'Usage: %s [--show] [FILE]' "$$target"; }

# The old entry is removed first, since cp would write through a link.
install: $(PROGRAMS) ## copy both programs to PREFIX/bin (default /usr/local), under DESTDIR if set
	@$(FOR_EACH_TARGET) [ ! -e "$$target" ] || [ -L "$$target" ] || $(TARGET_IS_OURS) || { \
		printf '%s is not from this project: move it, or set PREFIX.\n' "$$target" >&2; exit 1; }; done
	umask 022 && mkdir -p "$$BIN_FOLDER"
	$(FOR_EACH_TARGET) \
		rm -f "$$target" && cp $(BUILD)/$$name "$$target" && chmod 755 "$$target" || exit; done

uninstall: ## remove them from there
	@$(FOR_EACH_TARGET) if $(TARGET_IS_OURS); then rm -f "$$target" || exit; \
		elif [ -e "$$target" ]; then printf '%s was not installed by make, and stays.\n' "$$target"; fi; done

# Not $(BUILD)/$(NAME), where a user may have unpacked the tarball. A link in the way is removed,
# so that nothing is deleted or written through it.
override PACKED = $(BUILD)/dist/$(NAME)
dist: ## pack the sources into build/battleship-castle.tar.gz
	[ ! -L $(BUILD)/dist ] || rm -f $(BUILD)/dist
	rm -rf $(PACKED) $(BUILD)/$(NAME).tar.gz
	mkdir -p $(PACKED)
	cp -R Makefile README.md LICENSE src tests samples .ci .clang-format .clang-tidy \
		.gitattributes .gitignore $(PACKED)
	unset TAR_OPTIONS GZIP; tar -czf $(BUILD)/$(NAME).tar.gz -C $(BUILD)/dist $(NAME)
	rm -rf $(PACKED)

# Tests

T = $(BUILD)/tests
TEST_HEADERS = $(HEADERS) $(wildcard tests/*.h)
UNIT_TESTS = $(patsubst tests/%.c,$T/%,$(wildcard tests/test_*.c))
SCRIPT_TESTS = $(patsubst tests/%.sh,%,$(wildcard tests/test_*.sh))
TESTED = $(PROGRAMS) $(PROBLEMS:%=$T/%-c) $(PROBLEMS:%=$T/%-cpp) $(STRESS) $(BUILD)/generate \
	$T/textbook $T/wrong
.PHONY: test-checks unit-tests $(SCRIPT_TESTS)

# On macOS the compiler may not search Homebrew's folders. On Linux, adding them could mix two
# versions of cmocka.
BREW = $(shell [ "$$(uname)" = Darwin ] && brew --prefix 2>/dev/null)
CMOCKA = $(POSIX) $(foreach prefix,$(BREW),-I$(prefix)/include -L$(prefix)/lib) -lcmocka
HAS_CMOCKA = mkdir -p $T && echo 'int main(void) { return 0; }' | $(COMPILE) -include stdarg.h \
	-include stddef.h -include setjmp.h -include stdint.h -include cmocka.h -x c - -o $T/probe \
	$(CMOCKA)

# Two jobs at a time shorten the wait.
test: ## run the tests
	@$(MAKE) --no-print-directory -j 2 cmocka unit-tests $(SCRIPT_TESTS)

unit-tests: $(UNIT_TESTS) $(TESTED)
	@for test in $(UNIT_TESTS); do $$test $(BUILD) || exit; done

$(SCRIPT_TESTS): $(TESTED)
	@sh tests/$@.sh $(BUILD)

# Not part of `test`, since a sanitizer's findings differ between compilers and machines.
test-checks: $(STRESS) $T/silent_server ## test what stress finds with the sanitizers of CC and CXX (needs Linux)
	@sh tests/sanitizers.sh $(BUILD)

deps: ## install cmocka if it is missing
	@if $(HAS_CMOCKA) 2>/dev/null; then echo 'cmocka is installed.'; \
	elif command -v apt-get >/dev/null; then \
		[ "$$(id -u)" = 0 ] && as_root= || as_root=sudo; \
		$$as_root apt-get update; $$as_root apt-get install -y libcmocka-dev; \
	elif [ -n "$(BREW)" ]; then brew install cmocka; \
	else echo 'Install cmocka and its headers with your package manager.' >&2; exit 1; fi

cmocka:
	@$(HAS_CMOCKA) || { echo 'The tests need cmocka. Run "make deps", or install' \
		'libcmocka-dev (Debian) or cmocka (Homebrew).' >&2; exit 1; }

$T/test_%: tests/test_%.c $(TEST_HEADERS) | cmocka
	$(COMPILE) $< -o $@ $(CMOCKA)

$T/%-c: $(BUILD)/submit/%.c
	@mkdir -p $(@D)
	$(COMPILE) $< -o $@

$T/%-cpp: $(BUILD)/submit/%.c
	@mkdir -p $(@D)
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS) -x c++ $< -o $@

$T/%: tests/%.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) $< -o $@

# Benchmark

B = $(BUILD)/bench
BENCHED = $B/floor $B/textbook $(PROBLEMS:%=$B/%) $(PROBLEMS:%=$B/%-submission)

bench: $(BENCHED) $(BUILD)/generate ## measure time and memory (needs hyperfine and GNU time)
	@sh tests/bench.sh $(BUILD)

$B/floor: tests/bench_floor.c
$B/textbook: tests/textbook.c
$(PROBLEMS:%=$B/%): $B/%: src/local/%.c
$(PROBLEMS:%=$B/%-submission): $B/%-submission: $(BUILD)/submit/%.c
$(BENCHED): tests/bench_stdin.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(filter %.c,$^) -o $@

# Upkeep

SOURCES = $(wildcard src/*.c src/*/*.c src/*/*/*.c)
STRICT = -std=c99 -O2 -Wall -Wextra -pedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Werror

# One file for each run of clang-tidy: version 14 loses track of va_start after the first.
lint: cmocka $(SUBMISSIONS) ## check format, types and scripts (needs gcc, clang's tools, shellcheck)
	clang-format --dry-run -Werror $(SOURCES) $(TEST_HEADERS) tests/*.c
	for source in $(SOURCES) tests/*.c; do \
		clang-tidy --quiet $$source -- -std=c99 $(POSIX) || exit; done
	shellcheck -x .ci/run tests/*.sh
	for cc in gcc clang; do for source in $(SOURCES); do \
		$$cc $(STRICT) $(POSIX) $$source -o $T/probe || exit; done; done
	sh tests/lint_submissions.sh $(BUILD)

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list the main targets
	@awk -F ':.*## ' '/^[^\t#]+:.*## / { sub(/.*\//, "$(BUILD)/", $$1); printf "%-15s %s\n", $$1, $$2 }' Makefile
