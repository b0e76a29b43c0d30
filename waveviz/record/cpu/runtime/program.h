// The tables that the build adds to each unit, and what the program's units have in common.
#pragma once

#include <cstdint>
#include <string>

#include "run.h"

namespace waveviz {

// A block, or its part up to or after a call. Lanes can rejoin where one begins. See segments.py.
struct Segment {
  enum class Begins : uint8_t { Function, Block, AfterCall };
  enum class Ends : uint8_t { Branch, Call, IndirectCall, Return };
  // What the loop that starts here may be waiting for. spins.py explains each.
  enum class Loop : uint8_t { NoWait, Bounded, Unknown, Timed, Spin, Lock };

  const Unit *unit;
  const char *line;
  uint32_t block_site;
  uint32_t end_site; // of the branch or indirect call that ends it
  uint32_t side;     // its block or, for one on a split edge, the block that the edge leads to
  // Of the lanes in one function, those of least rank run first.
  uint32_t rank, rank_after_back_edge;
  uint32_t weight; // what a visit to its block costs
  uint32_t number; // through the whole program; set when it starts
  Begins begins;
  Ends ends;
  Loop loop;

  Place block() const { return {unit, block_site}; }
  // Where lanes parted, if they did so here and for this cause.
  Place place_of(Cause cause) const { return {unit, cause == Cause::Call ? end_site : block_site}; }
};

// A device variable, or a kernel's `KernelEntry` (api_symbols.cpp).
struct Symbol {
  const char *name;
  void *address;
  uint64_t launch_bound; // 0 if it has none
};

template <typename T> struct Table {
  T *items;
  uint64_t size;
  T *begin() const { return items; }
  T *end() const { return items + size; }
};

struct Module {
  const char *architecture;
  uint64_t wave_size;
  Table<Segment> segments;
  Table<const Symbol> symbols;

  const Symbol *find(const std::string &name) const;
};

unsigned wave_size();
const char *architecture();

// Before each launch.
void begin_counting();

// Ends the program with status 2, and keeps the counts so far.
[[noreturn]] void stop_program(const std::string &why, const char *advice);
// Likewise, for what only a GPU can do.
[[noreturn]] void give_up(const std::string &why);

} // namespace waveviz
