#include "runtime/wire.hpp"

#include "runtime/job.hpp"
#include "runtime/wire_codec.hpp"

namespace plab {

std::string encode(const Request& request) {
  return WireCodec::encode(request);
}

std::string encode(const Reply& reply, SharedResources& resources) {
  return WireCodec::encode(reply, &resources);
}

std::optional<Request> decode_request(std::string& bytes) {
  return WireCodec::decode<Request>(bytes);
}

std::optional<Reply> decode_reply(std::string& bytes, SharedResources& resources) {
  return WireCodec::decode<Reply>(bytes, &resources);
}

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

Footprint footprint(const Frame& frame) {
  return WireCodec::measure(frame);
}

}  // namespace plab
