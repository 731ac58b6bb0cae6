// What the subcommands need of a game, beyond what the arcade knows. Each game has one file in this folder.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "authoring/common/bitmap.hpp"
#include "authoring/levels/load.hpp"
#include "engine/gfx/frame_request.hpp"
#include "engine/gfx/kernels.hpp"
#include "engine/runtime/game_info.hpp"

namespace fixie {
class Recorder;
class Show;
struct PlayPlan;
}  // namespace fixie

namespace fixie::cli {

class Target;
struct Findings;

/// Pictures of a level, which can be drawn in any order.
class Frames {
public:
    virtual ~Frames() = default;

    [[nodiscard]] virtual int32_t count() const = 0;
    virtual void prepare(int32_t frame, const FrameRequest& request) = 0;
    virtual void draw(const Canvas& canvas) const = 0;
};

/// In squares and degrees.
struct Viewpoint {
    double x = 0, y = 0, degrees = 0;
    std::optional<double> eye_z;
};

/// The options of `fixie autoplay`.
struct Trial {
    int32_t level = 1;
    uint32_t seed = 0;
    int32_t difficulty = 0;  // from 1; 0 if it is not given
    bool invulnerable = false;
    bool trace = false;
    Recorder* recorder = nullptr;
};

/// Defining one of these at namespace scope adds it. What a game does not offer is refused with a `UsageError`.
class Tools {
public:
    explicit Tools(const GameInfo& game) noexcept;
    virtual ~Tools() = default;

    /// Of the game at this place in `arcade::games`.
    static const Tools& of(size_t game);
    [[nodiscard]] const GameInfo& info() const { return *info_; }

    /// Of its level files, such as ".dat". A file that no game claims goes to the first.
    [[nodiscard]] virtual std::string_view level_extension() const { return {}; }
    /// Needs to fill in only `file`, `bytes` and `warnings`.
    [[nodiscard]] virtual LoadedLevel read_level(std::string_view content, const std::string& file, Pack assets) const;
    /// A pack of the level, and of whatever else its file brings with it.
    [[nodiscard]] virtual std::vector<uint8_t> pack_of(const LoadedLevel& level, Pack assets) const;
    /// For `--endless`.
    [[nodiscard]] virtual std::vector<uint8_t> generate_level(Pack pack, uint32_t seed, int32_t number) const;
    [[nodiscard]] virtual std::string title_of(Pack pack, int32_t number) const = 0;

    /// `number` is the level's place in its game, or 1 for a file. The JSON has at least `kind` and `finishable`.
    [[nodiscard]] virtual Findings check(const LoadedLevel& level, int32_t number, Pack assets) const = 0;
    /// The JSON has at least `won`, `ticks` and `hash`. If the bot fails, the one error says how: "was stuck".
    [[nodiscard]] virtual Findings autoplay(const Target& target, const Trial& trial) const = 0;

    /// One frame of play.
    [[nodiscard]] virtual std::unique_ptr<Frames> shot(const Target& target, int32_t number, uint32_t seed,
                                                       const std::optional<Viewpoint>& at) const = 0;
    /// The frames that `fixie bench` times.
    [[nodiscard]] virtual std::unique_ptr<Frames> tour(const Target& target, int32_t number, uint32_t seed) const = 0;
    [[nodiscard]] virtual RgbaBitmap draw_map(const Target& target, int32_t number, ScreenSize size) const;

    /// What `fixie play` runs.
    [[nodiscard]] virtual std::unique_ptr<Show> make_show(const Target& target, const PlayPlan& plan) const;

protected:
    [[noreturn]] void refuse(std::string_view option) const;

private:
    const GameInfo* info_;
};

}  // namespace fixie::cli
