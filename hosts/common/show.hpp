// What a host with an operating system runs: a game that is being played, or a recording that is being watched.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/runtime/controls.hpp"
#include "engine/runtime/platform.hpp"
#include "games/arcade/arcade.hpp"
#include "hosts/common/recording_file.hpp"
#include "hosts/common/settings_file.hpp"

namespace fixie {

class Show {
public:
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;
    Show(Show&&) = delete;
    Show& operator=(Show&&) = delete;
    virtual ~Show() = default;

    /// It has settings and bindings. The host adds what else it offers, and then calls `open`.
    Platform& platform() { return platform_; }

    virtual void open() = 0;
    virtual Output tick(const Controls& controls) = 0;
    virtual void pause() = 0;
    virtual const arcade::Scene& prepare(const FrameRequest& request) = 0;
    /// Throws if a recording has failed.
    virtual void close() = 0;

protected:
    explicit Show(Pack pack);

    SettingsFile settings_file;
    std::unique_ptr<arcade::Scene> scene = std::make_unique<arcade::Scene>();

private:
    Platform platform_;
};

struct PlayPlan {
    Pack pack;
    Launch launch;
    bool opens_launcher = false;
    std::filesystem::path saves_folder;  // empty for no storage
    RecordingOutput* recording = nullptr;
};

std::unique_ptr<Show> make_play_show(const PlayPlan& plan);

/// It ends with the recording, or on Escape. Enter or Space holds the picture.
std::unique_ptr<Show> make_replay_show(Pack pack, RecordingInput& recording);

}  // namespace fixie
