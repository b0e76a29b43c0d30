#include "lanes.h"

namespace waveviz {
namespace {

// A kernel does not return: it yields for the last time.
void run_kernel() {
  const Launch &launch = *running_lane->workgroup->launch;
  launch.kernel(launch.arguments);
}

} // namespace

Lanes::Lanes() {
  auto *logs = reinterpret_cast<const Segment **>(stacks_ + size_ * kStackSize);
  for (unsigned index = 0; index < size_; ++index) {
    const Segment **log = logs + index * Log::kRoom;
    lanes_[index].log.limit = log + Log::kLength;
    *log = &kEnd;
    unread_[index] = log;
    next_tags_[index] = tag_of(&kEnd);
    lanes_[index].stack_limit = stacks_ + index * kStackSize + kStackReserve;
    lanes_[index].index = index;
  }
}

Mask Lanes::start(WorkgroupState &workgroup, unsigned first_lane) {
  Dim3 shape = workgroup.launch->block;
  Dim3 id = shape.point(first_lane);
  unsigned existing = std::min<uint64_t>(size_, shape.volume() - first_lane);
  for (unsigned index = 0; index < existing; ++index) {
    Lane &lane = lanes_[index];
    // Stacks that all ended at the same offset in a page would fight over a few cache sets.
    lane.fiber = new_fiber(stacks_ + (index + 1) * kStackSize - index * 320, run_kernel);
    lane.workgroup = &workgroup;
    lane.id = id;
    lane.last_poll = {};
    lane.findings = 0;
    id = shape.after(id);
  }
  return lanes_below(existing);
}

void Lanes::run(Mask lanes) {
  Lane *last = &scheduler_;
  for (Mask each = lanes; each; each &= each - 1) {
    last = last->follower = &lanes_[first(each)];
    unread_[last->index] = last->log.end = last->log.start();
  }
  last->follower = &scheduler_;
  running_lane = scheduler_.follower;
  waveviz_switch(&scheduler_.fiber, scheduler_.follower->fiber);
  running_lane = nullptr;
  skip(lanes, 0);
}

unsigned Lanes::agreed(Mask lanes, unsigned start) const {
  using Window = uintptr_t __attribute__((vector_size(Log::kWindow * sizeof(Segment *))));
  Window leader, other, differences{};
  memcpy(&leader, unread(first(lanes)) + start, sizeof leader);
  for (Mask each = lanes; each &= each - 1;) {
    memcpy(&other, unread(first(each)) + start, sizeof other);
    differences |= leader ^ other;
  }
  unsigned entries = 0;
  while (entries < Log::kWindow && leader[entries] != uintptr_t(&kEnd) && !differences[entries])
    ++entries;
  return entries;
}

Mask Lanes::named_by(Mask lanes) const {
  Mask members = 0;
  for (Mask each = lanes; each; each &= each - 1)
    members |= lanes_[first(each)].offer.members;
  return members;
}

void Lanes::answer(Mask present) {
  Mask nonzero = 0;
  for (Mask each = present; each; each &= each - 1)
    nonzero |= lanes_[first(each)].offer.value ? each & -each : 0;
  for (Mask each = present; each; each &= each - 1) {
    Lane &lane = lanes_[first(each)];
    Mask seen = lane.offer.members ? lane.offer.members & present : present;
    lane.answer = lane.offer.answer(lane.offer, {lanes_.data(), seen, nonzero & seen});
  }
}

uint64_t Lanes::findings(Mask lanes) const {
  uint64_t sum = 0;
  for (Mask each = lanes; each; each &= each - 1)
    sum += lanes_[first(each)].findings;
  return sum;
}

uint64_t Lanes::watched(Mask lanes) const {
  uint64_t sum = 0;
  for (Mask each = lanes; each; each &= each - 1)
    sum += lanes_[first(each)].last_poll.finding();
  return sum;
}

} // namespace waveviz
