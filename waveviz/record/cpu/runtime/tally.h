// The counts of one thread, which `collect` may read at any time.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "grid.h"
#include "partings.h"

namespace waveviz {

struct WaveTotals {
  Cost cost;
  uint64_t steps = 0;
};

class Tally {
public:
  // It is never destroyed.
  static Tally &create();

  void start_workgroup(uint32_t x, bool is_counted);

  // The calls below need it. It is never held while a lane runs, so neither a crash nor an endless
  // kernel keeps `collect` out.
  std::mutex mutex;

  // Holds for the visits that follow.
  void set_lanes(unsigned running, const std::vector<Charge> &idle, WaveTotals &wave);
  // Adds the visits since then to their rows, and to that wave.
  void settle();
  void visit_block(const Segment &segment) {
    if (Rows &rows = rows_at(segment); !rows.unsettled_visits++)
      visited_[unsettled_++] = &rows;
  }
  void visit_indirect_call(const Segment &segment, unsigned lanes);
  void split(const Segment &segment) { rows_at(segment).rows[row_].end.splits += 1; }
  void mark_arbitrary(const Segment &segment) { rows_at(segment).arbitrary |= row_ != kUncounted; }

private:
  friend void collect(Report &);
  // A row that is never collected.
  static constexpr unsigned kUncounted = kRows;
  struct Row {
    Counts block{}, end{};
    std::vector<Charge> idle;
  };
  struct Rows {
    const Segment *segment;
    uint64_t unsettled_visits;
    bool arbitrary;
    std::array<Row, kRows + 1> rows;
  };
  Rows &rows_at(const Segment &segment) {
    bool known = segment.number < by_segment_.size() && by_segment_[segment.number];
    return known ? *by_segment_[segment.number] : add_rows(segment);
  }
  Rows &add_rows(const Segment &segment);

  std::vector<std::unique_ptr<Rows>> by_segment_;
  std::vector<Rows *> visited_; // has room for all
  size_t unsettled_ = 0;
  unsigned running_ = 0;
  WaveTotals *wave_ = nullptr;
  std::vector<Charge> idle_;
  unsigned row_ = 0;
  Tally *older_ = nullptr;
};

void collect(Report &report);
void forget_tallies();

} // namespace waveviz
