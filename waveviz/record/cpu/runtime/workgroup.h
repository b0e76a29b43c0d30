// Runs one workgroup at a time, on one thread. Shared memory is therefore thread-local.
#pragma once

#include <memory>
#include <vector>

#include "survey.h"
#include "wave.h"

namespace waveviz {

class Workgroup {
public:
  enum class Status { Done, NeedsTurn, Stalled };

  void start(const Launch &launch, Dim3 id, uint64_t clock, Survey *survey);
  // Runs its waves until they end, or can get no further without other workgroups.
  Status run();
  // Why `run` last returned `Stalled`.
  Stall stall() const { return stall_; }
  void give_turn(bool lets_lanes_past);

  // Once it is done, and by one thread at a time.
  void add_to_survey() { surveyor_.end_workgroup(*state_.entry); }
  uint64_t clock() const { return state_.clock; }
  const Segment *running_segment() const;

private:
  struct Slot {
    std::unique_ptr<Wave> wave;
    bool at_barrier;
  };
  struct Round {
    bool needs_turn = false, ended_a_wave = false;
    Stall stall = Stall::None; // the most hopeful of any wave
  };
  Round run_each_wave();
  void start_wave();
  void pass_barrier();

  Tally &tally_ = Tally::create();
  WorkgroupState state_{};
  Surveyor surveyor_;
  unsigned started_lanes_ = 0;
  std::vector<Slot> live_;
  // The next wave takes the stacks of the last that ended, which are still in the cache.
  std::vector<std::unique_ptr<Wave>> spare_;
  const Wave *running_ = nullptr;
  Stall stall_ = Stall::None;
};

} // namespace waveviz
