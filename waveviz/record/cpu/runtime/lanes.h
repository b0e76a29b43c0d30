// The lanes of one wave: runs them, reads their logs, and answers their meetings.
#pragma once

#include <array>
#include <cstring>

#include "lane.h"

namespace waveviz {

class Lanes {
public:
  Lanes();

  // Gives the lanes that exist. `first_lane` counts through the workgroup.
  Mask start(WorkgroupState &workgroup, unsigned first_lane);
  // Runs each until it yields. Their logs must have been read to the end.
  void run(Mask lanes);

  // The lane's next entries, up to `kEnd`.
  const Segment *const *unread(unsigned lane) const { return unread_[lane]; }
  // Those whose next entry is this.
  Mask going_to(const Segment *next, Mask lanes) const {
    Mask going = 0;
    for (unsigned start = 0; start < size_; start += 32) {
      uint32_t __attribute__((ext_vector_type(32))) tags;
      memcpy(&tags, &next_tags_[start], sizeof tags);
      using Bits = bool __attribute__((ext_vector_type(32)));
      Bits same = __builtin_convertvector(tags == tag_of(next), Bits);
      going |= Mask{__builtin_bit_cast(uint32_t, same)} << start;
    }
    return going & lanes;
  }
  // For how many entries from `start` on all logs are the same, up to `Log::kWindow`.
  unsigned agreed(Mask lanes, unsigned start) const;
  void skip(Mask lanes, unsigned entries) {
    for (Mask each = lanes; each; each &= each - 1)
      next_tags_[first(each)] = tag_of(*(unread_[first(each)] += entries));
  }

  // The lanes that their offers name.
  Mask named_by(Mask lanes) const;
  void answer(Mask present);

  // A hash of all that their polls have found. It is a sum.
  uint64_t findings(Mask lanes) const;
  // A hash of what their last polls would find now.
  uint64_t watched(Mask lanes) const;

private:
  // No program's segments are 4 GiB apart.
  static uint32_t tag_of(const Segment *segment) { return uintptr_t(segment); }

  const unsigned size_ = wave_size();
  char *const stacks_ = map_stacks(size_ + 1); // the last holds the logs
  std::array<Lane, 64> lanes_{};
  Lane scheduler_{};
  std::array<const Segment *const *, 64> unread_{};
  std::array<uint32_t, 64> next_tags_{}; // side by side, to be compared all at once
};

} // namespace waveviz
