// Places all the nodes before it joins any, and finds an ellipsoid's thinnest axis first.
#include "characters.hpp"

namespace plab::characters {

Net weave(std::span<const std::vector<Curve>> cuts, double gap, double reach) {
  Net net;
  const auto link = [&](std::size_t a, std::size_t b) {
    const auto same = [&](Edge e) { return e.a == std::max(a, b) && e.b == std::min(a, b); };
    if (a != b && std::none_of(net.edges.begin(), net.edges.end(), same))
      net.edges.push_back({std::max(a, b), std::min(a, b)});
  };
  std::vector<std::vector<std::size_t>> levels;
  for (const std::vector<Curve>& curves : cuts) {
    std::vector<std::size_t>& level = levels.emplace_back();
    for (const Curve& curve : curves) {
      std::vector<std::size_t> ring;
      for (const Vec3& p : curve.points) {
        auto near = std::min_element(net.nodes.begin(), net.nodes.end(), [&](Vec3 a, Vec3 b) {
          return glm::distance(a, p) < glm::distance(b, p);
        });
        if (near == net.nodes.end() || glm::distance(*near, p) >= gap)
          near = net.nodes.insert(net.nodes.end(), p);
        ring.push_back(near - net.nodes.begin());
      }
      for (std::size_t i = curve.closed ? 0 : 1; i < ring.size(); ++i)
        link(ring[i], ring[(i + ring.size() - 1) % ring.size()]);
      level.insert(level.end(), ring.begin(), ring.end());
    }
  }
  for (std::size_t n = 0; n < levels.size(); ++n) {
    for (const std::size_t other : {n - 1, n + 1}) {
      if (other >= levels.size() || levels[other].empty()) continue;
      for (const std::size_t i : levels[n]) {
        const auto away = [&](std::size_t j) { return glm::distance(net.nodes[i], net.nodes[j]); };
        const std::size_t j =
            *std::min_element(levels[other].begin(), levels[other].end(),
                              [&](std::size_t a, std::size_t b) { return away(a) < away(b); });
        if (away(j) <= reach) link(i, j);
      }
    }
  }
  return net;
}

Particle fit_ellipsoid(std::span<const Vec3> points, double least) {
  Vec3 mean{0};
  for (const Vec3& p : points) mean += p;
  mean /= points.size();
  Mat3 c{0};
  for (const Vec3& p : points) c += glm::outerProduct(p - mean, p - mean) / (1.0 * points.size());
  const double large = 2 * (c[0][0] + c[1][1] + c[2][2]) + 1e-12;
  const auto top = [&](const Mat3& m) {
    Mat4 padded{m};
    padded[3][3] = -large;
    return Vec3{top_eigenvector(padded)};
  };
  const Vec3 z = top(-c);
  const Vec3 x = top(c - large * glm::outerProduct(z, z));
  const Vec3 y = glm::normalize(glm::cross(z, x));
  const Vec3 spread{glm::dot(x, c * x), glm::dot(y, c * y), glm::dot(z, c * z)};
  const Pose pose{mean, glm::normalize(glm::quat_cast(Mat3{glm::cross(y, z), y, z}))};
  return {mean, pose.orientation, pose, glm::sqrt(glm::max(3.0 * spread, least * least))};
}

}  // namespace plab::characters
