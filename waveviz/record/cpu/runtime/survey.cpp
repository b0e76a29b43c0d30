#include "survey.h"

namespace waveviz {
namespace {

Xyz xyz(Dim3 size) { return {size.x, size.y, size.z}; }

uint64_t mixed(uint64_t hash, uint64_t value) {
  hash = (hash + value + 1) * 0x9e3779b97f4a7c15;
  hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
  return hash ^ hash >> 29;
}

} // namespace

Survey::Survey(const Launch &launch)
    : launch_{{{}, xyz(launch.grid), xyz(launch.block), {}, 0},
              wave_size(),
              Grid(xyz(launch.grid)),
              {}} {}

void Surveyor::start_workgroup(Survey *survey, Dim3 id) {
  survey_ = survey;
  workgroup_ = {xyz(id), {}};
  entry_idle_ = 0;
}

void Surveyor::end_wave(const Trace &trace) {
  if (!survey_)
    return;
  Cost cost = trace.totals.cost;
  workgroup_.cost += cost;
  entry_idle_ += trace.entry_idle();

  auto [x, y, z] = workgroup_.at;
  uint64_t launch = survey_->index_;
  uint64_t lot =
      mixed(mixed(mixed(0, launch), uint64_t{z} << 32 | y), uint64_t{x} << 32 | trace.wave());
  WaveSummary wave{
      launch, workgroup_.at, trace.wave(), cost, badness(cost, wave_size()), trace.totals.steps,
      lot};
  if (worst_ && worst_->launch == launch && !wave.is_worse_than(*worst_) && lot >= lot_to_beat_)
    return;

  std::shared_ptr<const Trace::Notes> notes;
  auto steps = [&]() -> std::function<WaveSteps()> {
    if (!notes)
      notes = std::make_shared<Trace::Notes>(trace.notes());
    return [notes] { return notes->replay(); };
  };
  std::lock_guard lock(survey_->waves_mutex_);
  auto &waves = survey_->launch_.waves;
  waves.offer_as_worst(wave, steps);
  waves.offer_as_typical(wave, steps);
  worst_ = *waves.worst;
  lot_to_beat_ = waves.lot_to_beat();
}

void Surveyor::end_workgroup(const Segment &entry) {
  if (!survey_)
    return;
  EndedLaunch &launch = survey_->launch_;
  launch.summary.kernel = entry.block();
  launch.summary.cost += workgroup_.cost;
  launch.summary.entry_idle += entry_idle_;
  launch.grid.add(workgroup_);
}

} // namespace waveviz
