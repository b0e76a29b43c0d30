// What one wave has cost, and its first steps.
//
// Few waves are kept, and which is known only once they have ended. So each just notes what happens
// to its lanes, and the causes are worked out for those that are kept.
#pragma once

#include <memory>

#include "kept_waves.h"
#include "tally.h"

namespace waveviz {

class Trace {
public:
  struct Event {
    enum class Kind : uint8_t { Running, Parting, Rejoining } kind;
    uint16_t step; // the next
    Cause cause;
    const Segment *at;
    Mask some, others;
  };
  struct Notes {
    std::vector<const Segment *> steps;
    std::vector<Event> events;

    WaveSteps replay() const;
  };

  void start(unsigned wave, unsigned absent_lanes) {
    wave_ = wave, absent_lanes_ = absent_lanes;
    totals = {};
    next_step_ = &steps_[0], steps_end_ = &steps_[WaveSteps::kMax];
    next_event_ = &events_[0];
  }

  // Holds for the visits that follow.
  void set_lanes(Mask running) { note(Event::Kind::Running, running); }
  void visit_block(const Segment &segment) {
    if (next_step_ != steps_end_)
      *next_step_++ = &segment;
  }
  void part(Cause cause, const Segment *at, Mask some, Mask others) {
    note(Event::Kind::Parting, some, others, cause, at);
  }
  void rejoin(Mask lanes) { note(Event::Kind::Rejoining, lanes); }

  unsigned wave() const { return wave_; }
  uint64_t entry_idle() const { return totals.cost.issued * absent_lanes_; }
  Notes notes() const { return {{&steps_[0], next_step_}, {&events_[0], next_event_}}; }

  WaveTotals totals;

private:
  static constexpr uint64_t kMaxEvents = 3 * WaveSteps::kMax;

  void note(Event::Kind kind, Mask some, Mask others = 0, Cause cause = {},
            const Segment *at = nullptr) {
    if (next_step_ == steps_end_)
      return;
    *next_event_++ = {kind, uint16_t(next_step_ - &steps_[0]), cause, at, some, others};
    if (next_event_ == &events_[kMaxEvents])
      steps_end_ = next_step_;
  }

  const Segment **next_step_, **steps_end_;
  Event *next_event_;
  // Only the pages that a wave fills take memory.
  std::unique_ptr<const Segment *[]> steps_{new const Segment *[WaveSteps::kMax + 1]};
  std::unique_ptr<Event[]> events_{new Event[kMaxEvents + 1]};
  unsigned wave_, absent_lanes_;
};

} // namespace waveviz
