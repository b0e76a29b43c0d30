#include "tally.h"

#include <atomic>
#include <utility>

namespace waveviz {
namespace {
std::atomic<Tally *> newest;
} // namespace

Tally &Tally::create() {
  auto *tally = new Tally;
  while (!newest.compare_exchange_weak(tally->older_, tally))
    ;
  return *tally;
}

Tally::Rows &Tally::add_rows(const Segment &segment) {
  by_segment_.resize(std::max<size_t>(by_segment_.size(), segment.number + 1));
  by_segment_[segment.number].reset(new Rows{&segment, 0, false, {}});
  visited_.emplace_back();
  return *by_segment_[segment.number];
}

void Tally::start_workgroup(uint32_t x, bool is_counted) {
  std::lock_guard lock(mutex);
  settle();
  row_ = is_counted ? row_of(x) : kUncounted;
}

void Tally::set_lanes(unsigned running, const std::vector<Charge> &idle, WaveTotals &wave) {
  settle();
  wave_ = &wave;
  running_ = running;
  idle_.clear();
  for (const Charge &charge : idle)
    idle_.push_back({charge.cause, charge.at, charge.lanes});
}

void Tally::settle() {
  while (unsettled_) {
    Rows *rows = visited_[--unsettled_];
    uint64_t visits = std::exchange(rows->unsettled_visits, 0);
    uint64_t issued = visits * rows->segment->weight;
    wave_->cost += {issued, issued * running_};
    wave_->steps += visits;
    Row &row = rows->rows[row_];
    row.block.lanes += visits * running_;
    row.block.uniform += idle_.empty() ? visits * running_ : 0;
    row.block.waves += visits;
    for (const Charge &charge : idle_) {
      auto same = std::find_if(row.idle.begin(), row.idle.end(), [&](const Charge &earlier) {
        return earlier.at == charge.at && earlier.cause == charge.cause;
      });
      if (same == row.idle.end())
        row.idle.push_back({charge.cause, charge.at, visits * charge.lanes});
      else
        same->lanes += visits * charge.lanes;
    }
  }
}

void Tally::visit_indirect_call(const Segment &segment, unsigned lanes) {
  Counts &call = rows_at(segment).rows[row_].end;
  call.lanes += lanes;
  call.waves += 1;
}

void forget_tallies() { newest = nullptr; }

void collect(Report &report) {
  for (Tally *tally = newest; tally; tally = tally->older_) {
    std::lock_guard lock(tally->mutex);
    tally->settle();
    for (const auto &rows : tally->by_segment_)
      for (unsigned index = 0; rows && index < kRows; ++index) {
        const Segment &segment = *rows->segment;
        const Tally::Row &row = rows->rows[index];
        Place block = segment.block();
        if (rows->arbitrary)
          report.mark_arbitrary(block);
        if (row.block.waves)
          report.add(block, index, row.block);
        if (row.end.waves || row.end.splits)
          report.add({segment.unit, segment.end_site}, index, row.end);
        for (auto [cause, at, lanes] : row.idle)
          report.add_idle(cause, at->place_of(cause), block, index, lanes);
      }
  }
}

} // namespace waveviz
