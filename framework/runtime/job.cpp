#include "runtime/job.hpp"

#include "runtime/wire_codec.hpp"

namespace plab {

std::string encode(const Job& job) {
  return WireCodec::encode(job);
}

std::optional<Job> decode_job(std::string& bytes) {
  return WireCodec::decode<Job>(bytes);
}

}  // namespace plab
