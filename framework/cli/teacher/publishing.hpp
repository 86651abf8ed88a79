/// \file
/// What the commands that make a public copy of the course share.
#pragma once

#include "cli/commands.hpp"
#include "course/release/writing.hpp"

namespace plab::cli {

/// Throws InputError if the outcome would leak a secret. Else warns of solutions that come out
/// early, and with `ask`, at a terminal, throws unless the instructor agrees.
void approve_publishing(Context context, const ReleasePlan& plan, const FileSet& outcome,
                        const Strings& allowed, bool ask);

/// Writes, and says where edited files are kept.
void write_and_tell(const ReleaseWriter& writer);

}  // namespace plab::cli
