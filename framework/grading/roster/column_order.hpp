/// \file
/// An instructor may move a gradebook's columns in a spreadsheet. These functions move them back,
/// by their English titles, to where the platform had them. They change no other kind of file.
#pragma once

#include "support/csv_file.hpp"

namespace plab {

void restore_moodle_order(CsvFile& csv);

/// Canvas imports a file only if the columns about the student come first, and in this order.
/// `is_assignment` says so of each column.
void restore_canvas_order(CsvFile& csv, const std::vector<bool>& is_assignment);

}  // namespace plab
