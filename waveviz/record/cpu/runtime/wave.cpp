#include "wave.h"

#include <mutex>
#include <set>
#include <utility>

namespace waveviz {
namespace {

constexpr uint64_t kNanosecondsPerStep = 64;
// Looking ahead in the logs is wasted on lanes that part at every other step.
constexpr uint64_t kStepsBeforeFollowing = 4;
// Other waves get to run after so many polls, whatever those find.
constexpr uint64_t kMaxPolls = 1 << 16;

uint64_t hash_of(const Segment *segment) { return (segment->number + 1) * 0x9e3779b97f4a7c15; }

// The loop might have ended by itself, and the program's result may then be another.
void say_lanes_go_past(const Segment &header) {
  static std::mutex mutex;
  static auto *said = new std::set<const Segment *>;
  if (std::lock_guard lock(mutex); !said->insert(&header).second)
    return;
  say(std::string("a loop") + (*header.line ? " near " : "") + header.line +
      " seems to wait for other lanes of its wave, so they go on before it ends. A result that "
      "relies on lock step may be wrong.");
}

} // namespace

inline void Wave::note_parting(Cause cause, const Segment *at, Mask some, Mask others) {
  partings_.part(cause, at, some, others);
  trace_.part(cause, at, some, others);
}

void Wave::start(WorkgroupState &workgroup, unsigned first_lane) {
  workgroup_ = &workgroup;
  alive_ = lanes_.start(workgroup, first_lane);
  running_segment_ = last_poll_ = nullptr;
  if (!workgroup.entry)
    lanes_.run(1);
  const Segment *entry = workgroup.entry;
  partings_.clear();
  trace_.start(first_lane / wave_size(), wave_size() - count(alive_));
  if (Mask absent = lanes_below(wave_size()) & ~alive_)
    note_parting(Cause::Entry, entry, alive_, absent);
  groups_.assign(1, {alive_, entry, 0, 0, entry->rank, 0, Waits::No});
  spins_.clear();
  has_stood_aside_ = false;
  polls_ = 0;
}

Wave::Status Wave::run() {
  std::lock_guard lock(tally_.mutex);
  tallied_ = 0;
  if (aside_.lanes && !stepping_) {
    if (has_news())
      mark_spin();
    aside_ = {};
  }
  while (alive_) {
    if (stepping_) {
      if (!step(*stepping_))
        return Status::NeedsTurn;
      stepping_ = nullptr;
    } else if (polls_ >= kMaxPolls) {
      polls_ = 0, stall_ = Stall::Lasting;
      return Status::Stalled;
    } else if (Group *chosen = furthest_behind()) {
      if (chosen->segment->loop != Segment::Loop::NoWait && !chosen->pauses &&
          stands_aside(*chosen))
        continue;
      if (std::exchange(chosen->waits, Waits::No) == Waits::ForLanesBehind)
        lanes_.answer(chosen->lanes);
      visit(*(stepping_ = chosen));
    } else if (aside_.lanes) {
      polls_ = 0;
      return Status::Stalled;
    } else {
      // The lanes that these name will never come. What a GPU does then is undefined.
      Mask waiting = 0;
      for (const Group &group : groups_)
        waiting |= group.waits == Waits::ForMembers ? group.lanes : 0;
      if (!waiting)
        return Status::AtBarrier;
      hold_meeting(waiting);
    }
  }
  tally_.settle();
  return Status::Done;
}

void Wave::pass_barrier() {
  for (Group &group : groups_)
    group.waits = Waits::No;
}

// Of those that may run, other than the one that is taking a step.
inline Wave::Group *Wave::furthest_behind() {
  Group *least = nullptr;
  for (Group &group : groups_)
    if (&group != stepping_ && may_run(group) && (!least || group.progress() < least->progress()))
      least = &group;
  return least;
}

// Every step of the wave passes here, in order, with its lanes.
[[gnu::always_inline]] inline void Wave::visit(const Group &group) {
  const Segment &segment = *group.segment;
  workgroup_->clock += kNanosecondsPerStep;
  if (group.lanes != tallied_) {
    tally_.set_lanes(count(group.lanes), partings_.charges(group.lanes), trace_.totals);
    trace_.set_lanes(tallied_ = group.lanes);
  }
  if (!group.pauses && segment.begins != Segment::Begins::AfterCall) {
    tally_.visit_block(segment);
    trace_.visit_block(segment);
  }
  if (aside_.lanes)
    tally_.mark_arbitrary(segment);
}

// False if a lane cannot go on before the workgroup has its turn.
[[gnu::always_inline]] inline bool Wave::step(Group &group) {
  const Segment *next = *lanes_.unread(first(group.lanes));
  Mask leading = lanes_.going_to(next, group.lanes);
  bool may_be_at_end = next == &kEnd || leading != group.lanes;
  if (Mask at_end = may_be_at_end ? lanes_.going_to(&kEnd, group.lanes) : 0) {
    running_segment_ = group.segment;
    run_lanes(at_end);
    if (lanes_.going_to(&kEnd, at_end))
      return false;
    next = *lanes_.unread(first(group.lanes));
    leading = lanes_.going_to(next, group.lanes);
  }
  if (has_stood_aside_ && holds_back(group))
    return true;
  if (group.segment->ends == Segment::Ends::IndirectCall && next->unit)
    tally_.visit_indirect_call(*group.segment, count(group.lanes));
  if (leading != group.lanes) {
    steps_together_ = 0;
    part(group, leading);
  } else if (!next->unit) {
    pause(group, next);
  } else if (!aside_.lanes && ++steps_together_ > kStepsBeforeFollowing) {
    follow(group);
  } else {
    lanes_.skip(group.lanes, 1);
    group.arrive(*next);
    rejoin(group);
  }
  return true;
}

// `some` are those that go where the first lane does.
void Wave::part(Group &group, Mask some) {
  const Segment &segment = *group.segment, *leader = *lanes_.unread(first(group.lanes)),
                *next = leader;
  bool at_call = segment.ends == Segment::Ends::IndirectCall, split = at_call;
  Mask all = group.lanes;
  for (; some != group.lanes; some = lanes_.going_to(next, group.lanes)) {
    group.lanes &= ~some;
    note_parting(at_call ? Cause::Call : Cause::Branch, &segment, some, group.lanes);
    Group &leaving = groups_.emplace_back(group);
    leaving.lanes = some;
    leaving.arrive(*next);
    rejoin(leaving);
    next = *lanes_.unread(first(group.lanes));
    split |= next->side != leader->side;
  }
  lanes_.skip(all, 1);
  group.arrive(*next);
  rejoin(group);
  if (split)
    tally_.split(segment);
}

// Moves lanes that agree on their next segment, and on for as long as they agree, stay furthest
// behind and meet nothing that needs more than counting.
void Wave::follow(Group &group) {
  const Group *other = furthest_behind();
  const uint64_t others = other ? other->progress() : UINT64_MAX;
  const Segment *const *log = lanes_.unread(first(group.lanes));
  unsigned taken = 0;
  for (unsigned agreed = 1;;) {
    const Segment &segment = *log[taken++];
    group.arrive(segment);
    bool plain =
        segment.loop == Segment::Loop::NoWait && segment.ends != Segment::Ends::IndirectCall;
    if (!plain || group.progress() >= others || !log[taken]->unit)
      break;
    if (taken == agreed && (agreed += lanes_.agreed(group.lanes, taken)) == taken)
      break;
    visit(group);
  }
  lanes_.skip(group.lanes, taken);
  rejoin(group);
}

void Wave::run_lanes(Mask lanes) {
  tally_.mutex.unlock();
  lanes_.run(lanes);
  tally_.mutex.lock();
}

void Wave::pause(Group &group, const Segment *reason) {
  lanes_.skip(group.lanes, 1);
  group.pauses = (group.pauses | 1) + 1;
  if (reason == &kExit) {
    alive_ &= ~group.lanes;
    remove(group);
    return settle_meetings();
  }
  if (reason == &kPoll) {
    last_poll_ = group.segment;
    polls_ += 1;
  } else if (reason == &kBarrier) {
    group.waits = Waits::ForBarrier;
  } else if (reason == &kMeet) {
    Mask named = lanes_.named_by(group.lanes);
    if (!named)
      group.waits = Waits::ForLanesBehind;
    else if (named & alive_ & ~group.lanes)
      group.waits = Waits::ForMembers;
    else
      lanes_.answer(group.lanes);
  }
  bool waits_for_members = group.waits == Waits::ForMembers;
  rejoin(group);
  if (waits_for_members)
    settle_meetings();
}

inline void Wave::Group::arrive(const Segment &next) {
  const Segment &last = *segment;
  if (next.begins == Segment::Begins::Function) {
    depth += 1;
    callers = __builtin_rotateleft64(callers, 7) ^ hash_of(&last);
  } else if (last.ends == Segment::Ends::Return) {
    depth -= 1;
    callers = __builtin_rotateright64(callers ^ hash_of(&next - 1), 7);
  }
  bool back_edge = next.begins == Segment::Begins::Block && next.rank <= last.rank;
  rank = back_edge ? next.rank_after_back_edge : next.rank;
  segment = &next;
  pauses = 0;
}

// Adds its lanes to any other group that stands there, and then removes it.
inline void Wave::rejoin(Group &group) {
  for (Group &other : groups_)
    if (other.stands_with(group) && &other != &group && &other != stepping_) {
      other.lanes |= group.lanes;
      partings_.rejoin(other.lanes);
      trace_.rejoin(other.lanes);
      return remove(group);
    }
}

inline void Wave::remove(Group &group) {
  if (&group != &groups_.back())
    group = groups_.back();
  groups_.pop_back();
}

// As on NVIDIA's GPUs, lanes that name the same members meet even from different instructions.
void Wave::settle_meetings() {
  for (const Group &group : groups_) {
    if (group.waits != Waits::ForMembers)
      continue;
    Mask members = members_of(group.lanes), present = 0;
    for (const Group &other : groups_)
      if (other.waits == Waits::ForMembers && members_of(other.lanes) == members)
        present |= other.lanes;
    if (present == members)
      hold_meeting(present);
  }
}

void Wave::hold_meeting(Mask present) {
  lanes_.answer(present);
  for (Group &group : groups_)
    if (group.lanes & present)
      group.waits = Waits::No;
}

inline bool Wave::may_run(const Group &group) const {
  if (!aside_.lanes)
    return group.waits <= Waits::ForLanesBehind;
  return group.lanes & aside_.let_past && !(group.lanes & aside_.lanes) &&
         group.waits <= (aside_.may_meet ? Waits::ForLanesBehind : Waits::No);
}

// Lanes of the same wave are let past if they may hold a lock, or once nobody else can help.
bool Wave::stands_aside(const Group &group) {
  const Segment &header = *group.segment;
  Spin &spin = spins_[group.callers + hash_of(&header)];
  if (group.rank == header.rank)
    return spin.enter(group.lanes, lanes_.findings(group.lanes)), false;
  Stall stall = spin.go_round(header.loop, group.lanes, lanes_.findings(group.lanes));
  if (stall == Stall::None)
    return false;

  stall_ = aside_.lanes ? std::min(stall_, stall) : stall;
  has_stood_aside_ = true;
  aside_.lanes |= group.lanes;
  aside_.watched = lanes_.watched(aside_.lanes);
  aside_.spin = &spin, aside_.header = &header, aside_.poll = last_poll_;
  if (header.loop == Segment::Loop::Lock || header.loop == Segment::Loop::Timed)
    aside_.let_past |= spin.holders();
  if (stall == Stall::Stuck && workgroup_->lets_lanes_past) {
    aside_.let_past = alive_;
    aside_.may_meet |= header.loop != Segment::Loop::Timed;
  }
  if (header.loop >= Segment::Loop::Spin)
    mark_spin();
  else if (aside_.let_past & alive_ & ~aside_.lanes)
    say_lanes_go_past(header);
  return true;
}

// Lanes that were let past halt in the middle of the step that does what the others waited for,
// such as to release a lock. The others rejoin them there.
bool Wave::holds_back(Group &group) {
  Group held = group;
  held.pauses |= 1;
  auto is_there = [&](const Group &other) { return &other != &group && other.stands_with(held); };
  if (aside_.lanes && has_news()) {
    mark_spin();
    std::exchange(aside_, {}).spin->release(group.lanes);
  } else if (std::none_of(groups_.begin(), groups_.end(), is_there)) {
    return false;
  }
  rejoin(group = held);
  return true;
}

// How often it went round was up to the schedule.
void Wave::mark_spin() {
  for (const Segment *segment : {aside_.header, aside_.poll})
    if (segment)
      tally_.mark_arbitrary(*segment);
}

} // namespace waveviz
