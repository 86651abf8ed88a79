// --video and --export, read back by ffmpeg and the importer.
#include "geometry/import.hpp"
#include "journeys/student.hpp"

namespace plab {
namespace {

class VideoAndExport : public Student {
 protected:
  std::string probe(const fs::path& video) const {
    return run_in(home.path(),
                  {{"ffprobe", "-v", "error", "-count_frames", "-of", "csv=p=0", "-show_entries",
                    "stream=width,height,r_frame_rate,nb_read_frames", "file:" + video.string()}})
        .out;
  }
  /// Red, green and blue of every frame.
  std::string pixels(const std::string& name) const {
    run_in(home.path(), {{"ffmpeg", "-y", "-i", "file:" + name, "-pix_fmt", "rgb24", "-f",
                          "rawvideo", "pixels"}});
    return read_file(home / "pixels", 64 << 20);
  }
};

double mean_difference(std::string_view a, std::string_view b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    sum += std::abs(static_cast<std::uint8_t>(a[i]) - static_cast<std::uint8_t>(b.at(i)));
  }
  return sum / a.size();
}

TEST_F(VideoAndExport, AVideoHasEveryFrameAndEndsOnThePicture) {
  const std::string name = "-a b: $(c).mp4";
  EXPECT_THAT(plab({"demo", "bouncing/fountain", "--size", "320x180", "--frames", "40",
                    "--video=" + name, "--png", "last.png"}),
              testing::AllOf(prints(0, "Wrote " + name), warns(0, "20 of 40", "40 of 40")));
  EXPECT_EQ(probe(name), "320,180,60/1,41\n");
  const std::string video = pixels(name);
  const std::string picture = pixels("last.png");
  const double at_end = mean_difference(picture, video.substr(video.size() - picture.size()));
  EXPECT_LT(at_end, 4);
  EXPECT_GT(mean_difference(picture, video), at_end + 1);
}

TEST_F(VideoAndExport, AGifHasEveryThirdFrameAndAnOddSizeSuitsBoth) {
  for (const char* name : {"new/a.GIF", "new/a.mp4"}) {
    EXPECT_THAT(plab({"demo", "bouncing/ball", "--size", "161x91", "--frames", "12", "--every", "2",
                      "--video", name}),
                prints(0));
  }
  EXPECT_EQ(probe("new/a.GIF"), "161,91,20/1,3\n");
  EXPECT_EQ(probe("new/a.mp4"), "162,92,60/1,7\n");
  EXPECT_EQ(folder_entries(home / "new").size(), 2U);
}

TEST_F(VideoAndExport, AnOldVideoOutlivesAnEncoderThatFails) {
  home.write("a.mp4", "old");
  const fs::path fake = home.write("tools/ffmpeg", "#!/bin/sh\necho 'No space left' >&2\nexit 1\n");
  fs::permissions(fake, fs::perms::owner_all);
  variables.push_back("PATH=" + fake.parent_path().string() + ":" + environment_value("PATH"));
  EXPECT_THAT(plab({"demo", "bouncing/ball", "--size", "160x90", "--video", "a.mp4"}),
              warns(2, "a.mp4: No space left"));
  EXPECT_EQ(read_file(home / "a.mp4"), "old");
}

TEST_F(VideoAndExport, AVideoOfAStillPresetLastsThreeSeconds) {
  home.write("still.toml", "scene = 'bouncing/ball'\npicture_time = 0");
  EXPECT_THAT(plab({"demo", "still.toml", "--size", "64x64", "--every", "30", "--video", "a.mp4"}),
              prints(0));
  EXPECT_EQ(probe("a.mp4"), "64,64,60/1,7\n");
}

TEST_F(VideoAndExport, AFrameWithNoParticleYetDoesNotTakeThePropsForThem) {
  EXPECT_THAT(plab({"demo", "integration/cascade", "--frames", "0", "--export", "a.xyz"}),
              prints(0));
  EXPECT_THAT(read_file(home / "a.xyz"),
              testing::AllOf(testing::StartsWith("0\n"), HasSubstr("velo")));
}

TEST_F(VideoAndExport, WhatCameBeforeABreakIsKept) {
  solve("1");
  edit("1.1", "gravity * t * t", "gravity * t * t * (t > 0.2 && t < 0.3 ? NAN : 1.0)");
  EXPECT_THAT(plab({"run", "bouncing/ball", "--size", "160x90", "--video", "a.mp4", "--export",
                    "a_##.xyz", "--png", "a.png"}),
              warns(1, "NaN", "No picture was written"));
  EXPECT_THAT(probe("a.mp4"), testing::StartsWith("160,90,60/1,"));
  EXPECT_TRUE(fs::exists(home / "a_05.xyz"));
}

TEST_F(VideoAndExport, ExportedMeshesOpenInAnotherReader) {
  for (const char* name : {"a.ply", "a.obj", "a.xyz"}) {
    EXPECT_THAT(plab({"demo", "integration/obstacle", "--frames", "30", "--export", name}),
                prints(0, "Wrote", name));
  }
  const Mesh ply = import_mesh(home / "a.ply");
  const Mesh obj = import_mesh(home / "a.obj");
  EXPECT_GT(ply.faces.size(), 1000U);
  EXPECT_EQ(obj.faces.size(), ply.faces.size() + 20 * std::stoul(read_file(home / "a.xyz")));
  EXPECT_NEAR(bounds(ply).low.y, bounds(obj).low.y, 1e-5);
}

TEST_F(VideoAndExport, ASeriesAgreesWithTheProbes) {
  EXPECT_THAT(plab({"demo", "bouncing/fountain", "--frames", "25", "--every", "10", "--export",
                    "s/###.xyz", "--csv", "a.csv"}),
              prints(0, "3 files, from s/000.xyz to s/020.xyz"));
  const Strings row = split(split(read_file(home / "a.csv"), '\n').at(21), ',');
  const Strings lines = split(read_file(home / "s/020.xyz"), '\n');
  EXPECT_EQ(lines.at(0), row.at(2));  // The particles.
  double highest = 0;
  for (std::size_t i = 2; i < lines.size(); ++i)
    highest = std::max(highest, std::stod(split(lines[i], ' ').at(2)));
  EXPECT_EQ(highest, std::stod(row.at(3)));
}

TEST_F(VideoAndExport, WhatCannotBeWrittenIsRefusedBeforeTheRun) {
  for (const auto& [words, cause] :
       std::map<Strings, std::string>{{{"--video", "a.avi"}, ".mp4 or .gif"},
                                      {{"--video", "a.gif", "--time", "17"}, "at most 16.2 s"},
                                      {{"--export", "a.toml"}, ".ply, .obj"},
                                      {{"--export", "a#.ply", "--time", "1000"}, "--every"},
                                      {{"--export", "/dev/null/a.ply"}, "/dev/null"},
                                      {{"--every", "2"}, "needs --video or --export"}}) {
    Strings command{"demo", "bouncing/ball"};
    command.insert(command.end(), words.begin(), words.end());
    EXPECT_THAT(plab(command), warns(2, cause));
  }
}

}  // namespace
}  // namespace plab
