#include "shell/audio/sound_file.hpp"

#include <cmath>
#include <fstream>
#include <numbers>
#include <random>

#include <sndfile.h>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::shell::audio {
namespace {

constexpr int tone_rate = 44100;

// Two seconds of a tone at half strength in the right channel, and silence in the left.
std::filesystem::path write_tone(const std::filesystem::path& path, int format) {
  std::vector<float> samples(std::size_t{4} * tone_rate);
  for (std::size_t frame = 0; 2 * frame < samples.size(); ++frame) {
    const double angle = 2 * std::numbers::pi * 440 * static_cast<double>(frame) / tone_rate;
    samples[2 * frame + 1] = static_cast<float>(0.5 * std::sin(angle));
  }
  SF_INFO info{.samplerate = tone_rate, .channels = 2, .format = format};
  SNDFILE* file = sf_open(path.string().c_str(), SFM_WRITE, &info);
  REQUIRE(file != nullptr);
  sf_write_float(file, samples.data(), static_cast<sf_count_t>(samples.size()));
  sf_close(file);
  return path;
}

constexpr int wav_format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int ogg_format = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int flac_format = SF_FORMAT_FLAC | SF_FORMAT_PCM_24;
constexpr int mp3_format = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

TEST_CASE("Each sound format is decoded and mixed to mono, whatever the file is called") {
  const tests::ScratchFolder folder;
  const int format = GENERATE(+wav_format, +ogg_format, +flac_format, +mp3_format);
  const auto path = write_tone(folder.path() / "tone.wav", format);
  CHECK_FALSE(sound_file_problem(path));

  SoundFile file(path);
  CHECK(file.sample_rate() == tone_rate);
  CHECK(file.duration() == Approx(2).margin(0.06));
  const std::vector<std::int16_t> second = file.read(tone_rate);
  REQUIRE(second.size() == tone_rate);
  double energy = 0;
  for (const std::int16_t sample : second) {
    energy += std::pow(sample / 32767.0, 2);
  }
  CHECK(std::sqrt(energy / tone_rate) == Approx(0.25 / std::numbers::sqrt2).epsilon(0.05));
}

// A second of noise and then a quiet tone, so that the first frames are far the largest.
std::string variable_rate_mp3(const std::filesystem::path& path, int seconds) {
  std::vector<float> samples(static_cast<std::size_t>(seconds) * tone_rate);
  std::minstd_rand random(1);
  for (std::size_t at = 0; at < samples.size(); ++at) {
    samples[at] = at < tone_rate ? std::uniform_real_distribution(-0.8F, 0.8F)(random)
                                 : 0.05F * std::sin(static_cast<float>(at % 100) * 0.0628319F);
  }
  SF_INFO info{.samplerate = tone_rate, .channels = 1, .format = mp3_format};
  SNDFILE* file = sf_open(path.string().c_str(), SFM_WRITE, &info);
  REQUIRE(file != nullptr);
  int mode = SF_BITRATE_MODE_VARIABLE;
  sf_command(file, SFC_SET_BITRATE_MODE, &mode, sizeof mode);
  sf_write_float(file, samples.data(), static_cast<sf_count_t>(samples.size()));
  sf_close(file);
  std::ifstream written(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(written), {}};
}

TEST_CASE("An MP3 plays to its end, with no header or with one that is only for its start") {
  const tests::ScratchFolder folder;
  const bool joined = GENERATE(false, true);
  std::string bytes = variable_rate_mp3(folder.path() / "whole.mp3", joined ? 10 : 20);
  const std::size_t header = bytes.find("Xing");
  REQUIRE(header < 100);
  bytes = joined ? bytes + bytes : bytes.substr(bytes.find("\xFF\xFB", header + 200));
  const auto path = folder.write("talk.mp3", bytes);
  CHECK_FALSE(sound_file_problem(path));

  SoundFile file(path);
  CHECK(file.duration() == Approx(20).margin(0.2));
  CHECK(static_cast<double>(file.read(std::size_t{30} * tone_rate).size()) / tone_rate ==
        Approx(20).margin(0.2));
}

TEST_CASE("A sound that is cut in half is reported") {
  const tests::ScratchFolder folder;
  const auto path = write_tone(folder.path() / "cut",
                               GENERATE(+wav_format, +ogg_format, +flac_format, +mp3_format));
  std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
  CHECK(sound_file_problem(path).value_or("").find(path.string()) != std::string::npos);
}

TEST_CASE("What is no sound is refused by name") {
  const tests::ScratchFolder folder;
  for (const auto& path : {folder.write("empty.ogg", ""), folder.write("notes.wav", "Some notes."),
                           folder.path() / "missing.mp3", folder.path()}) {
    CHECK_THROWS_AS(SoundFile(path), SoundError);
    CHECK(sound_file_problem(path).value_or("").find(path.string()) != std::string::npos);
  }
}

}  // namespace
}  // namespace vitrine::shell::audio
