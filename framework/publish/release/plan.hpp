/// \file
/// Which labs and solutions go into a public copy of the course.
#pragma once

#include <optional>
#include <string_view>

#include "course/release_record.hpp"
#include "grading/results/platform_deadlines.hpp"

namespace plab {

/// The labs of a list such as "1-4", "1,2,5-7" or "cloth", in course order. "" names none.
Labs choose_labs(const Course& course, std::string_view list);

struct ReleasePlan {
  bool is_bundle = false;  ///< For an autograder, which needs no page, scene or picture.
  ReleaseRecord record;
  Labs labs;
  Stages published;
  Stages newly_supplied;  ///< These need the instructor's consent.
  Strings early;          ///< Describes each solution that is published while its lab is open.
  Strings notes;
};

/// Nothing that was released is withdrawn, so `labs` and `solutions` add to those of the `earlier`
/// release. Stages of other labs that only scenes call are withheld, unless `supply_scenes` is set.
ReleasePlan plan_release(const Course& course, const std::optional<ReleaseRecord>& earlier,
                         const Labs& labs, const Labs& solutions, Timestamp now,
                         const PlatformDeadlines& granted = {}, bool supply_scenes = false);

/// One lab and those that it needs, of which the `supplied` give only their needed solutions.
ReleasePlan plan_bundle(const Course& course, const Lab& lab, const Labs& supplied, Timestamp now,
                        const PlatformDeadlines& granted);

/// Throws InputError if the plan publishes a solution of a lab that is still open, unless
/// `publish_early` allows that.
void require_closed_labs(const ReleasePlan& plan, bool publish_early);

}  // namespace plab
