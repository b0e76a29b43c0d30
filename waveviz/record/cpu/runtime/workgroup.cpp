#include "workgroup.h"

#include <utility>

namespace waveviz {

// Waves that wait for another workgroup may still keep changing what each other polls.
constexpr unsigned kMaxStalledRounds = 1 << 10;

void Workgroup::start(const Launch &launch, Dim3 id, uint64_t clock, Survey *survey) {
  state_ = {&launch, id, clock};
  started_lanes_ = 0;
  tally_.start_workgroup(id.x, launch.is_counted);
  surveyor_.start_workgroup(survey, id);
}

void Workgroup::give_turn(bool lets_lanes_past) {
  state_.has_turn = true;
  state_.lets_lanes_past |= lets_lanes_past;
}

Workgroup::Status Workgroup::run() {
  stall_ = Stall::Stuck;
  // In the second, every wave has seen what the others did in the first.
  for (unsigned fruitless_rounds = 0, stalled_rounds = 0;;) {
    Round round = run_each_wave();
    if (live_.empty())
      return Status::Done;
    if (round.needs_turn)
      return Status::NeedsTurn;
    if (round.stall == Stall::None) {
      pass_barrier();
    } else if (state_.has_turn && ++stalled_rounds == kMaxStalledRounds) {
      stall_ = Stall::New;
      return Status::Stalled;
    } else if (round.stall == Stall::New || round.ended_a_wave) {
      stall_ = Stall::New;
      fruitless_rounds = 0;
    } else if (state_.has_turn) {
      stall_ = std::min(stall_, round.stall);
      if (++fruitless_rounds == 2)
        return Status::Stalled;
    } else {
      // It spins on shared memory, so no other workgroup can help.
      fruitless_rounds = round.stall == Stall::Stuck ? fruitless_rounds + 1 : 0;
      state_.lets_lanes_past |= fruitless_rounds == 2;
    }
  }
}

Workgroup::Round Workgroup::run_each_wave() {
  Round round;
  for (size_t index = 0;;) {
    if (index == live_.size()) {
      if (started_lanes_ >= state_.launch->block.volume())
        return round;
      start_wave();
    }
    Slot &slot = live_[index++];
    if (slot.at_barrier)
      continue;
    running_ = slot.wave.get();
    switch (slot.wave->run()) {
    case Wave::Status::AtBarrier:
      slot.at_barrier = true;
      break;
    case Wave::Status::NeedsTurn:
      round.needs_turn = true;
      break;
    case Wave::Status::Stalled:
      if (round.stall == Stall::None || slot.wave->stall() < round.stall)
        round.stall = slot.wave->stall();
      break;
    case Wave::Status::Done:
      round.ended_a_wave = true;
      surveyor_.end_wave(slot.wave->trace());
      spare_.push_back(std::move(slot.wave));
      live_.erase(live_.begin() + --index);
    }
  }
}

void Workgroup::start_wave() {
  if (spare_.empty())
    spare_.push_back(std::make_unique<Wave>(tally_));
  live_.push_back({std::move(spare_.back()), false});
  spare_.pop_back();
  running_ = live_.back().wave.get();
  live_.back().wave->start(state_, started_lanes_);
  started_lanes_ += wave_size();
}

// Lanes that have ended count as having reached the barrier.
void Workgroup::pass_barrier() {
  state_.last_votes = std::exchange(state_.votes, {});
  for (Slot &slot : live_) {
    slot.wave->pass_barrier();
    slot.at_barrier = false;
  }
}

const Segment *Workgroup::running_segment() const {
  const Segment *logged = running_lane ? running_lane->log.last_segment() : nullptr;
  return logged ? logged : running_ ? running_->running_segment() : nullptr;
}

} // namespace waveviz
