CFLAGS ?= -O2 -Wall -Wextra
BUILD = build

PROBLEMS = battleship castle
PROGRAMS = $(PROBLEMS:%=$(BUILD)/%)
SUBMISSIONS = $(PROBLEMS:%=$(BUILD)/submit/%.c)
HEADERS = $(wildcard src/*.h)
COMPILE = $(CC) -std=c99 $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(SUBMISSIONS)

$(PROGRAMS): $(BUILD)/%: src/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $< -o $@ $(LDLIBS)

$(SUBMISSIONS): $(BUILD)/submit/%.c: src/grid.h src/%.h src/bundle.awk
	@mkdir -p $(@D)
	awk -v problem=$* -f src/bundle.awk src/grid.h src/$*.h >$@

clean:
	rm -rf $(BUILD)
