// Remembers where the lanes of a wave parted, so that each idle lane can be charged to its cause.
#pragma once

#include <algorithm>
#include <vector>

#include "program.h"

namespace waveviz {

using Mask = uint64_t;
inline unsigned count(Mask lanes) { return __builtin_popcountll(lanes); }
inline unsigned first(Mask lanes) { return __builtin_ctzll(lanes); }
inline Mask lanes_below(unsigned lane) { return lane < 64 ? (Mask{1} << lane) - 1 : ~Mask{0}; }

struct Charge {
  Cause cause;
  const Segment *at;
  uint64_t lanes;
};

class Partings {
public:
  void clear() {
    partings_.clear();
    charged_for_ = 0;
  }

  void part(Cause cause, const Segment *at, Mask some, Mask others) {
    partings_.push_back({cause, at, some, others});
    charged_for_ = 0;
  }

  // Forgets the partings among these lanes, since any later one will hide them.
  void rejoin(Mask lanes) {
    auto healed = [&](const Parting &parting) {
      return !((parting.some | parting.others) & ~lanes);
    };
    partings_.erase(std::remove_if(partings_.begin(), partings_.end(), healed), partings_.end());
    // Lanes that leave a loop one after another, and wait together, need only one.
    if (partings_.size() > 1 && partings_.end()[-2].absorbs(partings_.back(), lanes))
      partings_.pop_back();
  }

  // Each idle lane goes to what last parted it from any of the running lanes.
  template <typename Visit> void for_each_cause(Mask running, Visit visit) const {
    Mask settled = running;
    for (auto last = partings_.rbegin(); last != partings_.rend(); ++last) {
      Mask parted = (last->some & running ? last->others : 0) | //
                    (last->others & running ? last->some : 0);
      visit(last->cause, last->at, parted & ~settled);
      settled |= parted;
    }
  }

  const std::vector<Charge> &charges(Mask running) {
    if (running == charged_for_)
      return charges_;
    charged_for_ = running;
    charges_.clear();
    for_each_cause(running, [&](Cause cause, const Segment *at, Mask idle) {
      if (!charges_.empty() && charges_.back().at == at && charges_.back().cause == cause)
        charges_.back().lanes += count(idle);
      else if (idle)
        charges_.push_back({cause, at, count(idle)});
    });
    return charges_;
  }

private:
  struct Parting {
    Cause cause;
    const Segment *at;
    Mask some, others;

    bool absorbs(const Parting &next, Mask rejoined) {
      Mask all = next.some | next.others, staying = all & ~rejoined;
      if (next.at != at || next.cause != cause ||
          (staying != next.some && staying != next.others) || (all != some && all != others) ||
          (some | others) & ~staying & ~rejoined)
        return false;
      some = (some | others) & ~staying, others = staying;
      return true;
    }
  };
  std::vector<Parting> partings_; // oldest first
  Mask charged_for_ = 0;
  std::vector<Charge> charges_;
};

} // namespace waveviz
