// Stage 13.7, transport. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

double pace(const Rule& rule, const Contact& contact) {
  not_written("13.7", "pace", rule, contact);
}

Contact transported(Contact contact, std::span<const Rule> rules, double duration) {
  not_written("13.7", "transported", contact, rules, duration);
}

Amounts deliver(Amounts load, std::span<const Stop> path, std::span<const Rule> rules,
                std::span<Surfel> surfels) {
  not_written("13.7", "deliver", load, path, rules, surfels);
}

}  // namespace plab::weathering
