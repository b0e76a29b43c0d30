// A lane runs ahead of its wave, and logs the segments that it passes. The wave follows the logs.
#pragma once

#include "program.h"

namespace waveviz {

// Entries for a lane that yields within a segment, and the one that ends a log.
inline constexpr Segment kPause{}, kPoll{}, kMeet{}, kBarrier{}, kExit{}, kEnd{};

struct Log {
  // A lane yields once it has logged more than this.
  static constexpr unsigned kLength = 256;
  // How many entries `agreed` compares at once.
  static constexpr unsigned kWindow = 8;
  // segments.py checks the length only at every 32nd segment. Then come a reason to yield and
  // `kEnd`.
  static constexpr unsigned kRoom = kLength + 32 + 2 * kWindow;

  const Segment **start() const { return limit - kLength; }

  // The last segment that the lane passed since it was resumed, or null.
  const Segment *last_segment() const {
    for (const Segment **entry = end; entry != start();)
      if ((*--entry)->unit)
        return *entry;
    return nullptr;
  }

  // Device code knows these.
  const Segment **end, **limit;
};

} // namespace waveviz
