#include "runtime/job.hpp"

#include "runtime/wire_codec.hpp"

namespace plab {

std::string encode(const Job& job) {
  return WireCodec::encode(job);
}

std::string encode(const JobResult& result) {
  return WireCodec::encode(result);
}

std::optional<Job> decode_job(std::string& bytes) {
  return WireCodec::decode<Job>(bytes);
}

std::optional<JobResult> decode_job_result(std::string& bytes) {
  return WireCodec::decode<JobResult>(bytes);
}

}  // namespace plab
