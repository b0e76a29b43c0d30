// Tells a wave that spins from one that only works with atomics or volatile memory.
//
// spins.py says which loops may be waiting. Such a loop is fruitless on a trip in which the same
// lanes find the same values at the same addresses as on the one before.
#pragma once

#include <cstdint>

#include "partings.h"

namespace waveviz {

// Why lanes give way, from the most hopeful to the least.
enum class Stall : uint8_t {
  None,
  New,     // they have got somewhere since they last gave way
  Lasting, // they have not, but their loop may end by itself
  Stuck,   // only someone else can end it
};

// A wave's stay in a loop that may be waiting.
class Spin {
public:
  void enter(Mask lanes, uint64_t findings) {
    *this = {};
    entered_ = lanes_ = lanes;
    findings_ = findings;
  }

  // `findings` is the sum of all that these lanes have ever found.
  Stall go_round(Segment::Loop loop, Mask lanes, uint64_t findings) {
    uint64_t found = findings - findings_;
    bool same_lanes = lanes == lanes_, lost_lanes = lanes_ & ~lanes;
    findings_ = findings, lanes_ = lanes, entered_ |= lanes;
    if (same_lanes && !found)
      return Stall::None;
    if (same_lanes && found == last_found_)
      ++fruitless_;
    else
      fruitless_ = stalls_ = 0;
    last_found_ = found;
    // The next lane has the lock. To wait for proof would use up the others' tries.
    if (was_released_ && lost_lanes)
      return Stall::New;

    if (++trips_ > kEndless && loop != Segment::Loop::Bounded)
      return trips_ % kWorkingTrips ? Stall::None : Stall::Stuck;
    bool waits = loop >= Segment::Loop::Timed;
    // Ever more seldom, since giving way takes far longer than a trip.
    if (fruitless_ <= (stalls_ + 1) * (waits ? 1 : kWorkingTrips))
      return Stall::None;
    fruitless_ = 0;
    return !stalls_++ ? Stall::New : loop >= Segment::Loop::Spin ? Stall::Stuck : Stall::Lasting;
  }

  // Those that have left the loop, and may hold what the rest are waiting for.
  Mask holders() const { return entered_ & ~lanes_; }
  void release(Mask lanes) { entered_ &= ~lanes, was_released_ = true; }

private:
  // A loop with no known end is taken for a spin after so many trips, whatever it finds.
  static constexpr uint64_t kEndless = 1 << 22;
  static constexpr uint64_t kWorkingTrips = 64;

  Mask entered_ = 0, lanes_ = 0;
  bool was_released_ = false;
  uint64_t findings_ = 0, last_found_ = 0, trips_ = 0, fruitless_ = 0, stalls_ = 0;
};

} // namespace waveviz
