#include "geometry/import_rig.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>

#include "core/error.hpp"
#include "geometry/gltf/document.hpp"
#include "geometry/gltf/paint.hpp"

namespace plab {
namespace {

using Mat4 = glm::dmat4;

Vec3 converted(const aiVector3D& v) {
  return {v.x, v.y, v.z};
}
glm::dquat converted(const aiQuaternion& q) {
  return glm::normalize(glm::dquat{q.w, q.x, q.y, q.z});
}
Mat4 converted(const aiMatrix4x4& m) {
  return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2,
          m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

Joint decomposed(const aiMatrix4x4& m) {
  aiVector3D scale, offset;
  aiQuaternion turn;
  m.Decompose(scale, turn, offset);
  return {
      .name = "", .offset = converted(offset), .turn = converted(turn), .scale = converted(scale)};
}

bool is_invertible(const Mat4& m) {
  return std::isnormal(glm::determinant(m));
}

/// Whether two frames differ by no more than a file's rounding.
bool agree(const Mat4& a, const Mat4& b) {
  const Mat4 ratio = glm::inverse(a) * b;
  const double size = glm::length(Vec3{glm::inverse(a)[3]});
  for (int i = 0; i < 4; ++i) {
    if (glm::distance(ratio[i], Mat4{1}[i]) > 1e-4 * (i < 3 ? 1 : size + 1e-3)) return false;
  }
  return true;
}

/// The disk, with one more file: the edited document.
class EditedFolder : public Assimp::IOSystem {
 public:
  EditedFolder(std::string name, const std::string& bytes)
      : name_{std::move(name)}, bytes_{bytes.begin(), bytes.end()} {}

  bool Exists(const char* file) const override { return file == name_ || disk_.Exists(file); }
  Assimp::IOStream* Open(const char* file, const char* mode) override {
    if (file != name_) return disk_.Open(file, mode);
    return std::make_unique<Assimp::MemoryIOStream>(bytes_.data(), bytes_.size()).release();
  }
  void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
  char getOsSeparator() const override { return disk_.getOsSeparator(); }

 private:
  Assimp::DefaultIOSystem disk_;  // It is final in Assimp 6.
  std::string name_;
  std::vector<std::uint8_t> bytes_;
};

/// Turns Assimp's scene into a rig. The mesh rests in the pose in which it was bound, which need
/// not be that of the nodes, set where the nodes have its topmost joint.
class RigReader {
 public:
  RigReader(const aiScene& scene, const gltf::Document& document, const fs::path& folder)
      : scene_{scene}, document_{document} {
    add_nodes();
    for (std::uint32_t j = 0; j < nodes_.size(); ++j) add_meshes_of(j, true);
    if (rig_.mesh.faces.empty()) throw InputError{"it is not rigged (no triangle has a skin)"};
    bind_the_rest();
    for (std::uint32_t j = 0; j < nodes_.size(); ++j) add_meshes_of(j, false);
    for (const aiAnimation* clip : std::span{scene.mAnimations, scene.mNumAnimations}) {
      add_clip(*clip);
    }
    gltf::paint(rig_, scene, parts_, folder);
  }

  const Rig& rig() const { return rig_; }

 private:
  void add_nodes() {
    std::vector<std::pair<const aiNode*, int>> waiting{{scene_.mRootNode, -1}};
    while (!waiting.empty()) {
      const auto [node, parent] = waiting.back();
      waiting.pop_back();
      // Assimp adds a root above several.
      const std::optional<double> index = parse_number(node->mName.C_Str());
      const std::size_t n = index ? static_cast<std::size_t>(*index) : SIZE_MAX;
      Joint joint =
          document_.frames.contains(n) ? document_.frames.at(n) : decomposed(node->mTransformation);
      joint.name = index ? document_.node_names.at(n) : "";
      joint.parent = parent;
      joint.bind =
          (parent < 0 ? Mat4{1} : rig_.joints[parent].bind) * converted(node->mTransformation);
      joint_of_[node->mName.C_Str()] = nodes_.size();
      for (unsigned c = node->mNumChildren; c-- > 0;) {
        waiting.emplace_back(node->mChildren[c], nodes_.size());
      }
      rig_.joints.push_back(joint);
      nodes_.push_back(node);
    }
  }

  std::uint32_t joint_of(const aiBone& bone) const {
    const auto found = joint_of_.find(bone.mName.C_Str());
    if (found == joint_of_.end()) throw InputError{"a skin's joint is not in the scene"};
    return found->second;
  }

  /// The joint of a bone, bound at `bind`. A node that two skins bind differently gets a child.
  std::uint32_t bound(std::uint32_t joint, const Mat4& bind) {
    if (!is_invertible(bind)) throw InputError{"a joint's matrix has no inverse"};
    if (bound_.insert(joint).second) rig_.joints[joint].bind = bind;
    if (agree(rig_.joints[joint].bind, bind)) return joint;
    rig_.joints.push_back({"", static_cast<int>(joint), bind});
    bound_.insert(rig_.joints.size() - 1);
    return rig_.joints.size() - 1;
  }

  /// Nodes that are no skin's joints rest where their parents put them.
  void bind_the_rest() {
    for (std::uint32_t j = 0; j < nodes_.size(); ++j) {
      if (bound_.contains(j)) continue;
      Joint& joint = rig_.joints[j];
      const Mat4 parent = joint.parent < 0 ? Mat4{1} : rig_.joints[joint.parent].bind;
      joint.bind = parent * converted(nodes_[j]->mTransformation);
      if (!is_invertible(joint.bind)) joint.bind = parent;
    }
  }

  void add_meshes_of(std::uint32_t joint, bool skinned) {
    for (const unsigned m : std::span{nodes_[joint]->mMeshes, nodes_[joint]->mNumMeshes}) {
      const aiMesh& part = *scene_.mMeshes[m];
      if (part.HasBones() != skinned || (part.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) {
        continue;
      }
      if (rig_.mesh.faces.size() + part.mNumFaces > max_rig_triangles) {
        throw InputError{fmt::format("it passes the limit of {} triangles", max_rig_triangles)};
      }
      if (skinned) {
        add_skinned(part);
      } else {
        add_triangles(part, rig_.joints[joint].bind);
        rig_.weights.resize(rig_.mesh.positions.size(), {{joint, 1}});
      }
    }
  }

  void add_skinned(const aiMesh& part) {
    const std::span bones{part.mBones, part.mNumBones};
    const aiBone* top = *std::min_element(
        bones.begin(), bones.end(), [&](auto* a, auto* b) { return joint_of(*a) < joint_of(*b); });
    const Mat4 place = rig_.joints[joint_of(*top)].bind * converted(top->mOffsetMatrix);
    const std::size_t first = rig_.weights.size();
    add_triangles(part, place);
    rig_.weights.resize(rig_.mesh.positions.size());
    for (const aiBone* bone : bones) {
      const std::uint32_t joint =
          bound(joint_of(*bone), place * glm::inverse(converted(bone->mOffsetMatrix)));
      for (const aiVertexWeight& w : std::span{bone->mWeights, bone->mNumWeights}) {
        if (w.mWeight > 0) rig_.weights.at(first + w.mVertexId).push_back({joint, w.mWeight});
      }
    }
    for (std::vector<JointWeight>& weights : std::span{rig_.weights}.subspan(first)) {
      if (weights.empty()) weights = {{joint_of(*top), 1}};
      double sum = 0;
      for (const JointWeight& w : weights) sum += w.weight;
      for (JointWeight& w : weights) w.weight /= sum;
    }
  }

  void add_triangles(const aiMesh& part, const Mat4& place) {
    const auto first = static_cast<std::uint32_t>(rig_.mesh.positions.size());
    for (const aiVector3D& p : std::span{part.mVertices, part.mNumVertices}) {
      rig_.mesh.positions.emplace_back(place * glm::dvec4{converted(p), 1});
    }
    const bool mirrored = glm::determinant(place) < 0;
    for (const aiFace& face : std::span{part.mFaces, part.mNumFaces}) {
      if (face.mNumIndices != 3) continue;
      std::array corners{first + face.mIndices[0], first + face.mIndices[1],
                         first + face.mIndices[2]};
      if (mirrored) std::swap(corners[1], corners[2]);
      rig_.mesh.faces.push_back(corners);
    }
    parts_.push_back(&part);
  }

  void add_clip(const aiAnimation& animation) {
    const std::size_t index = std::stoul(animation.mName.C_Str());
    Clip clip{document_.clip_names.at(index)};
    for (const aiNodeAnim* source : std::span{animation.mChannels, animation.mNumChannels}) {
      const auto joint = joint_of_.find(source->mNodeName.C_Str());
      if (joint == joint_of_.end()) continue;
      const auto copy = [&](auto from, const char* path, auto& keys) {
        keys.stepped = document_.stepped.contains({index, std::stoul(joint->first), path});
        for (const auto& key : from) {
          const double time = key.mTime / animation.mTicksPerSecond;
          if (!std::isfinite(time) || (!keys.times.empty() && time < keys.times.back())) {
            throw InputError{fmt::format("the times of its clip {} do not rise", clip.name)};
          }
          keys.times.push_back(time);
          keys.values.push_back(converted(key.mValue));
          if (!std::isfinite(glm::length(keys.values.back()))) {
            throw InputError{fmt::format("its clip {} has a NaN or infinite key", clip.name)};
          }
          clip.duration = std::max(clip.duration, time);
        }
      };
      Channel channel{joint->second};
      copy(std::span{source->mPositionKeys, source->mNumPositionKeys}, "translation",
           channel.offset);
      copy(std::span{source->mRotationKeys, source->mNumRotationKeys}, "rotation", channel.turn);
      copy(std::span{source->mScalingKeys, source->mNumScalingKeys}, "scale", channel.scale);
      clip.channels.push_back(std::move(channel));
    }
    rig_.clips.push_back(std::move(clip));
  }

  const aiScene& scene_;
  const gltf::Document& document_;
  Rig rig_;
  std::vector<const aiNode*> nodes_;  ///< Of the first joints.
  std::map<std::string, std::uint32_t> joint_of_;
  std::set<std::uint32_t> bound_;
  std::vector<const aiMesh*> parts_;
};

Rig read_rig(const fs::path& path) {
  const gltf::Document document = gltf::read_document(path);
  const fs::path folder = fs::absolute(path).parent_path();
  const std::string name = folder / (document.is_binary ? "edited.glb" : "edited.gltf");
  Assimp::Importer importer;
  importer.SetIOHandler(std::make_unique<EditedFolder>(name, document.bytes).release());
  const aiScene* scene = importer.ReadFile(name, aiProcess_Triangulate);
  if (scene == nullptr) {
    throw InputError{printable(replace_all(importer.GetErrorString(), name, path.string()), 400)};
  }
  Rig rig = RigReader{*scene, document, folder}.rig();
  const std::vector<Vec3> posed = posed_vertices(rig, pose_at(rig, {}, 0));
  if (!std::all_of(posed.begin(), posed.end(), is_finite)) {
    throw InputError{"a vertex, weight or matrix is NaN or infinite"};
  }
  return rig;
}

}  // namespace

Rig import_rig(const fs::path& path) {
  try {
    return read_rig(path);
  } catch (const InputError& error) {
    throw InputError{fmt::format("cannot use {} as a rig: {}", path.string(), error.what())};
  }
}

}  // namespace plab
