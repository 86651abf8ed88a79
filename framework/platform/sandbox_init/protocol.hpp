/// \file
/// What `plab_sandbox_init` and its parent say to each other on the channel, which the supervised
/// program does not get.
///
/// The parent sends signal numbers, one byte each. SIGUSR1 is only passed on. Any other signal, or
/// the end of the channel, stops the program.
///
/// `plab_sandbox_init` sends `asleep_tick` for each tick in which the program sleeps, and at last
/// "ended STATUS SIGNAL WHY" or "fault REASON". WHY is `cpu`, `disk`, `told` or `-`.
#pragma once

namespace plab::sandbox_init {

inline constexpr int tick_milliseconds = 50;
inline constexpr char asleep_tick = 'z';

}  // namespace plab::sandbox_init
