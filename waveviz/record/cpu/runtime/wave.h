// Counts one wave as if its lanes ran in lock step.
//
// Lanes that stand at the same place form a group. The group that is furthest behind takes a step
// to its next segment, so lanes that have parted rejoin as soon as they can. The steps come from
// the lanes' logs, and a lane runs only when a step needs more than it has logged.
#pragma once

#include <unordered_map>
#include <vector>

#include "lanes.h"
#include "spins.h"
#include "tally.h"
#include "trace.h"

namespace waveviz {

class Wave {
public:
  enum class Status { Done, AtBarrier, NeedsTurn, Stalled };

  explicit Wave(Tally &tally) : tally_(tally) { groups_.reserve(64); }

  // `first_lane` counts through the workgroup.
  void start(WorkgroupState &workgroup, unsigned first_lane);
  Status run();
  void pass_barrier();
  // Why `run` last returned `Stalled`.
  Stall stall() const { return stall_; }
  // Where the running lane was resumed. Null before the first step.
  const Segment *running_segment() const { return running_segment_; }
  const Trace &trace() const { return trace_; }

private:
  enum class Waits : uint8_t {
    No,
    ForLanesBehind, // at a shuffle or vote that names no members
    ForMembers,
    ForBarrier,
  };
  struct Group {
    Mask lanes;
    const Segment *segment;
    uint64_t callers; // a hash of the call stack
    uint32_t depth, rank;
    uint32_t pauses; // twice those since the segment; odd in the middle of a step
    Waits waits;

    // The group that is furthest behind has the least.
    uint64_t progress() const { return uint64_t{~depth} << 44 | uint64_t{rank} << 20 | pauses; }
    bool stands_with(const Group &other) const {
      return segment == other.segment && callers == other.callers && pauses == other.pauses &&
             waits == other.waits;
    }
    void arrive(const Segment &next);
  };
  // Lanes that spin stand aside, while other lanes or other waves run.
  struct Aside {
    Mask lanes = 0;
    Mask let_past = 0;
    bool may_meet = false; // whether those may shuffle and vote without them
    uint64_t watched = 0;
    Spin *spin = nullptr;
    const Segment *header = nullptr, *poll = nullptr;
  };

  Group *furthest_behind();
  void visit(const Group &group);
  bool step(Group &group);
  void part(Group &group, Mask some);
  void note_parting(Cause cause, const Segment *at, Mask some, Mask others);
  void follow(Group &group);
  void run_lanes(Mask lanes);
  void pause(Group &group, const Segment *reason);
  void rejoin(Group &group);
  void remove(Group &group);

  Mask members_of(Mask lanes) const { return (lanes | lanes_.named_by(lanes)) & alive_; }
  void settle_meetings();
  void hold_meeting(Mask present);

  bool may_run(const Group &group) const;
  bool stands_aside(const Group &group);
  bool has_news() const { return lanes_.watched(aside_.lanes) != aside_.watched; }
  bool holds_back(Group &group);
  void mark_spin();

  Tally &tally_;
  WorkgroupState *workgroup_ = nullptr;
  Lanes lanes_;
  Mask alive_ = 0;
  Mask tallied_ = 0;          // the lanes that `tally_` is set to
  std::vector<Group> groups_; // never reallocated
  Group *stepping_ = nullptr; // it stays set while the step waits for the workgroup's turn
  const Segment *running_segment_ = nullptr;
  uint64_t steps_together_ = 0; // since lanes last parted
  Partings partings_;
  Trace trace_;

  std::unordered_map<uint64_t, Spin> spins_; // by a hash of the loop and its callers
  Aside aside_;
  bool has_stood_aside_ = false;
  Stall stall_ = Stall::None;
  const Segment *last_poll_ = nullptr;
  uint64_t polls_ = 0; // since it last gave way
};

} // namespace waveviz
