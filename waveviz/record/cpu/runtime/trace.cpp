#include "trace.h"

#include <unordered_map>

namespace waveviz {
namespace {

struct Idle {
  Cause cause;
  const Segment *at;
  Mask lanes;
};

// Turns the causes at each step into their changes.
class Causes {
public:
  void set(uint32_t step, const Idle &idle, std::vector<WaveSteps::Idling> &changes) {
    Mask changed = 0;
    for (Mask each = idle.lanes; each; each &= each - 1)
      if (auto &known = by_lane_[first(each)]; known != std::pair(idle.cause, idle.at)) {
        known = {idle.cause, idle.at};
        changed |= each & -each;
      }
    if (changed)
      changes.push_back({step, changed, idle.cause, idle.at->place_of(idle.cause)});
  }

private:
  std::array<std::pair<Cause, const Segment *>, 64> by_lane_{};
};

} // namespace

WaveSteps Trace::Notes::replay() const {
  WaveSteps wave;
  std::unordered_map<const Segment *, uint16_t> indices;
  Partings partings;
  Causes causes;
  Mask running = 0;
  std::vector<Idle> idle;
  auto event = events.begin();
  for (uint32_t step = 0; step < steps.size(); ++step) {
    for (; event != events.end() && event->step == step; ++event)
      if (event->kind == Event::Kind::Parting) {
        partings.part(event->cause, event->at, event->some, event->others);
      } else if (event->kind == Event::Kind::Rejoining) {
        partings.rejoin(event->some);
      } else {
        idle.clear();
        partings.for_each_cause(running = event->some, [&](Cause cause, auto *at, Mask lanes) {
          if (!idle.empty() && idle.back().at == at && idle.back().cause == cause)
            idle.back().lanes |= lanes;
          else if (lanes)
            idle.push_back({cause, at, lanes});
        });
      }
    if (wave.masks.empty() || wave.masks.back().lanes != running)
      wave.masks.push_back({step, running});
    for (const Idle &each : idle)
      causes.set(step, each, wave.causes);
    idle.clear();
    auto [known, is_new] = indices.try_emplace(steps[step], wave.blocks.size());
    if (is_new)
      wave.blocks.push_back(steps[step]->block());
    wave.steps.push_back(known->second);
  }
  return wave;
}

} // namespace waveviz
